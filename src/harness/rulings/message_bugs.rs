//! Names the known bug behind a message that has been found untrue.

use std::mem::discriminant;

use indexmap::IndexSet;

use super::messages::{self, Flaw, MessageChecker, Untrue};
use super::misquote::Misquote;
use super::ruling::{Bug, Intent, MessageBug, Ruling, Symptom};
use crate::diagnostics::Definition;
use crate::harness::mistakes::{Evidence, Review};
use crate::harness::subjects::Wording;
use crate::{Compiler, Family, Outcome, Request};

/// An untrue message that a modelled release prints for the input.
pub struct ModelledMessage<'a> {
    untrue: Untrue,
    release: Compiler,
    evidence: &'a Evidence,
}

/// The untrue messages in these modelled outcomes.
pub fn known<'a>(
    modelled: impl Iterator<Item = (Compiler, &'a Outcome)>,
    evidence: &'a Evidence,
) -> Vec<ModelledMessage<'a>> {
    let of_release = |(release, outcome): (Compiler, &Outcome)| {
        let checker =
            MessageChecker { evidence, family: release.family(), wording: &Wording::default() };
        let untrue = checker.find_untrue(&messages::printed(outcome));
        untrue.into_iter().map(move |untrue| ModelledMessage { untrue, release, evidence })
    };
    modelled.flat_map(of_release).collect()
}

impl ModelledMessage<'_> {
    /// Its bug, if `other` is the same message, in these words or in a build's own.
    pub fn bug_if_same(&self, other: &Untrue) -> Option<Bug> {
        let own = &self.untrue;
        let text = &other.diagnostic.message;
        let is_same = own.definition == other.definition
            && discriminant(&own.flaw) == discriminant(&other.flaw)
            && (own.diagnostic.message == *text
                || Definition::recognise(self.release.family(), text).is_none());
        if is_same { bug_behind(own, self.evidence, self.release) } else { None }
    }
}

/// The bug that makes `release` print this message.
fn bug_behind(untrue: &Untrue, evidence: &Evidence, release: Compiler) -> Option<Bug> {
    let family = release.family();
    let misread = evidence.reviews().flat_map(|review| misreadings(review, untrue, release));
    // Repairing invalid text, such as `b0x10`, also removes true errors, so it is weaker evidence.
    let (of_valid_text, of_mistakes): (Vec<_>, Vec<_>) =
        misread.partition(|bug| bug.ruling.intended != Some(Intent::Rejected));
    let fits = |ruling: &'static Ruling| {
        let unexplained = ruling.untrue.as_ref()?.fit(untrue, evidence, family)?;
        Some((unexplained, Bug::new(ruling, family)?))
    };
    let described =
        Ruling::all().iter().filter_map(fits).min_by_key(|(unexplained, _)| *unexplained);
    let exactly = described.filter(|(unexplained, _)| *unexplained == 0).map(|(_, bug)| bug);
    // From the best evidence to the weakest: `b010` can make any fact wrong, so a misreading comes
    // before a description that happens to fit.
    (of_valid_text.first().copied())
        .or(exactly)
        .or(of_mistakes.first().copied())
        .or(described.map(|(_, bug)| bug))
}

/// A misreading is blamed only if the message goes away when the text is mended.
fn misreadings(review: &Review, untrue: &Untrue, release: Compiler) -> Vec<Bug> {
    let count = |request: &Request| {
        let printed = messages::printed(&release.run(request));
        printed.iter().filter(|diagnostic| diagnostic.message == untrue.diagnostic.message).count()
    };
    let rulings: IndexSet<_> = review.pitfalls.iter().map(|pitfall| pitfall.ruling).collect();
    let bugs =
        rulings.into_iter().filter_map(|id| Bug::new(Ruling::named(id).ok()?, release.family()));
    let is_blamed =
        |bug: &Bug| count(&review.repaired(|id| id == bug.ruling.id)) < count(&review.request);
    bugs.filter(is_blamed).collect()
}

impl MessageBug {
    /// If it describes the flaw, how many of the misquoted facts it leaves unexplained.
    fn fit(&self, untrue: &Untrue, evidence: &Evidence, family: Family) -> Option<usize> {
        let id = untrue.definition?.id;
        if !self.diagnostics.is_empty() && self.diagnostics.iter().all(|it| it != id) {
            return None;
        }
        let mut pointed_at = evidence.mistakes_at(family, &untrue.diagnostic);
        let is_described = |misquote: &Misquote| self.misquotes.contains(&misquote.fact());
        match &untrue.flaw {
            Flaw::Misquotes(misquotes) if misquotes.iter().any(is_described) => {
                Some(misquotes.iter().filter(|misquote| !is_described(misquote)).count())
            }
            Flaw::NoSuchMistake if self.is == Some(Symptom::Invented) => Some(0),
            Flaw::WrongPlace if self.is == Some(Symptom::Misplaced) => Some(0),
            Flaw::Repeated => (self.is == Some(Symptom::Repeated)).then_some(0),
            _ => pointed_at.any(|mistake| self.in_place_of.contains(&mistake.kind)).then_some(0),
        }
    }
}
