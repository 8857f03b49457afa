//! The conformance harness: cases, the implementations under test, the judge and the reports.
//!
//! **This is not public API, and may change in any release.** The items below are the entry points
//! for this project's own program, `xtask`, tests, benchmarks and fuzz targets.

mod baseline;
mod bless;
#[cfg(feature = "conformance")]
mod built_in;
mod by_compiler;
mod case;
mod code_page;
mod commands;
mod corpus;
#[cfg(test)]
mod coverage;
mod export;
mod fields;
mod fuzz;
mod grade;
mod judge;
mod known_bug;
mod load;
mod record;
pub mod recorder;
mod reports;
mod results;
mod run;
mod selection;
mod subjects;
mod verdict;

pub use commands::bless::{BlessOptions, bless};
pub use commands::causes::cases_by_cause;
pub use commands::compare::compare;
pub use commands::explain::explain_case;
pub use commands::export::{ExportOptions, export};
pub use commands::fuzz::{FuzzOptions, fuzz, print_requests};
pub use commands::serve::serve;
pub use commands::test::{TestOptions, list, test};
pub use corpus::Corpus;
pub use export::Format as ExportFormat;
pub use fuzz::generate::{generate, generate_valid};
pub use judge::Level;
pub use selection::Selection;
pub use subjects::{
    PORTABLE, Settings, SubjectSpec, Subjects, clang_batch, clang_front_end, parse_compiler_output,
};
#[cfg(feature = "conformance")]
pub(crate) use {commands::trial::run_trial, subjects::Subject};

pub use crate::support::exit::{Conclusion, with_output};
pub use crate::support::progress::{Progress, Silent};
