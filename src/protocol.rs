//! Parses the JSON lines of `rootsig serve` and `--exec`.

use anyhow::{Result, bail, ensure};

use crate::signature::Signature;
use crate::support::{limits, text};
use crate::{Outcome, Request};

pub fn parse_request(line: &[u8]) -> Result<Request> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    // serde would also accept a list as a struct.
    ensure!(
        line.trim_ascii_start().starts_with(b"{"),
        "a request is a JSON object with a `source`"
    );
    let request: Request = match serde_json::from_slice(line) {
        Ok(request) => request,
        Err(error) => {
            // The caller knows which line of its input this is.
            let message = error.to_string().replace(" at line 1 column ", " at column ");
            bail!("{}", text::shortened(&message, 400))
        }
    };
    limits::SIGNATURE.check(request.source.len())?;
    Ok(request)
}

/// Unknown fields are ignored, so that a program may add its own. A blob can stand for the signature.
pub fn parse_outcome(line: &[u8]) -> Result<Outcome> {
    ensure!(line.trim_ascii_start().starts_with(b"{"), "an outcome is a JSON object");
    let mut outcome: Outcome = serde_json::from_slice(line)?;
    if let (None, Some(blob)) = (&outcome.signature, &outcome.blob) {
        outcome.signature = Signature::from_blob(blob).ok();
    }
    Ok(outcome)
}
