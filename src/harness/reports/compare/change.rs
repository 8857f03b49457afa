//! How one case's result differs between two runs, and whether that is for the better.

use crate::harness::judge::answer::Answer;
use crate::harness::judge::comparison::{Judgement, OptionalField, judge};
use crate::harness::judge::results::{CaseResult, Grade};
use crate::harness::rulings::Harm;
use crate::harness::subjects::{Level, Omissions};

named_enum! {
    /// Each name is a heading.
    pub enum Change {
        Broken => "Broken",
        Worse => "Worse, or wrong in a new way",
        LeftRelease => "No longer what the release does",
        NoLongerCompared => "No longer compared",
        Fixed => "Fixed",
        NotShownFixed => "Changed, and not shown to be fixed",
        StillRight => "Changed, and still as intended",
        StillWrong => "Changed, and still not as intended",
        NewlyCompared => "Newly compared",
    }
}

impl Change {
    pub fn fails(self) -> bool {
        matches!(self, Self::Broken | Self::Worse | Self::LeftRelease | Self::NoLongerCompared)
    }
}

/// A case's results in two runs that both compared it.
#[derive(Clone, Copy)]
pub struct ResultPair<'a> {
    pub old: &'a CaseResult,
    pub new: &'a CaseResult,
    pub level: Level,
}

impl ResultPair<'_> {
    pub fn change(&self) -> Option<Change> {
        let Self { old, new, .. } = self;
        // The same answer is no change, even if a ruling changed between the two runs.
        if self.has_same_answer(Level::Exact) {
            return None;
        }
        let is_unchanged =
            self.has_same_answer(self.level) || old.details.is_none() || new.details.is_none();
        // A run that is held to a release also sees what no ruling does, such as a moved column.
        let has_same_result = self.has_same_answer(Level::Verdict);
        let left_its_release = has_same_result
            && old.status == Grade::Passed
            && new.status != Grade::Passed
            && !new.fixes_known_bug;
        Some(match (old.conforming, new.conforming == Some(true)) {
            (Some(true), false) => Change::Broken,
            (Some(false), true) if self.shows_fix() => Change::Fixed,
            (Some(false), true) => Change::NotShownFixed,
            _ if is_unchanged => return None,
            (None, true) => Change::NewlyCompared,
            (Some(true), true) if left_its_release => Change::LeftRelease,
            (Some(true), true) => Change::StillRight,
            (_, false) if !self.is_no_worse() => Change::Worse,
            (_, false) if left_its_release && new.bug == old.bug => Change::LeftRelease,
            (_, false) => Change::StillWrong,
        })
    }

    /// Whether the new run could have seen what was wrong in the old one.
    fn shows_fix(&self) -> bool {
        let Self { old, new, .. } = self;
        let missed =
            |field| new.not_observed.contains(&field) && !old.not_observed.contains(&field);
        let source =
            |result: &CaseResult| result.details.as_ref().map(|details| details.source.clone());
        let is_unseen = match self.judgement(Level::Meaning).filter(|it| it.difference.is_none()) {
            // The front end's result has changed, and every run sees that.
            None => false,
            // A real compiler's read outside a buffer does not show.
            Some(same) if same.expected.outcome.undefined => true,
            Some(_) => {
                let is_unread = new.has_own_words || missed(OptionalField::Facts);
                missed(OptionalField::BackEnd)
                    || (old.harm == Some(Harm::WrongMessage) && is_unread)
            }
        };
        !is_unseen && source(old) == source(new)
    }

    /// Whether the new failure is a known bug, and either the same one as before or less harmful.
    fn is_no_worse(&self) -> bool {
        let Self { old, new, .. } = self;
        let is_milder =
            new.harm > old.harm && old.harm.is_some() && new.harm != Some(Harm::HangOrCrash);
        new.bug.is_some() && (is_milder || (new.bug == old.bug && new.harm == old.harm))
    }

    fn has_same_answer(&self, level: Level) -> bool {
        match (&self.old.observed, &self.new.observed) {
            // The detail after a fault varies from run to run, so only its kind is compared.
            (Some(Answer::Fault(old)), Some(Answer::Fault(new))) => old == new,
            _ => self.judgement(level).is_some_and(|it| it.difference.is_none()),
        }
    }

    /// The new outcome, judged against the old. The reference has an outcome for each release, and
    /// then this is the first that differs.
    pub fn judgement(&self, level: Level) -> Option<Judgement> {
        let (old, new) = (self.old.observed.as_ref()?, self.new.observed.as_ref()?);
        let pairs = old.records().into_iter().zip(new.records());
        let judgements = pairs.map(|(old, new)| judge(old, new.clone(), level, Omissions::Allowed));
        judgements.min_by_key(|judgement| judgement.difference.is_none())
    }
}
