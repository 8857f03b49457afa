//! One file a command. Each takes its options, does the work and prints the results.

mod bless;
mod bug_report;
mod bugs;
mod causes;
mod compare;
mod diagnostics;
mod explain;
mod export;
mod fuzz;
mod import;
mod known_bug;
pub mod recorder;
mod serve;
mod test;

pub use self::bless::{BlessOptions, bless};
pub use self::bugs::open_bugs;
pub use self::causes::cases_by_cause;
pub use self::compare::compare;
pub use self::diagnostics::{
    DiagnosticsFormat, diagnostics_markdown, explain_diagnostic, list_diagnostics,
};
pub use self::explain::{explain_case, explain_ruling};
pub use self::export::{ExportOptions, export};
pub use self::fuzz::{FuzzOptions, fuzz, print_requests};
pub use self::import::{ImportOptions, import};
pub use self::serve::serve;
pub use self::test::{TestOptions, list, test};
pub use crate::harness::cases::diagnostic_name::DiagnosticName;
pub use crate::harness::cases::selection::Selection;
pub use crate::harness::export::Format as ExportFormat;
pub use crate::harness::fuzz::generate::{generate, generate_valid};
pub use crate::harness::subjects::external::{
    Settings, SubjectSpec, Subjects, clang_batch, clang_front_end, parse_compiler_output,
};
pub use crate::support::exit::{Conclusion, with_output};
pub use crate::support::progress::{Progress, Silent};
