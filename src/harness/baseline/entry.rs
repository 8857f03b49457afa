//! One entry of a baseline, and whether a failure is the one that it records.

use serde::{Deserialize, Serialize};

use crate::harness::judge::answer::Answer;
use crate::harness::subjects::record::Record;
use crate::support::yaml::comments;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KnownFailure {
    pub case: String,
    pub implementation: String,
    /// Written by the user: a reason, or a link to a bug.
    #[serde(default)]
    pub note: String,
    /// An [`Answer`] as YAML. It stays text, so that an update keeps even what cannot be read.
    pub observed: String,
    /// The same, if it has been read.
    #[serde(skip)]
    pub answer: Option<Answer>,
}

impl KnownFailure {
    /// The lines of `observed` that have a comment. To the file they are text, so it does not keep them.
    pub fn comments_in_observed(&self) -> Vec<String> {
        let lines = comments::lines(&self.observed).unwrap_or_default();
        let commented = lines.iter().filter(|line| !line.comment.is_empty());
        commented.map(|line| [line.content, line.comment].concat().trim().to_owned()).collect()
    }

    pub fn matches(&self, actual: &Answer) -> bool {
        // An editor may strip the file's final newline, which is part of its last entry.
        if actual.to_yaml().trim_end() == self.observed.trim_end() {
            return true;
        }
        let Some(stored) = &self.answer else { return false };
        recorded_part(actual.clone(), stored).to_yaml() == stored.to_yaml()
    }
}

/// Like an expectation, an entry says nothing of the optional fields that it does not have.
fn recorded_part(mut actual: Answer, stored: &Answer) -> Answer {
    match (&mut actual, stored) {
        (Answer::Outcome(actual), Answer::Outcome(stored)) => remove_unrecorded(actual, stored),
        (Answer::ByRelease(actual), Answer::ByRelease(stored)) => {
            for (release, actual) in &mut actual.0 {
                if let Some(stored) = stored.get(*release) {
                    remove_unrecorded(actual, stored);
                }
            }
        }
        _ => {}
    }
    actual
}

fn remove_unrecorded(actual: &mut Record, stored: &Record) {
    if stored.warnings.is_none() {
        actual.warnings = None;
    }
    if stored.outcome.back_end.is_none() {
        actual.outcome.back_end = None;
    }
    for (actual, stored) in actual.outcome.diagnostics.iter_mut().zip(&stored.outcome.diagnostics) {
        actual.id.take_if(|_| stored.id.is_none());
        actual.code.take_if(|_| stored.code.is_none());
        actual.ranges.take_if(|_| stored.ranges.is_none());
        if stored.at.is_none() {
            (actual.at, actual.written_at) = (None, None);
        }
    }
}
