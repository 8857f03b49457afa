//! How a shader is compiled: dxc's command line, the [`Flags`] that it comes to, and the arguments that
//! give a real compiler those flags.

mod arguments;
mod combination;
mod flags;
mod headers;
pub mod options;
mod profile;

pub use arguments::{NO_VALIDATION, clang_arguments, clang_version_flag, dxc_arguments};
#[cfg(feature = "cli")]
pub use combination::Combination;
pub use flags::Flags;
#[cfg(feature = "cli")]
pub use flags::{Compilation, parse_language_version};
pub use headers::HeaderIndex;
#[cfg(feature = "cli")]
pub use options::SHADER_EXTENSIONS;
pub use profile::{Profile, ShaderModel, parse_version, version_profile};
