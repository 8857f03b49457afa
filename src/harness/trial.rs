//! Runs one case as a test, for [`crate::conformance`].

use libtest_mimic::{Completion, Failed};

use super::corpus::Corpus;
use super::grade::{self, failures};
use super::judge::Level;
use super::load::load;
use super::results::Grade;
use super::run;
use super::subjects::Subject;
use crate::support::progress::Silent;

/// The test is ignored if none of the subjects can be given the case.
pub fn run_trial(
    corpus: &Corpus,
    name: &str,
    subjects: &[(Subject, Level)],
) -> Result<Completion, Failed> {
    let entry = corpus.get(name).ok_or("the case is not in the corpus")?;
    let mut completion = Completion::ignored_with("no parser was given");
    for (subject, level) in subjects {
        let mut reason_to_ignore = None;
        if subject.is_portable && load(corpus, entry, &[]).is_ok_and(|case| !case.is_portable()) {
            reason_to_ignore = Some("DXC and clang do not agree on it".to_owned());
        } else {
            let options = grade::Options { level: *level, details_for_all: false };
            let subjects = std::slice::from_ref(subject);
            for result in run::run(corpus, &[entry], subjects, options, &Silent)?.results {
                if result.status == Grade::Failed {
                    let bless = (!subject.is_external).then_some("cargo xtask bless");
                    return Err(failures::failure(&result, bless).into());
                }
                reason_to_ignore = result.reason;
            }
        }
        completion = match (completion, reason_to_ignore) {
            (Completion::Ignored { .. }, Some(reason)) => Completion::ignored_with(reason),
            _ => Completion::Completed,
        };
    }
    Ok(completion)
}
