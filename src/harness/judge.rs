//! Compares an outcome with the expected one, at each level of strictness.

use std::collections::BTreeSet;

use super::case::without_spans;
use super::subjects::is_macro_backtrace;
use crate::signature::Signature;
use crate::{Outcome, Status};

named_enum! {
    /// How closely outcomes are compared.
    #[derive(Default)]
    pub enum Level {
        /// Only the status.
        Verdict => "verdict",
        /// Also what an accepted signature means.
        Meaning => "meaning",
        /// Everything observable.
        #[default]
        Exact => "exact",
    }
}

impl Level {
    pub(super) fn compared_part(self, outcome: &Outcome) -> Outcome {
        let status_only = Outcome::new(outcome.status, Vec::new());
        match self {
            Self::Verdict => status_only,
            Self::Meaning => {
                let signature = outcome.signature.as_ref().map(Signature::without_implied_flags);
                Outcome { signature, ..status_only }
            }
            Self::Exact => outcome.clone(),
        }
    }
}

named_enum! {
    /// A part of an outcome that an external program need not report.
    pub enum OptionalField {
        Codes => "codes",
        Ids => "ids",
        Blobs => "blobs",
    }
}

/// Whether an outcome may leave out an [`OptionalField`] that is expected.
#[derive(Clone, Copy, PartialEq)]
pub enum Omissions {
    Allowed,
    Forbidden,
}

pub struct Judgement {
    /// How the outcomes differ, if they do.
    pub difference: Option<String>,
    /// Expected, but not reported. These neither pass nor fail.
    pub not_observed: BTreeSet<OptionalField>,
    /// The implementation rejects an input that the modelled compiler drops, hangs or crashes on.
    pub fixes_known_bug: bool,
    /// The two outcomes as they were compared.
    pub expected: Outcome,
    pub actual: Outcome,
}

pub fn judge(expected: &Outcome, actual: Outcome, level: Level, omissions: Omissions) -> Judgement {
    let (mut expected, mut actual) = (expected.clone(), without_spans(actual));
    // An expectation that rootsig 0.1.0 blessed from a real clang may have these notes.
    expected.diagnostics.retain(|diagnostic| !is_macro_backtrace(diagnostic));
    let mut not_observed = remove_one_sided_fields(&mut expected, &mut actual, omissions);
    if level != Level::Exact {
        not_observed.clear();
    }
    let is_bug = matches!(expected.status, Status::Dropped | Status::Hung | Status::Crashed);
    let fixes_known_bug = is_bug && actual.status == Status::Rejected;
    let difference = if fixes_known_bug {
        (level == Level::Exact)
            .then(|| format!("fixes a known bug: the status is rejected, not {}", expected.status))
    } else {
        difference(&expected, &actual, level)
    };
    Judgement { difference, not_observed, fixes_known_bug, expected, actual }
}

/// Removes the optional fields that only one side has, and returns those that `actual` left out.
/// The expectation lacks them if it was blessed from a real compiler.
fn remove_one_sided_fields(
    expected: &mut Outcome,
    actual: &mut Outcome,
    omissions: Omissions,
) -> BTreeSet<OptionalField> {
    /// Returns whether it removed the expected value.
    fn remove<T>(expected: &mut Option<T>, actual: &mut Option<T>, omissions: Omissions) -> bool {
        if expected.is_none() {
            *actual = None;
        }
        omissions == Omissions::Allowed && actual.is_none() && expected.take().is_some()
    }

    let mut omitted = BTreeSet::new();
    for (expected, actual) in expected.diagnostics.iter_mut().zip(&mut actual.diagnostics) {
        if remove(&mut expected.code, &mut actual.code, omissions) {
            omitted.insert(OptionalField::Codes);
        }
        if remove(&mut expected.id, &mut actual.id, omissions) {
            omitted.insert(OptionalField::Ids);
        }
    }
    if expected.status == actual.status && remove(&mut expected.blob, &mut actual.blob, omissions) {
        omitted.insert(OptionalField::Blobs);
    }
    omitted
}

fn difference(expected: &Outcome, actual: &Outcome, level: Level) -> Option<String> {
    if actual.status != expected.status {
        return Some(format!("the status is {}, not {}", actual.status, expected.status));
    }
    let checks: &[_] = match level {
        Level::Verdict => &[],
        Level::Meaning => &[(
            expected.signature.is_some() && !expected.agrees_with(actual),
            "the signature has a different meaning",
        )],
        Level::Exact => &[
            (expected.diagnostics != actual.diagnostics, "the diagnostics differ"),
            (expected.signature != actual.signature, "the decoded fields differ"),
            (expected.blob != actual.blob, "the blob differs"),
            (expected.undefined != actual.undefined, "only one of the two is undefined"),
        ],
    };
    checks.iter().find(|(differs, _)| *differs).map(|(_, how)| (*how).into())
}
