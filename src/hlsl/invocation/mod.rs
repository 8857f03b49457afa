//! How a shader is compiled: dxc's flags, and the files of command lines that they come from.

mod arguments;
mod commands;
mod flags;
mod target;

pub use arguments::{NO_VALIDATION, clang_arguments, clang_version_flag, dxc_arguments};
pub use commands::read_commands;
#[cfg(feature = "cli")]
pub use flags::parse_language_version;
pub use flags::{Compilation, Flags, SHADER_EXTENSIONS};
pub use target::{ShaderModel, Target, parse_version, version_profile};
