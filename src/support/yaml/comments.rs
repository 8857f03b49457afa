//! Tells a document's comments from the `#` in its strings.

use std::collections::HashSet;

use anyhow::Result;
use regex::{Captures, regex};

/// One line that is not blank. Either part may be empty.
pub struct Line<'a> {
    pub content: &'a str,
    /// With the white space before it.
    pub comment: &'a str,
}

pub fn lines(text: &str) -> Result<Vec<Line<'_>>> {
    let in_strings = hashes_in_strings(text)?;
    let mut lines = Vec::new();
    for found in regex!(r"[^\n\r\x{85}\x{2028}\x{2029}]+").find_iter(text) {
        let line = found.as_str();
        let mut hashes = regex!("#+").find_iter(line).map(|hash| hash.start());
        let start = hashes.find(|column| !in_strings.contains(&(found.start() + column)));
        let content = start.map_or(line, |start| line[..start].trim_end());
        if !line.trim().is_empty() {
            lines.push(Line { content, comment: &line[content.len()..] });
        }
    }
    Ok(lines)
}

/// The offsets of the `#` characters that are inside strings. The parser drops comments, so this writes
/// each `#`'s offset after it, parses the result, and sees which offsets appear in a value.
fn hashes_in_strings(text: &str) -> Result<HashSet<usize>> {
    let with_offset = |hash: &Captures<'_>| format!("#at{}_", hash.get_match().start());
    let marked = regex!("#+").replace_all(text, with_offset);
    let values = format!("{:?}", super::parse::<serde_yaml::Value>(&marked)?);
    let offsets = regex!(r"#at(\d+)_").captures_iter(&values);
    Ok(offsets.filter_map(|found| found[1].parse().ok()).collect())
}
