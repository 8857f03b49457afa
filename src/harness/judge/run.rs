//! The runner: loads the cases, runs them on each implementation, and grades the responses.

use anyhow::Result;

use super::grade::{self, grade};
use super::results::{CaseResult, Grade, Results};
use crate::harness::cases::corpus::{CaseFiles, Corpus};
use crate::harness::cases::load::{Defect, LoadError, load};
use crate::harness::subjects::Subject;
use crate::support::parallel;
use crate::support::progress::Progress;

/// Cases are loaded this many at a time, so that memory does not grow with the corpus.
pub const BLOCK_SIZE: usize = 2048;

pub fn run(
    corpus: &Corpus,
    entries: &[&CaseFiles],
    subjects: &[Subject],
    options: grade::Options,
    progress: &dyn Progress,
) -> Result<Results> {
    let mut results = Results::new(options.level);
    for subject in subjects {
        let graded = subject.with_progress(progress, entries.len(), |progress| {
            let run = |block| run_block(corpus, block, subject, options, progress);
            entries.chunks(BLOCK_SIZE).map(run).collect::<Result<Vec<_>>>()
        })?;
        results.add(subject, graded.into_iter().flatten());
    }
    Ok(results)
}

fn run_block(
    corpus: &Corpus,
    block: &[&CaseFiles],
    subject: &Subject,
    options: grade::Options,
    progress: &dyn Progress,
) -> Result<Vec<CaseResult>> {
    let expected: Vec<_> = subject.releases.iter().map(|it| subject.held_to(*it)).collect();
    let cases = parallel::map(block, |entry| load(corpus, entry, &expected));
    let responses = subject.run_all_releases(&cases, progress, |case, release| {
        grade::job(case.as_ref().ok()?, subject, release)
    })?;
    Ok(parallel::map(
        block.iter().zip(cases).zip(responses),
        |((entry, case), responses)| match case {
            Ok(case) => grade(entry, &case, responses, subject, options),
            Err(error) => load_failure(entry, error),
        },
    ))
}

pub fn load_failure(entry: &CaseFiles, error: LoadError) -> CaseResult {
    CaseResult {
        case: entry.name.clone(),
        status: Grade::Failed,
        reason: Some(error.message),
        defect: Some(error.defect),
        is_blessable: error.defect == Defect::Inconsistent,
        ..CaseResult::default()
    }
}
