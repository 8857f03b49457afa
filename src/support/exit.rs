//! How a command ends: its last error, and its exit status.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;

use crate::support::interrupt::Interrupted;
use crate::support::text::{self, one_line};

/// Runs a command that prints its results and says whether all is well.
pub fn with_output(command: impl FnOnce(&mut dyn Write) -> Result<bool>) -> ExitCode {
    let mut out = BufWriter::new(anstream::stdout());
    let result = command(&mut out);
    let flushed = out.flush();
    status(result.and_then(|is_well| Ok(flushed.map(|()| is_well)?)))
}

pub fn status(result: Result<bool>) -> ExitCode {
    let error = match result {
        Ok(is_well) => return ExitCode::from(u8::from(!is_well)),
        Err(error) => error,
    };
    // A reader that has gone, such as `head`, wants no complaint.
    if error.downcast_ref::<io::Error>().is_none_or(|it| it.kind() != io::ErrorKind::BrokenPipe) {
        complain(&error);
    }
    ExitCode::from(if error.is::<Interrupted>() { 130 } else { 2 })
}

pub fn complain(error: &anyhow::Error) {
    let _ = writeln!(
        io::stderr(),
        "error: {}",
        one_line(&text::shortened(&format!("{error:#}"), 4000))
    );
}
