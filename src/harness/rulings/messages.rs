//! Holds a compiler's messages to the mistakes that are in its input.
//!
//! An error is true if it is a known diagnostic, reports a mistake that is there, points into the
//! element at fault, and quotes its facts rightly. Nothing here lists wrong messages: a known bug
//! only gives a name to one that has failed this rule.

use std::collections::HashMap;
use std::fmt;

use super::misquote::Misquote;
use crate::diagnostics::{Definition, Fact, MistakeKind};
use crate::harness::mistakes::{Aim, Evidence, Mistake, Review};
use crate::harness::subjects::{Claim, Wording};
use crate::{BackEnd, Diagnostic, Family, Outcome, Severity, Status};

/// Why a message does not pass, from the furthest from true to the nearest.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    Unrecognised,
    /// A note that follows no error which it could explain.
    StrayNote,
    NoSuchMistake,
    WrongPlace,
    Misquotes(Vec<Misquote>),
    /// It is printed more often than its mistake is made.
    Repeated,
}

/// A phrase that follows "its message".
impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unrecognised => "is not recognised",
            Self::StrayNote => "is a note on no error",
            Self::NoSuchMistake => "reports a mistake that is not there",
            Self::WrongPlace => "points away from the mistake",
            Self::Misquotes(misquotes) => {
                let phrases: Vec<_> = misquotes.iter().map(Misquote::to_string).collect();
                return f.write_str(&phrases.join(", and "));
            }
            Self::Repeated => "is repeated",
        })
    }
}

/// A message that does not pass.
pub struct Untrue {
    pub diagnostic: Diagnostic,
    pub definition: Option<&'static Definition>,
    pub flaw: Flaw,
}

/// What an outcome says is wrong: the front end's diagnostics, or else the back end's errors.
pub fn printed(outcome: &Outcome) -> Vec<Diagnostic> {
    match &outcome.back_end {
        Some(BackEnd::Rejected { message }) if outcome.status == Status::Accepted => {
            message.split('\n').map(|line| Diagnostic::new(Severity::Error, line)).collect()
        }
        _ => outcome.diagnostics.clone(),
    }
}

/// An error among the others of its outcome.
#[derive(Clone, Copy)]
struct PrintedError<'a> {
    diagnostic: &'a Diagnostic,
    notes: &'a [Diagnostic],
    /// How often it has been printed, this time included.
    times: usize,
    /// Whether a syntax error came before it.
    is_recovering: bool,
}

/// Checks the messages of one compiler about one input.
pub struct MessageChecker<'a> {
    pub evidence: &'a Evidence,
    pub family: Family,
    pub wording: &'a Wording,
}

impl MessageChecker<'_> {
    pub fn find_untrue(&self, diagnostics: &[Diagnostic]) -> Vec<Untrue> {
        let mut untrue = Vec::new();
        let mut has_syntax_error = false;
        let mut has_shader_error = false;
        let mut times_printed = HashMap::new();
        for group in diagnostics.chunk_by(|_, next| next.severity != Severity::Error) {
            let (error, notes) = (&group[0], &group[1..]);
            if self.evidence.is_from_preprocessor(error) {
                // After a failed directive, nothing says what a compiler should make of the rest.
                break;
            }
            let key = (&error.message, error.offset, &error.at, &error.written_at);
            let times = times_printed.entry(key).or_insert(0);
            *times += 1;
            let claims = self.wording.claims_of(self.family, error);
            let is_first = *times == 1;
            // Only clang recovers from a syntax error. DXC stops at its first.
            let is_recovering = has_syntax_error && is_first && self.family == Family::Clang;
            // HLSL's parser may add any errors while it recovers from a damaged attribute.
            let is_follow_up =
                has_shader_error && is_first && self.is_in_damaged_attribute(error, &claims);
            if !is_follow_up {
                let error = PrintedError { diagnostic: error, notes, times: *times, is_recovering };
                untrue.extend(self.check_error(&error, &claims));
            }
            untrue.extend(notes.iter().filter_map(|note| self.check_note(note, &claims)));
            has_syntax_error |= claims.iter().any(Claim::is_syntax_error);
            has_shader_error |= claims.iter().any(Claim::is_about_shader);
        }
        untrue
    }

    /// Whether it is one of HLSL's own syntax errors, at an attribute that cannot be parsed.
    fn is_in_damaged_attribute(&self, error: &Diagnostic, claims: &[Claim<'_>]) -> bool {
        let aims = self.evidence.aims(self.family, error);
        claims.iter().any(Claim::is_about_shader)
            && aims
                .iter()
                .any(|(review, aim)| review.is_attribute_damaged && *aim != Aim::Elsewhere)
    }

    /// `None` if it is true. Otherwise, the flaw of the reading that comes nearest to that.
    fn check_error(&self, error: &PrintedError<'_>, claims: &[Claim<'_>]) -> Option<Untrue> {
        let PrintedError { diagnostic, notes, times, is_recovering } = *error;
        if diagnostic.severity != Severity::Error {
            return Some(Untrue::new(diagnostic, claims.first(), Flaw::StrayNote));
        }
        let flaw = if claims.is_empty() { Flaw::Unrecognised } else { Flaw::NoSuchMistake };
        let mut nearest = Untrue::new(diagnostic, claims.first(), flaw);
        for (review, aim) in self.evidence.aims(self.family, diagnostic) {
            let after_recovery: &[_] = if is_recovering { &review.after_recovery } else { &[] };
            // Each time that it is printed needs a mistake of its own.
            let mut times_true = 0;
            for mistake in review.mistakes.iter().chain(after_recovery) {
                for claim in claims.iter().filter(|claim| claim.mistakes.contains(&mistake.kind)) {
                    let flaw = self.flaw(claim, notes, review, mistake, aim);
                    times_true += usize::from(flaw.is_none());
                    if times_true == times {
                        return None;
                    }
                    let flaw = flaw.unwrap_or(Flaw::Repeated);
                    if flaw.is_nearer_than(&nearest.flaw) {
                        nearest = Untrue::new(diagnostic, Some(claim), flaw);
                    }
                }
            }
        }
        Some(nearest)
    }

    /// What keeps the claim from being true of this mistake.
    fn flaw(
        &self,
        claim: &Claim<'_>,
        notes: &[Diagnostic],
        review: &Review,
        mistake: &Mistake,
        aim: Aim,
    ) -> Option<Flaw> {
        if !aim.is_at(mistake) {
            return Some(Flaw::WrongPlace);
        }
        let text = &review.request.source;
        let wrong = claim.quotes.iter().filter(|(fact, quoted)| !mistake.has(*fact, quoted, text));
        let mut wrong: Vec<_> =
            wrong.map(|(fact, quoted)| Misquote::new(*fact, quoted, mistake, text)).collect();
        let points_at = |note: &Diagnostic, partner| {
            let mut aims = self.evidence.aims(self.family, note).into_iter();
            aims.any(|(other, aim)| std::ptr::eq(other, review) && aim.is_in(partner))
        };
        if let Some(partner) = mistake.partner
            && !notes.iter().all(|note| points_at(note, partner))
        {
            wrong.push(Misquote::Note);
        }
        (!wrong.is_empty()).then_some(Flaw::Misquotes(wrong))
    }

    /// A note is true if it is about the same kind of mistake as the error before it.
    fn check_note(&self, note: &Diagnostic, of_error: &[Claim<'_>]) -> Option<Untrue> {
        let claims = self.wording.claims_of(self.family, note);
        let is_reported =
            |kind: &MistakeKind| of_error.iter().any(|claim| claim.mistakes.contains(kind));
        if claims.iter().flat_map(|claim| claim.mistakes).any(is_reported) {
            return None;
        }
        let flaw = if claims.is_empty() { Flaw::Unrecognised } else { Flaw::StrayNote };
        Some(Untrue::new(note, claims.first(), flaw))
    }
}

impl Flaw {
    pub(super) fn misquotes_only_tokens(&self) -> bool {
        let Self::Misquotes(misquotes) = self else { return false };
        misquotes.iter().all(|misquote| misquote.fact() == Fact::Token)
    }

    /// Whether a message with this flaw is nearer to the truth than one with the other.
    fn is_nearer_than(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Misquotes(own), Self::Misquotes(others)) => own.len() < others.len(),
            _ => self > other,
        }
    }
}

impl Untrue {
    fn new(diagnostic: &Diagnostic, claim: Option<&Claim<'_>>, flaw: Flaw) -> Self {
        let definition = claim.and_then(|claim| claim.definition);
        Self { diagnostic: diagnostic.clone(), definition, flaw }
    }
}
