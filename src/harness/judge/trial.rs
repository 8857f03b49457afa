//! Runs the cases as tests, for [`crate::conformance`].

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;

use anyhow::Result;
use libtest_mimic::{Completion, Failed};

use super::grade::{self, failures};
use super::results::{CaseResult, Grade, by_status, passes_by_status};
use super::run;
use crate::harness::cases::corpus::{CaseFiles, Corpus};
use crate::harness::cases::load::{LoadedCase, load};
use crate::harness::subjects::{Level, Standard, Subject};
use crate::support::parallel;
use crate::support::progress::Silent;
use crate::support::text::counted;

/// How many causes of failure are shown in full. The rest get a line or two each.
const MAX_FULL_FAILURES: usize = 3;

/// The built-in corpus and the parsers. Each case runs once, when it is first asked for.
pub struct Suite {
    corpus: Corpus,
    subjects: Vec<(Subject, Level)>,
    results: BTreeMap<String, OnceLock<CaseResult>>,
}

impl Suite {
    pub fn new(subjects: Vec<(Subject, Level)>) -> Result<Self> {
        let corpus = Corpus::built_in()?;
        let results = corpus.entries().map(|entry| (entry.name.clone(), OnceLock::new())).collect();
        Ok(Self { corpus, subjects, results })
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.results.keys()
    }

    /// The test is ignored if none of the subjects can be given the case.
    pub fn run_trial(&self, name: &str) -> Result<Completion, Failed> {
        let result = self.result(name).ok_or("the case is not in the corpus")?;
        match result.status {
            Grade::Passed => Ok(Completion::Completed),
            Grade::Failed | Grade::Known => {
                Err(failures::failure(result, self.bless([result])).into())
            }
            Grade::Excused | Grade::Skipped => Ok(Completion::ignored_with(
                result.reason.as_deref().unwrap_or("no parser was given"),
            )),
        }
    }

    /// The failures among these cases by cause, if there are too many to read one by one.
    pub fn summary_of_failures(&self, names: &[&str]) -> Option<String> {
        // A panic is left for that case's own test to report.
        let run = |name: &&str| catch_unwind(AssertUnwindSafe(|| self.result(name))).ok();
        let results: Vec<_> = parallel::map(names, run).into_iter().collect::<Option<_>>()?;
        let failed: Vec<_> =
            results.iter().flatten().copied().filter(|it| it.status == Grade::Failed).collect();
        if failed.len() <= MAX_FULL_FAILURES {
            return None;
        }
        let bless = self.bless(failed.iter().copied());
        let groups = failures::grouped(failed.iter().copied(), bless, MAX_FULL_FAILURES);
        let passes = passes_by_status(&by_status(results.iter().flatten().copied()));
        let count = failed.len();
        let total = counted(names.len(), "case");
        Some(format!(
            "{groups}{passes}\ntest result: FAILED. {count} failed of {total}. Name a case to see it in full."
        ))
    }

    /// The bless command to suggest, if bless would record all these failures. One that it would
    /// refuse points to a bug in the reference, which probably causes the others too.
    fn bless<'a>(&self, failed: impl IntoIterator<Item = &'a CaseResult>) -> Option<&'static str> {
        let is_reference = self.subjects.iter().all(|(subject, _)| !subject.is_external);
        (is_reference && failed.into_iter().all(|it| it.is_blessable))
            .then_some("cargo xtask bless")
    }

    fn result(&self, name: &str) -> Option<&CaseResult> {
        let entry = self.corpus.get(name)?;
        Some(self.results.get(name)?.get_or_init(|| self.run(entry)))
    }

    /// The first failure of any subject, or else a pass of any.
    fn run(&self, entry: &CaseFiles) -> CaseResult {
        let releases: Vec<_> =
            self.subjects.iter().map(|(subject, _)| subject.held_to(subject.release())).collect();
        let case = match load(&self.corpus, entry, &releases) {
            Ok(case) => case,
            Err(error) => return run::load_failure(entry, error),
        };
        let results =
            self.subjects.iter().map(|(subject, level)| run_on(entry, &case, subject, *level));
        let rank = |result: &CaseResult| match result.status {
            Grade::Failed => 0,
            Grade::Passed => 1,
            Grade::Known | Grade::Excused | Grade::Skipped => 2,
        };
        results.min_by_key(rank).unwrap_or_else(|| skipped(None))
    }
}

fn run_on(entry: &CaseFiles, case: &LoadedCase, subject: &Subject, level: Level) -> CaseResult {
    if subject.standard == Standard::Portable
        && let Some(why) = case.why_not_portable()
    {
        return skipped(Some(format!("{why} on it")));
    }
    let job = |_: &(), release| grade::job(case, subject, release);
    match subject.run_all_releases(&[()], &Silent, job) {
        Ok(mut responses) => {
            let options = grade::Options { level, details_for_all: false };
            grade::grade(entry, case, responses.remove(0), subject, options)
        }
        Err(error) => CaseResult { reason: Some(error.to_string()), ..CaseResult::default() },
    }
}

fn skipped(reason: Option<String>) -> CaseResult {
    CaseResult { status: Grade::Skipped, reason, ..CaseResult::default() }
}
