//! Messages that a build of a compiler has reworded: compares those that `--messages` describes,
//! and suggests an entry of `--messages` for the others.

use regex::{Captures, regex};

use super::keywords::is_keyword;
use crate::diagnostics::{Definition, MistakeKind};
use crate::harness::rulings::{Intended, printed};
use crate::harness::subjects::record::Record;
use crate::harness::subjects::{Claim, Wording};
use crate::support::text::shortened;
use crate::{BackEnd, Compiler, Diagnostic, Family, Outcome, Severity};

/// Replaces each message of `actual` with the expected one, if it says the same in other words.
pub fn restore(expected: &Record, actual: &mut Record, family: Family, wording: &Wording) {
    let restore = |severity, expected: &str, actual: &mut String| {
        if is_rewording(&wording.claims(family, severity, actual), expected, family) {
            *actual = expected.into();
        }
    };
    let diagnostics = expected.outcome.diagnostics.iter().zip(&mut actual.outcome.diagnostics);
    for (expected, actual) in diagnostics {
        restore(actual.severity, &expected.message, &mut actual.message);
    }
    let warnings = expected.warnings.iter().flatten().zip(actual.warnings.iter_mut().flatten());
    for (expected, actual) in warnings {
        restore(Severity::Warning, expected, actual);
    }
    if let Some(BackEnd::Rejected { message: expected }) = &expected.outcome.back_end
        && let Some(BackEnd::Rejected { message }) = &mut actual.outcome.back_end
    {
        let mut lines: Vec<_> = message.split('\n').map(String::from).collect();
        for (expected, actual) in expected.split('\n').zip(&mut lines) {
            restore(Severity::Error, expected, actual);
        }
        *message = lines.join("\n");
    }
}

/// Whether one of the claims is the same diagnostic as `message`, and quotes nothing differently.
fn is_rewording(claims: &[Claim<'_>], message: &str, family: Family) -> bool {
    claims.iter().filter(|claim| claim.is_reworded).any(|claim| {
        let Some((definition, known)) = Definition::recognise(family, message) else {
            return false;
        };
        let agrees = |(fact, quoted): &(_, &str)| {
            let mut values = known.iter().filter(|(own, _)| own == fact).peekable();
            values.peek().is_none()
                || values.any(|(_, value)| {
                    fact.is_quoted_as(value, quoted) || fact.is_quoted_as(quoted, value)
                })
        };
        claim.definition == Some(definition) && claim.quotes.iter().all(agrees)
    })
}

/// Whether a reworded message may state facts that its pattern does not capture.
pub fn has_unread_facts(outcome: &Outcome, family: Family, wording: &Wording) -> bool {
    let is_unread = |diagnostic: &Diagnostic| {
        wording.claims_of(family, diagnostic).iter().any(Claim::has_unread_facts)
    };
    printed(outcome).iter().any(is_unread)
}

/// A message that is not recognised, with a guess at the line of `--messages` that would teach it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Unrecognised {
    /// A regular expression that matches every message of the same shape.
    pub pattern: String,
    pub guess: Option<Guess>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Guess {
    /// The release prints this diagnostic in its place.
    Id(&'static str),
    /// The message points at a mistake of this kind, which the release does not report.
    Mistake(MistakeKind),
}

/// The outcome's messages that neither the table of diagnostics nor `wording` knows.
pub fn unrecognised(
    outcome: &Outcome,
    intended: &Intended,
    release: Compiler,
    wording: &Wording,
) -> Vec<Unrecognised> {
    let family = release.family();
    let mut found = Vec::new();
    for (index, diagnostic) in printed(outcome).iter().enumerate() {
        let is_known = !wording.claims_of(family, diagnostic).is_empty();
        if !is_known && !intended.evidence().is_from_preprocessor(diagnostic) {
            let guess = guess_meaning(diagnostic, index, intended, release);
            found.push(Unrecognised { pattern: pattern(&diagnostic.message), guess });
        }
    }
    found
}

/// Prefers the diagnostic that the reference prints at the same `index`, if that is a note or
/// reports a mistake that `diagnostic` points at. Otherwise it takes the first such mistake.
fn guess_meaning(
    diagnostic: &Diagnostic,
    index: usize,
    intended: &Intended,
    release: Compiler,
) -> Option<Guess> {
    let family = release.family();
    let modelled = intended.modelled(release).map(printed).unwrap_or_default();
    let pointed_at: Vec<_> =
        intended.evidence().mistakes_at(family, diagnostic).map(|mistake| mistake.kind).collect();
    if let Some(counterpart) = modelled.get(index)
        && counterpart.severity == diagnostic.severity
        && let Some((definition, _)) = Definition::recognise(family, &counterpart.message)
        && (diagnostic.severity == Severity::Note
            || definition.mistakes.iter().any(|kind| pointed_at.contains(kind)))
    {
        return Some(Guess::Id(definition.id));
    }
    pointed_at.first().copied().map(Guess::Mistake)
}

/// The message as a regular expression, with a wildcard for each quotation, number and keyword.
pub fn pattern(message: &str) -> String {
    let message = shortened(message, 2000);
    let parts = regex!(
        r#"(?xs)
        (?<quotation> \B'.*?'\B | \B".*?"\B )
        | (?<value> \b[btus]\ register\b | \b[btus]\[[^\ ]* | [\w.+-]*\d[\w+-]*(\.\d+)? )
        | \w+
        | ."#
    );
    let generalise = |found: &Captures<'_>| {
        let part = &found[0];
        if found.name("quotation").is_some() {
            format!("{0}.*{0}", &part[..1])
        } else if found.name("value").is_some() || is_keyword(found.get_match(), &message) {
            ".+".into()
        } else {
            regex::escape(part)
        }
    };
    format!("^{}$", parts.replace_all(&message, generalise))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_of_one_shape_get_one_pattern_that_matches_them() {
        for (messages, wanted) in [
            (["'space' is given twice", "'b register' is given twice"], "^'.*' is given twice$"),
            (["bad value of filter", "bad value of flags"], "^bad value of .+$"),
            (
                ["b[0;0] collides (1.5).", "t[1;unbounded) collides (0x1f)."],
                r"^.+ collides \(.+\)\.$",
            ),
        ] {
            for message in messages {
                assert_eq!(pattern(message), wanted);
                assert!(regex::Regex::new(wanted).unwrap().is_match(message));
            }
        }
    }
}
