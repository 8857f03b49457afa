//! Where one compiler's bug shows in the corpus. Its report and the manual's list both come from this.

use crate::harness::cases::load::LoadedCase;
use crate::harness::cases::survey::SurveyedCase;
use crate::harness::rulings::{Harm, IntendedStatus, Miss, Ruling};
use crate::{Compiler, Family, Status};

pub struct KnownBug<'a> {
    pub ruling: &'a Ruling,
    /// What the compiler does wrong, as a phrase that follows its name.
    pub title: &'a str,
    /// The releases that have the bug, oldest first.
    pub releases: Vec<Compiler>,
    /// The newest release that has the bug. The fields below are about this release.
    pub release: Compiler,
    /// How many cases show the bug.
    pub count: usize,
    /// The worst harm in any of those cases.
    pub harm: Harm,
    pub example: Example<'a>,
}

#[derive(Clone, Copy)]
pub struct Example<'a> {
    pub name: &'a str,
    pub loaded: &'a LoadedCase,
    pub miss: &'a Miss,
}

impl<'a> KnownBug<'a> {
    /// `None` if no case shows that the compiler has such a bug.
    pub fn find(cases: &'a [SurveyedCase], ruling: &'a Ruling, family: Family) -> Option<Self> {
        let title = ruling.bug_of(family)?;
        let has_bug = |release: &Compiler| !examples(cases, ruling, *release).is_empty();
        let releases: Vec<_> = family.releases().filter(has_bug).collect();
        let release = *releases.last()?;
        let examples = examples(cases, ruling, release);
        let harm = examples.iter().map(|example| example.miss.harm).min()?;
        // Among equals the first wins, and the survey has the shortest first.
        let example = *examples.iter().min_by_key(|example| {
            // To refuse a valid shader hurts more than to accept an invalid one.
            let is_invalid = example.loaded.intended().status != IntendedStatus::Accepted;
            (!ruling.leads_with(example.name), example.miss.harm, is_invalid, example.is_exotic())
        })?;
        Some(Self { ruling, title, releases, release, count: examples.len(), harm, example })
    }
}

fn examples<'a>(cases: &'a [SurveyedCase], ruling: &Ruling, release: Compiler) -> Vec<Example<'a>> {
    let shows_bug = |miss: &Miss| miss.bug.is_some_and(|bug| bug.ruling.id == ruling.id);
    let example = |SurveyedCase { name, loaded, misses }: &'a SurveyedCase| {
        let (_, miss) = misses.iter().find(|(own, miss)| *own == release && shows_bug(miss))?;
        Some(Example { name, loaded, miss })
    };
    cases.iter().filter_map(example).collect()
}

impl Example<'_> {
    /// Whether it has a character outside ASCII, or a feature that one compiler lacks.
    fn is_exotic(&self) -> bool {
        let mut outcomes = Family::ALL.iter().filter_map(|it| self.loaded.outcome(it.newest()));
        !self.loaded.case.input.text().is_ascii()
            || outcomes.any(|outcome| outcome.status == Status::Unsupported)
    }
}
