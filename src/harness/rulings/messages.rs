//! Holds a compiler's messages to the mistakes that are in its input.
//!
//! An error is true if it is a known diagnostic, reports a mistake that is there, points into the
//! element at fault, and quotes its facts rightly. Nothing here lists wrong messages: a known bug
//! only gives a name to one that has failed this rule.

use std::collections::HashMap;
use std::fmt;

use crate::diagnostics::{Definition, Fact, MistakeKind, Phase};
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
    /// A note that points at the wrong element misquotes [`Fact::OtherSite`].
    Misquotes(Vec<Fact>),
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
            Self::Misquotes(facts) => {
                let names: Vec<_> = facts.iter().map(|fact| format!("`{fact}`")).collect();
                return write!(f, "is wrong about {}", names.join(", "));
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

pub struct Judge<'a> {
    pub evidence: &'a Evidence,
    pub family: Family,
    pub wording: &'a Wording,
}

impl Judge<'_> {
    pub fn find_untrue(&self, diagnostics: &[Diagnostic]) -> Vec<Untrue> {
        let (mut untrue, mut is_recovering) = (Vec::new(), false);
        let mut counts: HashMap<String, usize> = HashMap::new();
        for group in diagnostics.chunk_by(|_, next| next.severity != Severity::Error) {
            let (error, notes) = (&group[0], &group[1..]);
            if self.evidence.is_from_preprocessor(error) {
                // What a compiler makes of the rest is not defined.
                break;
            }
            let count = counts.entry(format!("{error:?}")).or_default();
            let earlier = std::mem::replace(count, *count + 1);
            let claims = self.wording.claims_of(self.family, error);
            let is_syntax = claims.iter().any(|claim| claim.mistakes[0].phase() == Phase::Syntax);
            let is_excused = is_recovering
                && earlier == 0
                && !claims.is_empty()
                && self.follows_from_recovery(error, is_syntax);
            if !is_excused {
                untrue.extend(self.judge(error, &claims, notes, earlier));
            }
            untrue.extend(notes.iter().filter_map(|note| self.judge_note(note, &claims)));
            is_recovering |= is_syntax || claims.iter().any(Claim::is_about_shader);
        }
        untrue
    }

    /// After a true error, a parser may lose its way in what it could not parse, and only there.
    fn follows_from_recovery(&self, error: &Diagnostic, is_syntax: bool) -> bool {
        self.evidence.aims(self.family, error).into_iter().any(|(review, aim)| match aim {
            Aim::Byte(offset) => {
                is_syntax && review.damaged.iter().any(|it| it.range().contains(&offset))
            }
            // DXC's parser of the text stops at its first error, so it has no way to lose.
            Aim::Whole if self.family == Family::Dxc => review.is_attribute_damaged,
            Aim::Whole => review.is_attribute_damaged || (is_syntax && !review.damaged.is_empty()),
            Aim::Around => review.is_attribute_damaged,
            Aim::Elsewhere => false,
        })
    }

    /// `earlier` is how often the same error has been printed already.
    fn judge(
        &self,
        error: &Diagnostic,
        claims: &[Claim<'_>],
        notes: &[Diagnostic],
        earlier: usize,
    ) -> Option<Untrue> {
        if error.severity != Severity::Error {
            return Some(Untrue::new(error, claims.first(), Flaw::StrayNote));
        }
        let flaw = if claims.is_empty() { Flaw::Unrecognised } else { Flaw::NoSuchMistake };
        let mut best = Untrue::new(error, claims.first(), flaw);
        for (review, aim) in self.evidence.aims(self.family, error) {
            let mut matches = 0;
            for claim in claims {
                for mistake in review.mistakes.iter().filter(|it| claim.mistakes.contains(&it.kind))
                {
                    let flaw = match self.flaw(claim, notes, review, mistake, aim) {
                        Some(flaw) => flaw,
                        None if matches == earlier => return None,
                        None => {
                            matches += 1;
                            Flaw::Repeated
                        }
                    };
                    if flaw.is_nearer_than(&best.flaw) {
                        best = Untrue::new(error, Some(claim), flaw);
                    }
                }
            }
        }
        Some(best)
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
        let quotes = claim.quotes.iter();
        let wrong =
            quotes.filter(|(fact, quoted)| !mistake.has(*fact, quoted, &review.request.source));
        let mut wrong: Vec<_> = wrong.map(|(fact, _)| *fact).collect();
        let points_at = |note: &Diagnostic, partner| {
            let mut aims = self.evidence.aims(self.family, note).into_iter();
            aims.any(|(other, aim)| std::ptr::eq(other, review) && aim.is_in(partner))
        };
        if mistake.partner.is_some_and(|it| !notes.iter().all(|note| points_at(note, it))) {
            wrong.push(Fact::OtherSite);
        }
        (!wrong.is_empty()).then_some(Flaw::Misquotes(wrong))
    }

    fn judge_note(&self, note: &Diagnostic, of_error: &[Claim<'_>]) -> Option<Untrue> {
        let claims = self.wording.claims_of(self.family, note);
        let is_reported = |kind: &MistakeKind| of_error.iter().any(|it| it.mistakes.contains(kind));
        let flaw = if claims.is_empty() { Flaw::Unrecognised } else { Flaw::StrayNote };
        (!claims.iter().flat_map(|claim| claim.mistakes).any(is_reported))
            .then(|| Untrue::new(note, claims.first(), flaw))
    }
}

impl Flaw {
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
