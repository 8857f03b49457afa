//! Turns shaders and the compilers' own tests into cases.
//!
//! ```text
//! file ─ run_lines ─▶ Runs ─ signatures ─▶ Candidates ─ verdicts ─▶ a case and its expectation ─▶ destination
//! ```

pub mod destination;
pub mod run_lines;
pub mod signatures;
mod tidy;
pub mod verdicts;
mod views;
mod whole_shader;
