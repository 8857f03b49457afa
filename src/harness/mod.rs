//! The conformance harness: cases, the implementations under test, the judge and the reports.
//!
//! **This is not public API, and may change in any release.** The items below are the entry points
//! for this project's own program, `xtask`, tests, benchmarks and fuzz targets.

// What runs the corpus in this process.
#[cfg(feature = "conformance")]
mod built_in;
mod by_compiler;
mod case;
mod code_page;
mod corpus;
#[cfg(test)]
mod coverage;
mod fields;
mod grade;
mod judge;
mod known_bug;
mod load;
mod record;
mod results;
mod rulings;
mod run;
mod subjects;
#[cfg(feature = "conformance")]
pub(crate) mod trial;
mod verdict;

// What only the commands need.
#[cfg(feature = "cli")]
mod baseline;
#[cfg(feature = "cli")]
mod bless;
#[cfg(feature = "cli")]
mod commands;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod fuzz;
#[cfg(feature = "cli")]
pub mod recorder;
#[cfg(feature = "cli")]
mod reports;
#[cfg(feature = "cli")]
mod selection;
#[cfg(feature = "cli")]
mod stored_result;

#[cfg(feature = "cli")]
pub use commands::*;
pub use corpus::Corpus;
pub use judge::Level;
pub use rulings::Ruling;
pub use subjects::Standard;
pub(crate) use subjects::Subject;
