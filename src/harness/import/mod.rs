//! Turns shaders and the compilers' own tests into cases.
//!
//! ```text
//! file ─ run_lines ─▶ Runs ─ signatures ─▶ Candidates ─ verdicts ─▶ a case and its expectation ─▶ destination
//! ```
//!
//! Where more than a signature's text matters, `whole_shader` packs the file and `reduce` cuts it down.

pub mod destination;
mod parsed;
mod reduce;
pub mod run_lines;
pub mod signatures;
mod tidy;
pub mod verdicts;
mod warnings;
mod whole_shader;
