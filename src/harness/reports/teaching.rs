//! Suggests a `--messages` file that would recognise a run's unrecognised messages.

use std::cmp::Reverse;
use std::io::{self, Write};

use indexmap::IndexMap;

use crate::harness::judge::results::{CaseResult, Grade};
use crate::harness::judge::rewording::Guess;
use crate::harness::subjects::Wording;
use crate::support::text::{self, counted};

/// Writes nothing if every failure's messages were recognised.
pub fn write(out: &mut dyn Write, results: &[&CaseResult]) -> io::Result<()> {
    let mut shapes: IndexMap<&str, Vec<Option<Guess>>> = IndexMap::new();
    let failures = results.iter().filter(|result| result.status == Grade::Failed);
    for message in failures.flat_map(|result| &result.unrecognised) {
        shapes.entry(&message.pattern).or_default().push(message.guess);
    }
    shapes.sort_by_cached_key(|_, guesses| Reverse(guesses.len()));
    let lines: Vec<_> =
        shapes.iter().filter_map(|(pattern, guesses)| line(pattern, guesses)).collect();
    if lines.is_empty() {
        return Ok(());
    }
    writeln!(
        out,
        "Some messages are not recognised. Check that each line says what its message means,"
    )?;
    writeln!(
        out,
        "save them in a file, and pass it to --messages:\n\nmessages:\n{}\n",
        lines.join("\n")
    )
}

/// The file's line for one pattern. It gets only its most common meaning, since one message cannot be true
/// of several different mistakes.
fn line(pattern: &str, guesses: &[Option<Guess>]) -> Option<String> {
    let mut counts: IndexMap<Guess, usize> = IndexMap::new();
    for guess in guesses.iter().flatten() {
        *counts.entry(*guess).or_default() += 1;
    }
    let (guess, count) = counts.into_iter().min_by_key(|(_, count)| Reverse(*count))?;
    let meaning = match guess {
        Guess::Id(id) => format!("id: {id}"),
        Guess::Mistake(kind) => format!("mistake: {kind}"),
    };
    // A JSON string is also a valid YAML string.
    let line = format!("- {{{meaning}, pattern: {}}}", text::json(&pattern).ok()?);
    Wording::parse(&format!("messages:\n{line}")).ok()?;
    Some(format!("{line}  # {}", counted(count, "message")))
}
