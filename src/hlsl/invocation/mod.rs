//! How a shader is compiled: dxc's flags, and the builds that they come from.

mod arguments;
mod build;
mod flags;
mod headers;
mod options;
mod target;

pub use arguments::{NO_VALIDATION, clang_arguments, clang_version_flag, dxc_arguments};
pub use build::Build;
#[cfg(feature = "cli")]
pub use flags::parse_language_version;
pub use flags::{Compilation, Flags, SHADER_EXTENSIONS};
pub use headers::HeaderIndex;
#[cfg(feature = "cli")]
pub use options::is_slash_option;
pub use target::{ShaderModel, Target, parse_version, version_profile};
