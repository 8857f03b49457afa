//! The checker: from people's shaders and signatures to findings, fixes and reports.
//!
//! ```text
//! inputs ─▶ tree ─▶ signature ─▶ accept ─▶ formats
//!           what     findings    allow,     human, msvc, JSON, SARIF
//!           is read     └▶ fix   baseline
//! ```
//!
//! This is for the program, its tests and its tasks, and may change in any release.

mod accept;
mod apart;
mod baseline;
mod binary;
mod bindings;
mod compile;
mod compiled;
mod decode;
mod diagnostics;
mod diff;
mod finding;
mod fix;
mod formats;
mod help;
mod inputs;
mod layout;
mod list;
mod report;
mod rules;
mod run;
mod search;
mod signature;
mod stand_ins;
mod summary;
#[cfg(test)]
mod tests;
mod tree;

pub use accept::Denied;
pub use compile::{Source, compile};
pub use decode::{DecodeFormat, decode};
pub use diff::{DiffOptions, Operand, diff};
pub use formats::Format;
pub use inputs::Inputs;
pub use rules::{Category, Example, Examples, Rule, explain, markdown_section};
pub use run::{Fixing, Options, check};
