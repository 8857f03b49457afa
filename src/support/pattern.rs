//! A regular expression from a user's file.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use regex::{Regex, RegexBuilder};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A regular expression for a message.
#[derive(Clone, Debug)]
pub struct Pattern(Arc<Regex>);

impl Pattern {
    pub fn regex(&self) -> &Regex {
        &self.0
    }

    pub fn is_match(&self, message: &str) -> bool {
        self.0.is_match(message)
    }
}

impl std::str::FromStr for Pattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        /// Compiling is the slowest part of loading a case, and many cases share a pattern.
        static COMPILED: LazyLock<Mutex<HashMap<String, Pattern>>> = LazyLock::new(Mutex::default);
        const CACHE_SIZE: usize = 2048;

        let compiled = || COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(pattern) = compiled().get(text) {
            return Ok(pattern.clone());
        }
        let regex = RegexBuilder::new(text).size_limit(1 << 20).build().map_err(|error| {
            let error = error.to_string();
            let cause = error.lines().last().unwrap_or_default().trim_start_matches("error: ");
            format!("bad regular expression `{text}`: {cause}")
        })?;
        if text.is_empty() {
            return Err("an empty regular expression would match any message".into());
        }
        let pattern = Self(Arc::new(regex));
        if compiled().len() < CACHE_SIZE {
            compiled().insert(text.into(), pattern.clone());
        }
        Ok(pattern)
    }
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_str() == other.0.as_str()
    }
}

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.as_str())
    }
}

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        crate::named::deserialize(from)
    }
}
