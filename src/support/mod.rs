//! Plumbing that knows nothing of root signatures: files, text, YAML and limits.

#[cfg(feature = "cli")]
pub mod baseline_file;
pub mod command_line;
pub mod encoding;
pub mod exit;
pub mod files;
pub mod interrupt;
pub mod limits;
#[cfg(feature = "cli")]
pub mod lock;
#[cfg(feature = "cli")]
pub mod markdown;
pub mod parallel;
pub mod paths;
pub mod pattern;
#[cfg(feature = "cli")]
pub mod process;
pub mod progress;
pub mod text;
#[cfg(feature = "cli")]
pub mod wildcards;
pub mod yaml;
pub mod yaml_writer;
