//! Runs the cases as tests, for [`crate::conformance`].

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;

use libtest_mimic::{Completion, Failed};

use super::grade::{self, failures};
use super::results::{CaseResult, Grade};
use super::run;
use crate::harness::cases::corpus::Corpus;
use crate::harness::cases::load::load;
use crate::harness::subjects::{Level, Standard, Subject};
use crate::support::parallel;
use crate::support::progress::Silent;
use crate::support::text::counted;

/// Further causes get a line or two each.
const MAX_FULL_FAILURES: usize = 3;

/// The built-in corpus and the parsers. Each case runs once, when it is first asked for.
pub struct Suite {
    corpus: Corpus,
    subjects: Vec<(Subject, Level)>,
    results: BTreeMap<String, OnceLock<CaseResult>>,
}

impl Suite {
    pub fn new(subjects: Vec<(Subject, Level)>) -> Self {
        let corpus = Corpus::built_in();
        let results = corpus.entries().map(|entry| (entry.name.clone(), OnceLock::new())).collect();
        Self { corpus, subjects, results }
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
            results.into_iter().flatten().filter(|it| it.status == Grade::Failed).collect();
        (failed.len() > MAX_FULL_FAILURES).then(|| {
            let groups = failures::grouped(failed.clone(), self.bless(failed.clone()), MAX_FULL_FAILURES);
            let (count, total) = (failed.len(), counted(names.len(), "case"));
            format!("{groups}test result: FAILED. {count} failed of {total}. Name a case to see it in full.")
        })
    }

    /// One fault in the reference has many effects. If bless would refuse any, it helps with none.
    fn bless<'a>(&self, failed: impl IntoIterator<Item = &'a CaseResult>) -> Option<&'static str> {
        let is_reference = self.subjects.iter().all(|(subject, _)| !subject.is_external);
        (is_reference && failed.into_iter().all(|it| it.is_blessable))
            .then_some("cargo xtask bless")
    }

    /// The first failure of any subject, or else a pass of any.
    fn result(&self, name: &str) -> Option<&CaseResult> {
        let entry = self.corpus.get(name)?;
        let skipped =
            |reason| CaseResult { status: Grade::Skipped, reason, ..CaseResult::default() };
        let run = |(subject, level): &(Subject, Level)| {
            if subject.standard == Standard::Portable
                && let Some(why) =
                    load(&self.corpus, entry, &[]).ok().and_then(|it| it.why_not_portable())
            {
                return skipped(Some(format!("{why} on it")));
            }
            let options = grade::Options { level: *level, details_for_all: false };
            let subjects = std::slice::from_ref(subject);
            match run::run(&self.corpus, &[entry], subjects, options, &Silent) {
                Ok(mut results) => results.results.remove(0),
                Err(error) => {
                    CaseResult { reason: Some(error.to_string()), ..CaseResult::default() }
                }
            }
        };
        Some(self.results.get(name)?.get_or_init(|| {
            let rank = |it: &CaseResult| (it.status != Grade::Failed, it.status != Grade::Passed);
            self.subjects.iter().map(run).min_by_key(rank).unwrap_or(skipped(None))
        }))
    }
}
