//! The implementations under test, or subjects: the reference parser, real compilers, and any
//! program that speaks the line protocol.
//!
//! A subject turns each [`Job`] into a [`Response`]. The judge decides whether that is correct.

pub mod code_page;
mod contradiction;
mod crash_report;
mod driver;
#[cfg(feature = "cli")]
pub mod external;
mod in_process;
mod job;
pub mod lost_message;
pub mod record;
mod strictness;
mod subject;
mod wording;

pub use self::crash_report::CrashReport;
pub use self::job::{Job, NoOutcome, Response, SubjectFault, SubjectFaultKind};
pub use self::strictness::{Level, Omissions};
pub use self::subject::{BuildKind, Responses, Standard, Subject};
pub use self::wording::{Claim, Wording, numbers_in};
pub use crate::hlsl::input::Input;
