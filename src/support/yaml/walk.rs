//! Visits every value of a document, to find a duplicate key or the line of a path.
//!
//! `serde_yaml` gives a position only to an error: that of the value that was being read. So the walk
//! fails on purpose at what it looks for.

use std::collections::HashSet;
use std::fmt;

use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, Error, IgnoredAny, MapAccess, SeqAccess,
    VariantAccess, Visitor,
};

use crate::support::limits;

/// What each value adds to the size of a document besides its text, so that empty ones count too.
const VALUE_SIZE: usize = 4;

/// Why and where a walk ended early.
pub struct Stop {
    pub reason: StopReason,
    pub error: serde_yaml::Error,
}

pub enum StopReason {
    Found,
    Duplicate(String),
    /// Aliases inside anchors multiply, so a small file can stand for any amount.
    TooLarge,
    /// The error is `serde_yaml`'s own.
    Invalid,
}

impl Stop {
    pub fn line(&self) -> usize {
        self.error.location().map_or(1, |at| at.line())
    }
}

/// Walks the first document, through its aliases, as far as the path `wanted`.
pub fn run(text: &str, wanted: Option<&[String]>) -> Result<(), Stop> {
    let Some(document) = serde_yaml::Deserializer::from_str(text).next() else { return Ok(()) };
    let mut walk = Walk { size: 0, reason: StopReason::Invalid };
    let result = Value { walk: &mut walk, wanted }.deserialize(document);
    result.map_err(|error| Stop { reason: walk.reason, error })
}

struct Walk {
    size: usize,
    reason: StopReason,
}

impl Walk {
    fn stop<T, E: Error>(&mut self, reason: StopReason) -> Result<T, E> {
        self.reason = reason;
        Err(E::custom("the walk stopped"))
    }

    fn count<E: Error>(&mut self, size: usize) -> Result<(), E> {
        self.size += size;
        limits::YAML_ALIASES.check(self.size).or_else(|_| self.stop(StopReason::TooLarge))
    }
}

struct Value<'a> {
    walk: &'a mut Walk,
    /// The rest of the path, if it leads through this value.
    wanted: Option<&'a [String]>,
}

/// The rest of the path, if it goes on to the child with this key or index.
fn below(wanted: Option<&[String]>, child: impl fmt::Display) -> Option<&[String]> {
    let (next, rest) = wanted?.split_first()?;
    (*next == child.to_string()).then_some(rest)
}

impl<'de> DeserializeSeed<'de> for Value<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        self.walk.count(VALUE_SIZE)?;
        from.deserialize_any(self)
    }
}

/// Defines the visitor's method for each kind of scalar that has no text to count.
macro_rules! visit_scalars {
    ($($method:ident($($type:ty)?)),*) => {$(
        fn $method<E: Error>(mut self $(, _: $type)?) -> Result<(), E> {
            self.stop_if_wanted()
        }
    )*};
}

impl Value<'_> {
    fn stop_if_wanted<E: Error>(&mut self) -> Result<(), E> {
        if let Some([]) = self.wanted { self.walk.stop(StopReason::Found) } else { Ok(()) }
    }
}

impl<'de> Visitor<'de> for Value<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    visit_scalars! {
        visit_none(), visit_unit(), visit_bool(bool), visit_f64(f64),
        visit_i64(i64), visit_u64(u64), visit_i128(i128), visit_u128(u128)
    }

    fn visit_str<E: Error>(mut self, text: &str) -> Result<(), E> {
        self.stop_if_wanted()?;
        self.walk.count(text.len())
    }

    /// A value with a `!tag`.
    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<(), A::Error> {
        let (IgnoredAny, value) = tagged.variant()?;
        value.newtype_variant_seed(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        self.stop_if_wanted()?;
        for index in 0_usize.. {
            let item = Value { walk: self.walk, wanted: below(self.wanted, index) };
            if list.next_element_seed(item)?.is_none() {
                break;
            }
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        self.stop_if_wanted()?;
        let mut seen = HashSet::new();
        while let Some(wanted) =
            map.next_key_seed(Key { walk: self.walk, wanted: self.wanted, seen: &mut seen })?
        {
            map.next_value_seed(Value { walk: self.walk, wanted })?;
        }
        Ok(())
    }
}

/// Reads a key, and gives the rest of the path if that leads through its value.
struct Key<'a, 'p> {
    walk: &'a mut Walk,
    wanted: Option<&'p [String]>,
    seen: &'a mut HashSet<String>,
}

impl<'de, 'p> DeserializeSeed<'de> for Key<'_, 'p> {
    type Value = Option<&'p [String]>;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Self::Value, D::Error> {
        from.deserialize_str(self)
    }
}

impl<'p> Visitor<'_> for Key<'_, 'p> {
    type Value = Option<&'p [String]>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string as a key")
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<Self::Value, E> {
        self.walk.count(key.len())?;
        if !self.seen.insert(key.to_owned()) {
            return self.walk.stop(StopReason::Duplicate(key.to_owned()));
        }
        match below(self.wanted, key) {
            Some([]) => self.walk.stop(StopReason::Found),
            rest => Ok(rest),
        }
    }
}
