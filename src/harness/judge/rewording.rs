//! A build's own words: what they stand for once they are taught, and how to teach them.

use regex::{Captures, regex};

use crate::diagnostics::{Definition, MistakeKind};
use crate::harness::rulings::{Intended, printed};
use crate::harness::subjects::record::Record;
use crate::harness::subjects::{Claim, Wording};
use crate::signature::keyword::Keyword;
use crate::support::text::shortened;
use crate::{BackEnd, Compiler, Diagnostic, Family, Outcome, Severity};

/// Gives `actual` each expected message that it only rewords.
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
    warnings.for_each(|(expected, actual)| restore(Severity::Warning, expected, actual));
    if let Some(BackEnd::Rejected { message: expected }) = &expected.outcome.back_end
        && let Some(BackEnd::Rejected { message }) = &mut actual.outcome.back_end
    {
        let mut lines: Vec<_> = message.split('\n').map(String::from).collect();
        let pairs = expected.split('\n').zip(&mut lines);
        pairs.for_each(|(expected, actual)| restore(Severity::Error, expected, actual));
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
                || values
                    .any(|(_, it)| fact.is_quoted_as(it, quoted) || fact.is_quoted_as(quoted, it))
        };
        claim.definition == Some(definition) && claim.quotes.iter().all(agrees)
    })
}

/// Whether a reworded message may state facts that its pattern does not capture.
pub fn has_unread_facts(outcome: &Outcome, family: Family, wording: &Wording) -> bool {
    let is_unread =
        |it: &Diagnostic| wording.claims_of(family, it).iter().any(Claim::has_unread_facts);
    printed(outcome).iter().any(is_unread)
}

/// A message that is not recognised, with a guess at the line of `--messages` that would teach it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Unrecognised {
    /// It matches every message of the same shape.
    pub pattern: String,
    pub guess: Option<Guess>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Guess {
    /// The release prints this diagnostic in its place.
    Id(&'static str),
    /// It points at a mistake of this kind, which the release does not report.
    Mistake(MistakeKind),
}

pub fn unrecognised(
    outcome: &Outcome,
    intended: &Intended,
    release: Compiler,
    wording: &Wording,
) -> Vec<Unrecognised> {
    let family = release.family();
    let describe = |(index, diagnostic): (usize, &Diagnostic)| {
        let modelled = intended.modelled(release).map(printed).unwrap_or_default();
        let in_its_place = modelled.get(index).filter(|it| it.severity == diagnostic.severity);
        let known = in_its_place.and_then(|it| Definition::recognise(family, &it.message));
        let there: Vec<_> =
            intended.evidence().mistakes_at(family, diagnostic).map(|it| it.kind).collect();
        let is_apt =
            |definition: &Definition| definition.mistakes.iter().any(|it| there.contains(it));
        let guess = match known
            .filter(|(definition, _)| is_apt(definition) || diagnostic.severity == Severity::Note)
        {
            Some((definition, _)) => Some(Guess::Id(definition.id)),
            None => there.first().copied().map(Guess::Mistake),
        };
        Unrecognised { pattern: pattern(&diagnostic.message), guess }
    };
    let is_unknown = |(_, it): &(usize, &Diagnostic)| {
        wording.claims_of(family, it).is_empty() && !intended.evidence().is_from_preprocessor(it)
    };
    printed(outcome).iter().enumerate().filter(is_unknown).map(describe).collect()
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
        let (part, is_last) = (&found[0], found.get_match().end() == message.len());
        let is_keyword = part == "RootSignature" || Keyword::all().any(|(name, _)| name == part);
        // `space`, `offset` and `flags` are also ordinary words, except as in "invalid value of flags".
        let is_prose = part.bytes().all(|byte| byte.is_ascii_lowercase()) && !is_last;
        if found.name("quotation").is_some() {
            format!("{0}.*{0}", &part[..1])
        } else if found.name("value").is_some() || (is_keyword && !is_prose) {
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
