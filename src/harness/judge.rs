//! Whether an outcome is the expected one, at each level of strictness.

use std::collections::BTreeSet;

use crate::signature::Signature;
use crate::{Outcome, Status};

named_enum! {
    /// How closely outcomes are compared.
    #[derive(Default)]
    pub enum Level {
        /// Accept or reject alone.
        Verdict => "verdict",
        /// Also what an accepted signature means.
        Meaning => "meaning",
        /// Everything observable.
        #[default]
        Exact => "exact",
    }
}

impl Level {
    /// The part of an outcome that this level looks at.
    pub fn view(self, outcome: &Outcome) -> Outcome {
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
    /// A part of an outcome that a real compiler or another program may not show.
    pub enum OptionalField {
        Codes => "codes",
        Ids => "ids",
        Blobs => "blobs",
    }
}

pub struct Judgement {
    /// How the two differ, if they do.
    pub difference: Option<String>,
    /// What only one side has. It neither passes nor fails.
    pub unobserved: BTreeSet<OptionalField>,
    /// It cleanly rejects what the modelled compiler drops, hangs or crashes on.
    pub fixes_known_bug: bool,
    /// The two outcomes as they were compared.
    pub expected: Outcome,
    pub actual: Outcome,
}

/// Only a live implementation may leave details out. The reference is held to all that is expected.
pub fn judge(expected: &Outcome, actual: Outcome, level: Level, is_external: bool) -> Judgement {
    let (mut expected, mut actual) = (expected.clone(), super::case::as_stored(actual));
    let mut unobserved = BTreeSet::new();
    for (wanted, found) in expected.diagnostics.iter_mut().zip(&mut actual.diagnostics) {
        unobserved.extend(
            align(&mut wanted.code, &mut found.code, is_external).then_some(OptionalField::Codes),
        );
        unobserved.extend(
            align(&mut wanted.id, &mut found.id, is_external).then_some(OptionalField::Ids),
        );
    }
    if expected.status == actual.status {
        unobserved.extend(
            align(&mut expected.blob, &mut actual.blob, is_external)
                .then_some(OptionalField::Blobs),
        );
    }
    if level != Level::Exact {
        unobserved.clear();
    }

    let is_bug = matches!(expected.status, Status::Dropped | Status::Hung | Status::Crashed);
    let fixes_known_bug = is_bug && actual.status == Status::Rejected;
    let difference = match level {
        Level::Exact if fixes_known_bug => {
            Some(format!("fixes a known bug: the status is rejected, not {}", expected.status))
        }
        _ if fixes_known_bug => None,
        _ if actual.status != expected.status => {
            Some(format!("the status is {}, not {}", actual.status, expected.status))
        }
        Level::Verdict => None,
        Level::Meaning => (expected.signature.is_some() && !expected.agrees_with(&actual))
            .then(|| "the signature has another meaning".into()),
        Level::Exact => exact_difference(&expected, &actual).map(Into::into),
    };
    Judgement { difference, unobserved, fixes_known_bug, expected, actual }
}

/// Takes a detail out of the comparison where one side lacks it, and says if it was expected. An
/// expectation that was blessed from a real compiler lacks what that compiler does not show.
fn align<T>(expected: &mut Option<T>, actual: &mut Option<T>, may_be_unobserved: bool) -> bool {
    if expected.is_none() {
        *actual = None;
    }
    may_be_unobserved && actual.is_none() && expected.take().is_some()
}

fn exact_difference(expected: &Outcome, actual: &Outcome) -> Option<&'static str> {
    [
        (expected.diagnostics != actual.diagnostics, "the diagnostics differ"),
        (expected.signature != actual.signature, "the decoded fields differ"),
        (expected.blob != actual.blob, "the blob differs"),
        (expected.undefined != actual.undefined, "only one of the two is undefined"),
    ]
    .into_iter()
    .find_map(|(differs, how)| differs.then_some(how))
}
