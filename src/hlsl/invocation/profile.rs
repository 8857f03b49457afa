//! The profile that `-T` names.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result};

use crate::bindings::Stage;
use crate::signature::Version;

/// Such as `ps`.
fn profile_prefix(stage: Stage) -> String {
    format!("{}s", &stage.name()[..1])
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ShaderModel {
    pub major: u8,
    pub minor: u8,
}

impl ShaderModel {
    /// DXC's number for the `x` in `lib_6_x`.
    pub const ANY_MINOR: u8 = 15;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Profile {
    Shader(Stage, ShaderModel),
    Library(ShaderModel),
    RootSignature(Version),
}

impl FromStr for Profile {
    type Err = anyhow::Error;

    fn from_str(profile: &str) -> Result<Self> {
        let parse = || match profile.split('_').collect::<Vec<_>>()[..] {
            ["rootsig", ..] => parse_version(profile).ok().map(Self::RootSignature),
            [prefix, major, minor, ..] => {
                let minor =
                    if minor == "x" { ShaderModel::ANY_MINOR } else { minor.parse().ok()? };
                let model = ShaderModel { major: major.parse().ok()?, minor };
                let mut stages = Stage::ALL.iter().filter(|stage| !stage.is_ray_tracing());
                match stages.find(|stage| profile_prefix(**stage) == prefix) {
                    Some(stage) => Some(Self::Shader(*stage, model)),
                    None => (prefix == "lib").then_some(Self::Library(model)),
                }
            }
            _ => None,
        };
        parse().with_context(|| {
            format!("unknown profile `{profile}`; expected one such as ps_6_0 or rootsig_1_1")
        })
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (prefix, ShaderModel { major, minor }) = match *self {
            Self::RootSignature(version) => return f.write_str(&version_profile(version)),
            Self::Shader(stage, model) => (profile_prefix(stage), model),
            Self::Library(model) => ("lib".into(), model),
        };
        write!(f, "{prefix}_{major}_{minor}")
    }
}

/// The inverse of [`parse_version`].
pub fn version_profile(version: Version) -> String {
    format!("rootsig_{}", version.name().replace('.', "_"))
}

/// The version that a name such as `rootsig_1_0` stands for.
pub fn parse_version(name: &str) -> Result<Version> {
    let version = name.strip_prefix("rootsig_").and_then(|it| it.replace('_', ".").parse().ok());
    version.with_context(|| format!("`{name}` is not rootsig_1_0, rootsig_1_1 or rootsig_1_2"))
}
