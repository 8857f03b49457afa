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
#[cfg(feature = "harness")]
mod baseline;
#[cfg(feature = "harness")]
mod bless;
#[cfg(feature = "harness")]
mod commands;
#[cfg(feature = "harness")]
mod export;
#[cfg(feature = "harness")]
mod fuzz;
#[cfg(feature = "harness")]
pub mod recorder;
#[cfg(feature = "harness")]
mod reports;
#[cfg(feature = "harness")]
mod selection;
#[cfg(feature = "harness")]
mod stored_result;

#[cfg(feature = "harness")]
pub use commands::*;
pub use corpus::Corpus;
pub use judge::Level;
pub use rulings::Ruling;
pub use subjects::Standard;
pub(crate) use subjects::Subject;
