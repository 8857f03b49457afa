//! A map keyed by compiler, as written in cases and expectations: `dxc` and `clang` cover every
//! release, and an entry for one release overrides them.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::release_name::NamedRelease;
use crate::{Compiler, Family, UnknownName};

/// A whole compiler, or one release of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Selector {
    Family(Family),
    Release(Compiler),
}

impl FromStr for Selector {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        if let Ok(family) = name.parse() {
            return Ok(Self::Family(family));
        }
        let named: NamedRelease = name.parse()?;
        Ok(Self::Release(named.release))
    }
}

impl<'de> Deserialize<'de> for Selector {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        crate::named::deserialize(from)
    }
}

/// In memory there is a value for each release. The short form exists only in files.
#[derive(Clone, Debug, PartialEq)]
pub struct ByCompiler<T>(pub BTreeMap<Compiler, T>);

impl<T> Default for ByCompiler<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T> ByCompiler<T> {
    pub fn get(&self, release: Compiler) -> Option<&T> {
        self.0.get(&release)
    }
}

impl<T> FromIterator<(Compiler, T)> for ByCompiler<T> {
    fn from_iter<I: IntoIterator<Item = (Compiler, T)>>(entries: I) -> Self {
        Self(entries.into_iter().collect())
    }
}

/// The newest release is written under the compiler's name, and older ones only if they differ.
impl<T: Serialize + PartialEq> Serialize for ByCompiler<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut entries = Vec::new();
        for &family in Family::ALL {
            let has_every_release = family.releases().all(|release| self.get(release).is_some());
            let shared = if has_every_release { self.get(family.newest()) } else { None };
            if let Some(value) = shared {
                entries.push((family.name(), value));
            }
            for release in family.releases() {
                if let Some(value) = self.get(release)
                    && Some(value) != shared
                {
                    entries.push((release.name(), value));
                }
            }
        }
        serializer.collect_map(entries)
    }
}

impl<'de, T: Deserialize<'de> + Clone> Deserialize<'de> for ByCompiler<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct Entries<T>(BTreeMap<Selector, T>);

        impl<'de, T: Deserialize<'de> + Clone> Visitor<'de> for Entries<T> {
            type Value = ByCompiler<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a map from compilers, such as `dxc` or `clang-22`")
            }

            fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self::Value, A::Error> {
                while let Some((selector, value)) = map.next_entry()? {
                    if self.0.insert(selector, value).is_some() {
                        return Err(A::Error::custom("a compiler is named twice"));
                    }
                }
                let entry = |&release: &Compiler| {
                    let own = self.0.get(&Selector::Release(release));
                    let shared = self.0.get(&Selector::Family(release.family()));
                    Some((release, own.or(shared)?.clone()))
                };
                Ok(Compiler::ALL.iter().filter_map(entry).collect())
            }
        }

        from.deserialize_map(Entries(BTreeMap::new()))
    }
}
