//! The profile that `-T` names.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result};

use crate::bindings::Stage;
use crate::signature::Version;

/// The stage's initial and an `s`, such as `ps` for a pixel shader.
fn profile_prefix(stage: Stage) -> String {
    format!("{}s", &stage.name()[..1])
}

/// The `6_0` of `ps_6_0`.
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
    /// Such as `ps_6_0`.
    Shader(Stage, ShaderModel),
    /// Such as `lib_6_3`.
    Library(ShaderModel),
    /// Such as `rootsig_1_1`, which compiles a signature alone.
    RootSignature(Version),
}

impl Profile {
    fn from_name(name: &str) -> Option<Self> {
        let mut parts = name.split('_');
        let prefix = parts.next()?;
        if prefix == "rootsig" {
            return parse_version(name).ok().map(Self::RootSignature);
        }
        let major = parts.next()?.parse().ok()?;
        let minor = match parts.next()? {
            "x" => ShaderModel::ANY_MINOR,
            digits => digits.parse().ok()?,
        };
        // Any further parts are ignored, as in `ps_4_0_level_9_1`.
        let model = ShaderModel { major, minor };
        if prefix == "lib" {
            return Some(Self::Library(model));
        }
        // A ray tracing stage has no profile of its own, since it is compiled in a library.
        let mut stages = Stage::ALL.iter().copied().filter(|stage| !stage.is_ray_tracing());
        let stage = stages.find(|&stage| profile_prefix(stage) == prefix)?;
        Some(Self::Shader(stage, model))
    }
}

impl FromStr for Profile {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::from_name(name).with_context(|| {
            format!("unknown profile `{name}`; expected one such as ps_6_0 or rootsig_1_1")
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

/// The name of a version's profile, such as `rootsig_1_0`. The inverse of [`parse_version`].
pub fn version_profile(version: Version) -> String {
    format!("rootsig_{}", version.name().replace('.', "_"))
}

/// The version that a name such as `rootsig_1_0` stands for.
pub fn parse_version(name: &str) -> Result<Version> {
    let version = name.strip_prefix("rootsig_").and_then(|it| it.replace('_', ".").parse().ok());
    version.with_context(|| format!("`{name}` is not rootsig_1_0, rootsig_1_1 or rootsig_1_2"))
}
