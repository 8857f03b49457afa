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
        let release = |_| name.parse().map(|named: NamedRelease| Self::Release(named.release));
        name.parse().map(Self::Family).or_else(release)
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
            let shared = self.get(family.newest()).filter(|_| has_every_release);
            entries.extend(shared.map(|value| (family.name(), value)));
            let own =
                family.releases().filter_map(|release| Some((release.name(), self.get(release)?)));
            entries.extend(own.filter(|(_, value)| Some(*value) != shared));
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
                    let selectors =
                        [Selector::Release(release), Selector::Family(release.family())];
                    Some((release, selectors.iter().find_map(|key| self.0.get(key))?.clone()))
                };
                Ok(Compiler::ALL.iter().filter_map(entry).collect())
            }
        }

        from.deserialize_map(Entries(BTreeMap::new()))
    }
}
