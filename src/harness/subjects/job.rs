//! What an implementation is given, and what it returns.

use std::fmt;
use std::process::ExitStatus;

use super::Postmortem;
use crate::harness::record::Record;
use crate::hlsl::input::Input;
use crate::support::text::shortened;
use crate::{Outcome, Status};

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
    Crash(Postmortem),
    Fault(Fault),
    /// This implementation cannot be given the input, for this reason.
    Skipped(&'static str),
}

/// Why a response has no outcome.
pub enum NoOutcome {
    Fault(Fault),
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

    pub fn postmortem(&self) -> Option<&Postmortem> {
        match self {
            Self::Crash(postmortem) => Some(postmortem),
            Self::Fault(fault) => fault.postmortem.as_ref(),
            Self::Outcome(_) | Self::Skipped(_) => None,
        }
    }
}

impl From<Result<Outcome, Fault>> for Response {
    fn from(result: Result<Outcome, Fault>) -> Self {
        result.map_or_else(Self::Fault, |outcome| Self::Outcome(outcome.into()))
    }
}

/// An implementation failed to produce an outcome. This never passes, whatever was expected.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// Baselines store this text, so it is the same in every run. If you reword one, add the old
    /// text to [`Fault::current_wording`].
    pub what: String,
    /// The start of what the program printed.
    pub detail: String,
    pub postmortem: Option<Postmortem>,
}

impl Fault {
    pub(super) const INVALID_OUTCOME: &str = "printed a line that is not a valid outcome";
    pub(super) const UNRECOGNISED_OUTPUT: &str = "printed unrecognised output";

    pub(super) fn new(what: impl fmt::Display, output: &[u8]) -> Self {
        let start = String::from_utf8_lossy(&output[..output.len().min(1600)]);
        Self {
            what: what.to_string(),
            detail: shortened(start.trim(), 400).into(),
            postmortem: None,
        }
    }

    /// Adds how the process ended, if it has, and what it last printed on standard error.
    pub(super) fn after(self, status: Option<ExitStatus>, stderr: &[u8]) -> Self {
        let postmortem = Some(Postmortem::new(status, stderr));
        let postmortem = postmortem.filter(|it| *it != Postmortem::default());
        Self { postmortem: self.postmortem.or(postmortem), ..self }
    }

    /// Updates a failure's text from a baseline or a report that an earlier release wrote.
    pub fn current_wording(stored: &str) -> String {
        const REWORDED: [(&str, &str); 2] = [
            ("answered with no outcome", Fault::INVALID_OUTCOME),
            ("printed what is no outcome", Fault::UNRECOGNISED_OUTPUT),
        ];
        let reword = |(old, new): (&str, &str)| Some(new.to_owned() + stored.strip_prefix(old)?);
        REWORDED.into_iter().find_map(reword).unwrap_or_else(|| stored.into())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.what)?;
        if self.detail.is_empty() { Ok(()) } else { write!(f, ": {}", self.detail) }
    }
}

impl std::error::Error for Fault {}
