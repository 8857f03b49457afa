//! Plumbing that knows nothing of root signatures: files, text, YAML and limits.

pub mod command_line;
pub mod encoding;
pub mod files;
pub mod limits;
pub mod text;
pub mod yaml;
pub mod yaml_writer;
