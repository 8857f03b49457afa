//! Compares an outcome with the expected one, at each level of strictness.

use std::collections::BTreeSet;

use crate::harness::subjects::record::Record;
use crate::harness::subjects::{Level, Omissions};
use crate::{Diagnostic, Outcome};

named_enum! {
    /// A part of an outcome that an external program need not report.
    pub enum OptionalField {
        Codes => "codes",
        Ids => "ids",
        /// The line and the column of a diagnostic.
        Locations => "locations",
        /// What clang underlines.
        Ranges => "highlighted ranges",
        /// The compiler refused the rest of the shader, so it was given the signature alone.
        RestOfShader => "other parts of the shader",
        Blobs => "blobs",
        /// What clang's back end does.
        BackEnd => "back-end results",
        /// One record has warnings, and the other does not say whether there were any.
        Warnings => "warnings",
        /// Some builds of dxc reject an input and fail to print the message.
        Messages => "messages",
        /// A pattern of `--messages` does not capture all that the table's words quote.
        Facts => "facts in reworded messages",
        /// dxc.exe prints in its console's code page, which garbles these characters.
        NonAscii => "non-ASCII characters",
    }
}

pub struct Judgement {
    /// How the outcomes differ, if they do.
    pub difference: Option<String>,
    /// Expected, but not reported. These neither pass nor fail.
    pub not_observed: BTreeSet<OptionalField>,
    /// The two records, without what only one of them has.
    pub expected: Record,
    pub actual: Record,
}

impl Judgement {
    /// `not_observed`, and [`OptionalField::RestOfShader`] if that was left out. Unlike the other
    /// fields, it counts at every level and under every standard.
    pub fn all_not_observed(&self) -> impl Iterator<Item = OptionalField> {
        let rest = self.actual.is_of_signature_alone.then_some(OptionalField::RestOfShader);
        self.not_observed.iter().copied().chain(rest)
    }
}

/// Compares the parts that `level` covers and that both records have.
pub fn judge(
    expected: &Record,
    mut actual: Record,
    level: Level,
    omissions: Omissions,
) -> Judgement {
    let mut expected = expected.clone();
    expected.is_of_signature_alone = actual.is_of_signature_alone;
    let mut not_observed =
        remove_one_sided_fields(&mut expected.outcome, &mut actual.outcome, omissions);
    if expected.warnings.is_some() != actual.warnings.is_some() {
        let uncompared = expected.warnings.take().or(actual.warnings.take()).unwrap_or_default();
        if !uncompared.is_empty() {
            not_observed.insert(OptionalField::Warnings);
        }
    }
    if level != Level::Exact {
        not_observed.clear();
    }
    Judgement { difference: difference(&expected, &actual, level), not_observed, expected, actual }
}

/// Removes the optional fields that only one side has, and returns those that `actual` left out.
/// The expectation lacks them if it was blessed from a real compiler.
fn remove_one_sided_fields(
    expected: &mut Outcome,
    actual: &mut Outcome,
    omissions: Omissions,
) -> BTreeSet<OptionalField> {
    let mut omitted = BTreeSet::new();
    let (wanted, given) = (&mut expected.diagnostics, &mut actual.diagnostics);
    if remove_locations(wanted, given, omissions) {
        omitted.insert(OptionalField::Locations);
    }
    if remove_ranges(wanted, given, omissions) {
        omitted.insert(OptionalField::Ranges);
    }
    if remove_from_each(wanted, given, |it| &mut it.code, omissions) {
        omitted.insert(OptionalField::Codes);
    }
    if remove_from_each(wanted, given, |it| &mut it.id, omissions) {
        omitted.insert(OptionalField::Ids);
    }
    if expected.status != actual.status {
        return omitted;
    }

    // An expectation that was blessed without the back end must not seem to test it.
    let is_back_end_unrecorded = omissions == Omissions::Allowed
        && expected.blob.is_none()
        && expected.back_end.is_none()
        && actual.back_end.is_some();
    if actual.signature.is_some() && remove(&mut expected.blob, &mut actual.blob, omissions) {
        omitted.insert(OptionalField::Blobs);
    }
    if remove(&mut expected.back_end, &mut actual.back_end, omissions) || is_back_end_unrecorded {
        omitted.insert(OptionalField::BackEnd);
    }
    omitted
}

/// An expectation from before locations were stored must not seem to test them, so they count as not
/// observed whichever side lacks them.
fn remove_locations(
    expected: &mut [Diagnostic],
    actual: &mut [Diagnostic],
    omissions: Omissions,
) -> bool {
    let removed = remove_if_one_sided(expected, actual, |it| &mut it.at, omissions);
    for diagnostic in expected.iter_mut().chain(actual).filter(|it| it.at.is_none()) {
        diagnostic.written_at = None;
    }
    removed
}

/// Few diagnostics highlight anything, so ranges count as left out only if one of them does.
fn remove_ranges(
    expected: &mut [Diagnostic],
    actual: &mut [Diagnostic],
    omissions: Omissions,
) -> bool {
    let has_any = |diagnostic: &Diagnostic| {
        diagnostic.ranges.as_ref().is_some_and(|ranges| !ranges.is_empty())
    };
    let is_any_highlighted = expected.iter().chain(&*actual).any(has_any);
    remove_if_one_sided(expected, actual, |it| &mut it.ranges, omissions) && is_any_highlighted
}

/// Like [`remove_from_each`], but also returns true if only `actual` had the field.
fn remove_if_one_sided<T>(
    expected: &mut [Diagnostic],
    actual: &mut [Diagnostic],
    field: fn(&mut Diagnostic) -> &mut Option<T>,
    omissions: Omissions,
) -> bool {
    let mut pairs = expected.iter_mut().zip(actual.iter_mut());
    let is_unrecorded =
        pairs.any(|(wanted, given)| field(wanted).is_none() && field(given).is_some());
    remove_from_each(expected, actual, field, omissions) || is_unrecorded
}

/// Clears a value that only `actual` has and, if omissions are allowed, one that only `expected`
/// has. Returns whether it cleared the expected value.
fn remove<T>(expected: &mut Option<T>, actual: &mut Option<T>, omissions: Omissions) -> bool {
    if expected.is_none() {
        *actual = None;
    }
    omissions == Omissions::Allowed && actual.is_none() && expected.take().is_some()
}

/// As [`remove`], for one field of each diagnostic. If the implementation never gives the field,
/// it also goes from the expected diagnostics that have no partner, so that a diff can align them.
fn remove_from_each<T>(
    expected: &mut [Diagnostic],
    actual: &mut [Diagnostic],
    field: fn(&mut Diagnostic) -> &mut Option<T>,
    omissions: Omissions,
) -> bool {
    let is_never_given = !actual.is_empty() && actual.iter_mut().all(|it| field(it).is_none());
    let mut removed = false;
    for (index, expected) in expected.iter_mut().enumerate() {
        removed |= match actual.get_mut(index) {
            Some(actual) => remove(field(expected), field(actual), omissions),
            None => is_never_given && remove(field(expected), &mut None, omissions),
        };
    }
    removed
}

fn difference(expected: &Record, actual: &Record, level: Level) -> Option<String> {
    let warnings_differ = expected.warnings != actual.warnings;
    let meaning = |record| level.min(Level::Meaning).compared_part(record);
    let undecoded_differs =
        (expected.is_undecoded() || actual.is_undecoded()) && meaning(expected) != meaning(actual);
    let (expected, actual) = (&expected.outcome, &actual.outcome);
    if actual.status != expected.status {
        return Some(format!("the status is {}, not {}", actual.status, expected.status));
    }
    if undecoded_differs {
        return Some(
            "the signatures differ, and one has something that rootsig cannot decode".into(),
        );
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
            (expected.back_end != actual.back_end, "the back end's result differs"),
            (expected.undefined != actual.undefined, "only one of the two is undefined"),
            (warnings_differ, "the warnings differ"),
        ],
    };
    checks.iter().find(|(differs, _)| *differs).map(|(_, how)| (*how).into())
}
