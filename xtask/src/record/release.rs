//! The name under which a compiler's answers are stored. It may have no model yet.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};
use rootsig::{Compiler, Family};
use serde::{Deserialize, Serialize};

/// Names sort as the recordings list them: DXC first, and 1.9 before 1.10.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ReleaseName {
    family: Family,
    version: Vec<u32>,
}

impl ReleaseName {
    pub fn of(model: Compiler) -> Self {
        Self { family: model.family(), version: numbers(model.name()) }
    }

    pub fn family(&self) -> Family {
        self.family
    }

    pub fn model(&self) -> Option<Compiler> {
        self.family.releases().find(|&model| Self::of(model) == *self)
    }
}

/// Whether the version in `label`, such as `clang 24.0.0git`, is older or newer than every model.
pub fn is_outside_models(family: Family, label: &str) -> bool {
    let version = numbers(label);
    // Compare only the numbers that the model's name has, so that 1.9.2602 equals dxc-1.9.
    let compare_with = |model: Compiler| {
        let series = numbers(model.name());
        version.iter().take(series.len()).cmp(&series)
    };
    let is_older = family.releases().all(|model| compare_with(model).is_lt());
    let is_newer = family.releases().all(|model| compare_with(model).is_gt());
    !version.is_empty() && (is_older || is_newer)
}

fn numbers(text: &str) -> Vec<u32> {
    text.split(|it: char| !it.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

impl FromStr for ReleaseName {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let parse = || {
            let (family, version) = name.split_once('-')?;
            let version =
                version.split('.').map(|part| part.parse().ok()).collect::<Option<_>>()?;
            Some(Self { family: family.parse().ok()?, version })
        };
        parse().with_context(|| format!("`{name}` is not a name such as dxc-1.10 or clang-24"))
    }
}

impl fmt::Display for ReleaseName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let version: Vec<_> = self.version.iter().map(u32::to_string).collect();
        write!(f, "{}-{}", self.family, version.join("."))
    }
}

impl TryFrom<String> for ReleaseName {
    type Error = Error;

    fn try_from(name: String) -> Result<Self> {
        name.parse()
    }
}

impl From<ReleaseName> for String {
    fn from(name: ReleaseName) -> Self {
        name.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_beyond_the_models_is_told_from_one_among_them() {
        for label in ["clang 21.1.8", "clang 99.0.0git"] {
            assert!(is_outside_models(Family::Clang, label), "{label}");
        }
        for label in ["dxc 1.6", "dxc 1.7.2308", "dxc 1.9.2602.17", "dxc of unknown version"] {
            assert!(!is_outside_models(Family::Dxc, label), "{label}");
        }
    }
}
