//! Parses the JSON lines of `rootsig serve` and `--exec`.

use anyhow::{Result, anyhow, ensure};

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
    let mut other_keys = Vec::new();
    let mut json = serde_json::Deserializer::from_slice(line);
    let request: Request =
        serde_ignored::deserialize(&mut json, |key| other_keys.push(key.to_string()))
            .and_then(|request| json.end().map(|()| request))
            .map_err(|error| {
                // The caller knows which line of its input this is.
                let message = error.to_string().replace(" at line 1 column ", " at column ");
                anyhow!("{}", text::shortened(&message, 400))
            })?;
    for key in &other_keys {
        refuse_misspelling(key)?;
    }
    limits::SIGNATURE.check(request.source.len())?;
    Ok(request)
}

/// A request may have keys of the user's own, such as a name. But one that is a letter off a
/// setting's would leave that setting at its default, and so give the answer to another question.
fn refuse_misspelling(key: &str) -> Result<()> {
    let lower_case = key.to_lowercase();
    for setting in ["version", "context"] {
        let is_near = strsim::osa_distance(&lower_case, setting) <= 1;
        ensure!(!is_near, "unknown key `{key}`; did you mean `{setting}`?");
    }
    Ok(())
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
