//! The whole corpus in memory, with where each modelled release misses what is intended.

use super::corpus::{CaseFiles, Corpus};
use super::load::{LoadedCase, load};
use crate::Compiler;
use crate::harness::rulings::Miss;
use crate::support::parallel;

pub struct SurveyedCase {
    pub name: String,
    pub loaded: LoadedCase,
    pub misses: Vec<(Compiler, Miss)>,
}

/// The smallest input comes first. A case that cannot be loaded is left out, since a run reports it.
pub fn survey(corpus: &Corpus) -> Vec<SurveyedCase> {
    let survey_case = |entry: &CaseFiles| {
        let loaded = load(corpus, entry, &[]).ok()?;
        let misses = loaded.intended().known_misses().collect();
        Some(SurveyedCase { name: entry.name.clone(), loaded, misses })
    };
    let mut cases: Vec<_> =
        parallel::map(corpus.entries(), survey_case).into_iter().flatten().collect();
    cases.sort_by_key(|case| case.loaded.case.input.text().len());
    cases
}

/// The project's own corpus, loaded once for all the tests of this process.
#[cfg(test)]
pub fn built_in() -> &'static [SurveyedCase] {
    static CASES: std::sync::OnceLock<Vec<SurveyedCase>> = std::sync::OnceLock::new();
    CASES.get_or_init(|| survey(&Corpus::built_in().unwrap()))
}
