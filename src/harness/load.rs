//! Loads a case together with its expectation, and checks that the pair is complete.

use super::case::{Case, Expectation};
use super::corpus::{Corpus, Entry};
use super::results::Defect;
use crate::Compiler;
use crate::support::files;

pub struct LoadedCase {
    pub case: Case,
    pub expected: Expectation,
}

pub struct LoadError {
    pub defect: Defect,
    pub message: String,
}

/// The expectation must cover each of `releases` that the case has a verdict for.
pub fn load(
    corpus: &Corpus,
    entry: &Entry,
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
