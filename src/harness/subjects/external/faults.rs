//! The faults of a subject that runs as a process.

use std::io;
use std::process::ExitStatus;

use crate::harness::subjects::postmortem::crashed;
use crate::harness::subjects::{Fault, FaultKind};
use crate::support::process::ProcessError;

impl Fault {
    pub(super) fn cannot_start(error: io::Error) -> Self {
        Self::new(FaultKind::CannotStart, error.to_string().as_bytes())
    }

    pub(super) fn no_container(error: &anyhow::Error) -> Self {
        Self::new(FaultKind::NoContainer, error.root_cause().to_string().as_bytes())
    }

    pub(super) fn timed_out(output: &[u8]) -> Self {
        Self::new(FaultKind::Timeout, output).after(None, output)
    }

    pub(super) fn ended(status: ExitStatus, output: &[u8]) -> Self {
        let kind =
            status.code().filter(|_| !crashed(status)).map_or(FaultKind::Crash, FaultKind::Exit);
        Self::new(kind, output).after(Some(status), output)
    }
}

impl From<ProcessError> for Fault {
    fn from(error: ProcessError) -> Self {
        match error {
            ProcessError::CannotStart(error) => Self::cannot_start(error),
            ProcessError::System(message) => Self::system(message),
            ProcessError::Flood { output, stderr } => {
                Self::new(FaultKind::Flood, &output).after(None, &stderr)
            }
            ProcessError::TimedOut { stderr } => Self::timed_out(&stderr),
        }
    }
}
