//! Parses the JSON lines of `rootsig serve` and `--exec`.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, ensure};
use serde_json::value::RawValue;

use crate::signature::Signature;
use crate::support::{limits, text};
use crate::{Context, Outcome, Request};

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
    if other_keys.iter().any(|key| setting_near(key).is_some()) {
        refuse_misspellings(line)?;
    }
    limits::SIGNATURE.check(request.source.len())?;
    Ok(request)
}

/// The setting whose name is at most a letter off this key, in any letter case.
fn setting_near(key: &str) -> Option<&'static str> {
    let key = key.to_lowercase();
    ["version", "context"].into_iter().find(|setting| strsim::osa_distance(&key, setting) <= 1)
}

/// A request may have keys of the user's own, such as a name. But if it lacks a setting and has a
/// key that is near it, the default would give the answer to another question.
fn refuse_misspellings(line: &[u8]) -> Result<()> {
    let fields: BTreeMap<String, &RawValue> = serde_json::from_slice(line)?;
    for (key, value) in &fields {
        // `content` is a word of its own, so only its value can show that it is a slip.
        let is_own_word = key.eq_ignore_ascii_case("content")
            && serde_json::from_str::<Context>(value.get()).is_err();
        if let Some(setting) = setting_near(key) {
            ensure!(
                is_own_word || fields.contains_key(setting),
                "unknown key `{key}`; did you mean `{setting}`?"
            );
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(fields: &str) -> Result<Request> {
        parse_request(format!(r#"{{"source": "", {fields}}}"#).as_bytes())
    }

    #[test]
    fn a_misspelt_setting_is_refused() {
        for (fields, setting) in [
            (r#""verison": "1.0""#, "version"),
            (r#""versions": ["1.0", "1.1"]"#, "version"),
            (r#""Version": 1.2"#, "version"),
            (r#""Version": "rootsig_1_0""#, "version"),
            (r#""contxt": "raytracing", "version": "1.0""#, "context"),
            (r#""content": "standalone""#, "context"),
        ] {
            let error = parse(fields).unwrap_err().to_string();
            assert!(error.ends_with(&format!("did you mean `{setting}`?")), "{fields}: {error}");
        }
    }

    #[test]
    fn a_key_of_the_users_own_is_ignored() {
        for fields in [
            r#""content": "shadow pass""#,
            r#""content": {"context": "local"}"#,
            r#""content": "local", "context": "global""#,
            r#""Version": "2024.3", "version": "1.1""#,
            r#""name": "local""#,
        ] {
            assert_eq!(parse(fields).unwrap(), Request::new(""), "{fields}");
        }
    }
}
