//! The checker: from people's shaders and signatures to findings, fixes and reports.
//!
//! ```text
//! inputs ─▶ findings ─▶ report ─▶ formats
//!              │          └ baseline
//!              └▶ fix
//! ```
//!
//! `run` takes one run through these steps, and `compiled_signatures` builds `compile`, `decode`
//! and `diff` on them. This is for the program and its tests, and may change in any release.

mod baseline;
mod compiled_signatures;
mod findings;
mod fix;
mod formats;
mod inputs;
mod real_dxc;
mod report;
mod rules;
mod run;

pub use compiled_signatures::compile::{Source, compile};
pub use compiled_signatures::decode::{DecodeFormat, decode};
pub use compiled_signatures::diff::{DiffOptions, Operand, diff};
pub use formats::Format;
pub use inputs::Inputs;
pub use inputs::config::Config;
pub use real_dxc::RealDxc;
pub use rules::{Category, Denied, Example, Examples, Rule, explain, markdown_section};
pub use run::{Fixing, Options, check};
