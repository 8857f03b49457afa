//! What an implementation is given, and what it returns.

use std::fmt;
use std::process::ExitStatus;

use serde::{Deserialize, Serialize};

use super::crash_report::CrashReport;
use super::record::Record;
use crate::hlsl::input::Input;
use crate::support::text::shortened;
use crate::{Diagnostic, Outcome, Status};

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub input: &'a Input,
    /// Lets the driver report a hang after a little CPU time, without waiting for the timeout.
    pub expects_hang: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    Outcome(Record),
    /// A real compiler crashed, which is an outcome too.
    Crash(CrashReport),
    Fault(SubjectFault),
    /// This implementation cannot be given the input, for this reason.
    Skipped(&'static str),
}

/// Why a response has no outcome.
pub enum NoOutcome {
    Fault(SubjectFault),
    Skipped(&'static str),
}

impl Response {
    pub fn into_record(self) -> Result<Record, NoOutcome> {
        match self {
            Self::Outcome(record) => Ok(record),
            Self::Crash(_) => Ok(Outcome::new(Status::Crashed, Vec::new()).into()),
            Self::Fault(fault) => Err(NoOutcome::Fault(fault)),
            Self::Skipped(reason) => Err(NoOutcome::Skipped(reason)),
        }
    }

    pub fn crash_report(&self) -> Option<&CrashReport> {
        match self {
            Self::Crash(crash_report) => Some(crash_report),
            Self::Fault(fault) => fault.crash_report.as_ref(),
            Self::Outcome(_) | Self::Skipped(_) => None,
        }
    }
}

impl From<Result<Outcome, SubjectFault>> for Response {
    fn from(result: Result<Outcome, SubjectFault>) -> Self {
        result.map_or_else(Self::Fault, |outcome| Self::Outcome(outcome.into()))
    }
}

/// Why an implementation gave no outcome.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SubjectFaultKind {
    CannotStart,
    Timeout,
    Exit(i32),
    Crash,
    Flood,
    ExtraLine,
    InvalidOutcome,
    UnrecognisedOutput,
    NoContainer,
    ErrorWithSuccess,
    SignatureWithFailure,
    WrongDigest,
    /// A blob does not have the meaning of the signature that it comes with.
    WrongBytes,
    /// The compiler's errors are all about the rest of the shader, and it cannot be given the
    /// signature alone.
    UnrelatedError,
    /// The trouble is on our side, such as a full disk.
    System,
}

impl fmt::Display for SubjectFaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::CannotStart => "cannot be started",
            Self::Timeout => "gave no answer within the timeout",
            Self::Exit(status) => return write!(f, "exited with status {status} and no answer"),
            Self::Crash => "crashed",
            Self::Flood => "printed a flood of output",
            Self::ExtraLine => "printed more than one line for a request",
            Self::InvalidOutcome => "printed a line that is not a valid outcome",
            Self::UnrecognisedOutput => "printed unrecognised output",
            Self::NoContainer => "wrote no readable container",
            Self::ErrorWithSuccess => "reported an error, and succeeded",
            Self::SignatureWithFailure => "gave a signature that it did not accept",
            Self::WrongDigest => "wrote a container with a wrong digest",
            Self::WrongBytes => "gave bytes that are not its signature",
            Self::UnrelatedError => "failed with an error that is not about the signature",
            Self::System => "could not be run",
        })
    }
}

/// An implementation failed to produce an outcome. This never passes, whatever was expected.
#[derive(Clone, Debug, PartialEq)]
pub struct SubjectFault {
    pub kind: SubjectFaultKind,
    /// The start of what the program printed.
    pub detail: String,
    pub crash_report: Option<CrashReport>,
}

impl SubjectFault {
    pub(super) fn new(kind: SubjectFaultKind, output: &[u8]) -> Self {
        let start = String::from_utf8_lossy(&output[..output.len().min(1600)]);
        Self { kind, detail: shortened(start.trim(), 400).into(), crash_report: None }
    }

    pub(super) fn error_with_success(error: &Diagnostic) -> Self {
        Self::new(SubjectFaultKind::ErrorWithSuccess, error.message.as_bytes())
    }

    pub(super) fn system(error: impl fmt::Display) -> Self {
        Self::new(SubjectFaultKind::System, error.to_string().as_bytes())
    }

    /// Adds how the process ended, if it has, and what it last printed on standard error.
    pub(super) fn after(mut self, status: Option<ExitStatus>, stderr: &[u8]) -> Self {
        let report = CrashReport::new(status, stderr);
        if self.crash_report.is_none() && report != CrashReport::default() {
            self.crash_report = Some(report);
        }
        self
    }
}

impl fmt::Display for SubjectFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(f)?;
        if self.detail.is_empty() { Ok(()) } else { write!(f, ": {}", self.detail) }
    }
}

impl std::error::Error for SubjectFault {}
