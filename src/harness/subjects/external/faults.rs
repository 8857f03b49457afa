//! The faults of a subject that runs as a process.

use std::io;
use std::process::ExitStatus;

use crate::harness::subjects::crash_report::crashed;
use crate::harness::subjects::{SubjectFault, SubjectFaultKind};
use crate::support::process::ProcessError;

impl SubjectFault {
    pub(super) fn cannot_start(error: io::Error) -> Self {
        Self::new(SubjectFaultKind::CannotStart, error.to_string().as_bytes())
    }

    pub(super) fn no_container(error: &anyhow::Error) -> Self {
        Self::new(SubjectFaultKind::NoContainer, error.root_cause().to_string().as_bytes())
    }

    pub(super) fn timed_out(output: &[u8]) -> Self {
        Self::new(SubjectFaultKind::Timeout, output).after(None, output)
    }

    pub(super) fn ended(status: ExitStatus, output: &[u8]) -> Self {
        let kind = match status.code() {
            Some(code) if !crashed(status) => SubjectFaultKind::Exit(code),
            _ => SubjectFaultKind::Crash,
        };
        Self::new(kind, output).after(Some(status), output)
    }
}

impl From<ProcessError> for SubjectFault {
    fn from(error: ProcessError) -> Self {
        match error {
            ProcessError::CannotStart(error) => Self::cannot_start(error),
            ProcessError::System(message) => Self::system(message),
            ProcessError::Flood { output, stderr } => {
                Self::new(SubjectFaultKind::Flood, &output).after(None, &stderr)
            }
            ProcessError::TimedOut { stderr } => Self::timed_out(&stderr),
        }
    }
}
