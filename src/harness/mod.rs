//! The conformance harness: cases, the implementations under test, the judge and the reports.
//!
//! **This is not public API, and may change in any release.** The items below are the entry points
//! for this project's own program, `xtask`, tests, benchmarks and fuzz targets.

mod baseline;
mod bless;
mod by_compiler;
mod case;
mod commands;
mod corpus;
#[cfg(test)]
mod coverage;
mod fields;
mod fuzz;
mod grade;
mod judge;
mod load;
mod reports;
mod results;
mod run;
mod subjects;
mod verdict;

pub use by_compiler::Selector;
pub use commands::bless::{BlessOptions, bless};
pub use commands::case_tests::{CaseTest, case_tests};
pub use commands::causes::cases_by_cause;
pub use commands::compare::compare;
pub use commands::fuzz::{FuzzOptions, fuzz, print_requests};
pub use commands::serve::serve;
pub use commands::test::{TestOptions, test};
pub use corpus::Corpus;
pub use fuzz::generate::{generate, generate_valid};
pub use judge::Level;
pub use subjects::{
    Settings, SubjectSpec, Subjects, clang_batch, clang_front_end, parse_compiler_output,
};

pub use crate::support::exit::{Conclusion, with_output};
pub use crate::support::progress::{Progress, Silent};
