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
    /// `observed` parsed, if that was possible.
    #[serde(skip)]
    pub answer: Option<Answer>,
}

impl KnownFailure {
    /// The lines of `observed` that have a comment. They are inside a YAML string, so the code that
    /// carries comments over to a rewritten file does not see them.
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

/// `actual` without the optional fields that `stored` lacks. As in an expectation, a missing field
/// matches anything.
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
        if stored.id.is_none() {
            actual.id = None;
        }
        if stored.code.is_none() {
            actual.code = None;
        }
        if stored.ranges.is_none() {
            actual.ranges = None;
        }
        if stored.at.is_none() {
            actual.at = None;
            actual.written_at = None;
        }
    }
}
