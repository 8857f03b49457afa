//! Loads a case together with its expectation, and checks that the pair is complete.

use std::sync::OnceLock;

use super::case::{Case, Expectation};
use super::corpus::{CaseFiles, Corpus};
use super::upgrade::drop_unknown_back_end;
use super::verdict::Verdict;
use crate::harness::rulings::Intended;
use crate::harness::subjects::Omissions;
use crate::support::files;
use crate::{Compiler, Family, Outcome, Status};

pub struct LoadedCase {
    pub case: Case,
    pub expected: Expectation,
    intended: OnceLock<Intended>,
}

impl LoadedCase {
    /// What should become of the case: what the rulings say, unless the case tests something that
    /// the reference does not know, such as a new flag. Then its own expectation decides.
    pub fn intended(&self) -> &Intended {
        self.intended.get_or_init(|| {
            let intended = Intended::of(&self.case.input);
            // Verdicts decide this and expectations do not, so that bless cannot change it.
            let mut verdicts = self.case.expect.0.iter().rev();
            let new = verdicts
                .find(|(release, verdict)| is_beyond_reference(verdict, **release, &intended));
            match new.and_then(|(release, _)| self.expected.get(*release)) {
                Some(record) => intended.overruled_by(record),
                None => intended,
            }
        })
    }

    pub fn outcome(&self, release: Compiler) -> Option<&Outcome> {
        Some(&self.expected.get(release)?.outcome)
    }

    /// Fails unless each release that the case names has an expectation that meets its verdict.
    pub fn ensure_consistent(&self) -> Result<(), String> {
        for (&release, verdict) in &self.case.expect.0 {
            let outcome =
                self.outcome(release).ok_or(format!("it has no expectation for {release}"))?;
            let contradicts =
                |how| format!("the expectation for {release} contradicts `expect`: {how}");
            verdict.check(outcome, Omissions::Allowed).map_err(contradicts)?;
        }
        Ok(())
    }

    /// `None` if the newest DXC and clang both reject it, or both give it the same meaning.
    pub fn why_not_portable(&self) -> Option<NotPortable> {
        let supported = |family: Family| {
            self.outcome(family.newest()).filter(|outcome| outcome.status != Status::Unsupported)
        };
        match supported(Family::Dxc).zip(supported(Family::Clang)) {
            None => Some(NotPortable::OneCompiler),
            Some((dxc, clang)) if dxc.undefined || clang.undefined || !dxc.agrees_with(clang) => {
                Some(NotPortable::Disagreement)
            }
            Some(_) => None,
        }
    }
}

/// Whether the verdict is neither what the reference says that `release` does, nor what is
/// intended.
fn is_beyond_reference(verdict: &Verdict, release: Compiler, intended: &Intended) -> bool {
    intended.modelled(release).is_some_and(|modelled| !verdict.has_result_of(modelled))
        && !intended.allowed_outcomes().any(|allowed| verdict.has_result_of(&allowed))
}

named_enum! {
    /// Why `--as portable` leaves a case out.
    pub enum NotPortable {
        Disagreement => "DXC and clang do not agree",
        /// It checks bindings, or has a version or a context that one of them lacks.
        OneCompiler => "only one of DXC and clang can be tested",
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
    let Some(mut expected) = entry.load_expectation().map_err(malformed)? else {
        return Err(inconsistent("the expectation is missing"));
    };
    drop_unknown_back_end(&mut expected, &case.input);
    for &release in releases {
        if case.expect.get(release).is_some() && expected.get(release).is_none() {
            return Err(inconsistent(&format!("the entry for {release} is missing")));
        }
    }
    Ok(LoadedCase { case, expected, intended: OnceLock::new() })
}

/// Every case with its name. It fails if any cannot be loaded, and reports each of those.
#[cfg(feature = "cli")]
pub fn load_all<'a>(
    corpus: &Corpus,
    entries: impl IntoIterator<Item = &'a CaseFiles>,
) -> anyhow::Result<Vec<(&'a str, LoadedCase)>> {
    use crate::support::{exit, parallel};

    let (mut cases, mut errors) = (Vec::new(), Vec::new());
    for (entry, loaded) in parallel::map(entries, |entry| (entry, load(corpus, entry, &[]))) {
        match loaded {
            Ok(loaded) => cases.push((entry.name.as_str(), loaded)),
            Err(error) => errors.push(anyhow::anyhow!(error.message)),
        }
    }
    exit::fail_with_all(errors)?;
    Ok(cases)
}
