//! Loads a case together with its expectation, and checks that the pair is complete.

use super::case::{Case, Expectation};
use super::corpus::{CaseFiles, Corpus};
use super::judge::Omissions;
use crate::support::files;
use crate::{Compiler, Family, Outcome};

pub struct LoadedCase {
    pub case: Case,
    pub expected: Expectation,
}

impl LoadedCase {
    pub fn outcome(&self, release: Compiler) -> Option<&Outcome> {
        Some(&self.expected.get(release)?.outcome)
    }

    /// Fails unless each release that the case names has an expectation that meets its verdict.
    pub fn ensure_consistent(&self) -> Result<(), String> {
        self.case.expect.0.iter().try_for_each(|(&release, verdict)| {
            let outcome =
                self.outcome(release).ok_or(format!("it has no expectation for {release}"))?;
            let contradicts =
                |how| format!("the expectation for {release} contradicts `expect`: {how}");
            verdict.check(outcome, Omissions::Allowed).map_err(contradicts)
        })
    }

    /// Whether the newest DXC and clang both reject it, or both give it the same meaning.
    pub fn is_portable(&self) -> bool {
        let defined = |family: Family| self.outcome(family.newest()).filter(|it| !it.undefined);
        let outcomes = defined(Family::Dxc).zip(defined(Family::Clang));
        outcomes.is_some_and(|(dxc, clang)| dxc.agrees_with(clang))
    }
}

named_enum! {
    /// A problem with the corpus itself, which no baseline can accept.
    pub enum Defect {
        /// A file cannot be read.
        Malformed => "malformed",
        /// An expectation is missing, orphaned, or contradicts its case.
        Inconsistent => "out of step",
    }
}

pub struct LoadError {
    pub defect: Defect,
    pub message: String,
}

/// The expectation must cover each of `releases` that the case has a verdict for.
pub fn load(
    corpus: &Corpus,
    entry: &CaseFiles,
    releases: &[Compiler],
) -> Result<LoadedCase, LoadError> {
    let malformed = |error| LoadError { defect: Defect::Malformed, message: format!("{error:#}") };
    let inconsistent = |problem: &str| LoadError {
        defect: Defect::Inconsistent,
        message: format!("{}: {problem}", files::shown(&corpus.expectation_path(entry))),
    };
    let Some(case) = entry.load_case().map_err(malformed)? else {
        return Err(inconsistent("the expectation is orphaned: it has no case"));
    };
    let Some(expected) = entry.load_expectation().map_err(malformed)? else {
        return Err(inconsistent("the expectation is missing"));
    };
    for &release in releases {
        if case.expect.get(release).is_some() && expected.get(release).is_none() {
            return Err(inconsistent(&format!("the entry for {release} is missing")));
        }
    }
    Ok(LoadedCase { case, expected })
}
