//! One choice of values for the macros that a shader is compiled with.

use std::fmt;

/// Each macro with its value, or with `None` if it is left undefined.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Combination(pub Vec<(String, Option<String>)>);

/// Such as `SHADOWS=1, MSAA undefined`.
impl fmt::Display for Combination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let describe = |(name, value): &(String, Option<String>)| match value {
            Some(value) => format!("{name}={value}"),
            None => format!("{name} undefined"),
        };
        f.write_str(&Vec::from_iter(self.0.iter().map(describe)).join(", "))
    }
}
