//! How a command ends: its final error message and its exit status.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Error, Result};

use crate::support::interrupt::{self, Interrupted};
use crate::support::text::{self, one_line};

/// The result of a command that ran to completion. One that could not is an `Err`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Conclusion {
    /// Exit status 0.
    Success,
    /// It found failures: exit status 1.
    Failure,
}

impl Conclusion {
    /// `Success` if the condition holds, and otherwise `Failure`.
    pub fn success_if(condition: bool) -> Self {
        if condition { Self::Success } else { Self::Failure }
    }
}

/// Runs a command with buffered standard output, and turns its result into an exit status.
pub fn with_output(command: impl FnOnce(&mut dyn Write) -> Result<Conclusion>) -> ExitCode {
    let mut out = BufWriter::new(anstream::stdout());
    let result = command(&mut out);
    let flushed = out.flush();
    status(result.and_then(|conclusion| {
        flushed?;
        Ok(conclusion)
    }))
}

/// The exit status for a command's result. An error is printed first.
pub fn status(result: Result<Conclusion>) -> ExitCode {
    let error = match result {
        Ok(Conclusion::Success) => return ExitCode::SUCCESS,
        Ok(Conclusion::Failure) => return ExitCode::from(1),
        Err(error) => error,
    };
    // A closed pipe, as in `rootsig ... | head`, is not worth a message.
    let io_error_kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
    if io_error_kind != Some(io::ErrorKind::BrokenPipe) {
        complain(&error);
    }
    ExitCode::from(if error.is::<Interrupted>() { interrupt::EXIT_STATUS } else { 2 })
}

/// Prints the error and its causes as one line on standard error.
pub fn complain(error: &Error) {
    let message = format!("{error:#}");
    let _ = writeln!(io::stderr(), "error: {}", one_line(&text::shortened(&message, 4000)));
}

/// Prints all but the last error, which it returns for `main` to print.
pub fn fail_with_all(mut errors: Vec<Error>) -> Result<()> {
    let last = errors.pop();
    errors.iter().for_each(complain);
    last.map_or(Ok(()), Err)
}
