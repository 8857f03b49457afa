//! The conformance harness: cases, the implementations under test, the judge and the reports.
//!
//! **This is not public API, and may change in any release.** The items below are the entry points
//! for this project's own program, `xtask`, tests, benchmarks and fuzz targets.

// What runs the corpus in this process.
mod cases;
mod judge;
mod mistakes;
mod rulings;
mod subjects;

// What only the commands need.
#[cfg(feature = "cli")]
mod baseline;
#[cfg(feature = "cli")]
mod commands;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod fuzz;
#[cfg(feature = "cli")]
mod import;
#[cfg(feature = "cli")]
mod reports;

pub use cases::corpus::Corpus;
#[cfg(feature = "cli")]
pub use commands::*;
pub(crate) use judge::trial;
pub use rulings::Ruling;
pub(crate) use subjects::Subject;
pub use subjects::{Level, Standard};
