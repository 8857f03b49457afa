//! What changed between two JSON reports, as Markdown for a pull request.

use std::collections::BTreeMap;

use crate::harness::results::{CaseResult, Grade, Results};
use crate::support::markdown::code;
use crate::support::text::shortened;

named_enum! {
    enum Change {
        Broken => "Broken",
        Fixed => "Fixed",
        FailsDifferently => "Failing differently",
        NoLongerCompared => "No longer compared",
        NewlyCompared => "New and passing",
    }
}

/// The Markdown, and whether any case broke.
pub fn render(old: &Results, new: &Results) -> (String, bool) {
    // Two reports of one implementation each are compared whatever it is called.
    let by_name = old.implementations.len() > 1 || new.implementations.len() > 1;
    let mut pairs: BTreeMap<_, [Option<&CaseResult>; 2]> = BTreeMap::new();
    for (side, results) in [old, new].into_iter().enumerate() {
        for result in &results.results {
            let key = (&result.case, by_name.then_some(&result.implementation));
            pairs.entry(key).or_default()[side] = Some(result);
        }
    }
    let mut changes: BTreeMap<Change, Vec<String>> = BTreeMap::new();
    for ((case, implementation), [old, new]) in pairs {
        let Some(change) = change(old, new) else { continue };
        let mut line = format!("- {}", code(case));
        line.extend(implementation.map(|name| format!(" on {}", code(name))));
        line.extend(
            new.and_then(|it| it.reason.as_deref())
                .map(|it| format!(": {}", code(&shortened(it, 200)))),
        );
        changes.entry(change).or_default().push(line);
    }

    let count = |change| changes.get(&change).map_or(0, Vec::len);
    let mut page = format!(
        "## Root signature conformance: {} fixed, {} broken\n\n",
        count(Change::Fixed),
        count(Change::Broken)
    );
    for (label, results) in [("Before", old), ("After", new)] {
        let names: Vec<_> =
            results.implementations.iter().map(|it| code(&it.description)).collect();
        let (passed, compared) = (results.summary.passed, results.summary.compared());
        page += &format!(
            "- {label}: {passed} of {compared} pass at level {}, for {}\n",
            results.level,
            names.join(", ")
        );
    }
    for (change, lines) in &changes {
        page += &format!("\n### {change} ({})\n\n{}\n", lines.len(), lines.join("\n"));
    }
    (page, count(Change::Broken) > 0)
}

fn change(old: Option<&CaseResult>, new: Option<&CaseResult>) -> Option<Change> {
    let passes = |result: Option<&CaseResult>| match result?.status {
        Grade::Passed => Some(true),
        Grade::Failed | Grade::Known => Some(false),
        Grade::Excused | Grade::Skipped => None,
    };
    let actual = |result: Option<&CaseResult>| result?.details.as_ref()?.actual.clone();
    match (passes(old), passes(new)) {
        (Some(false), Some(true)) => Some(Change::Fixed),
        (Some(true) | None, Some(false)) => Some(Change::Broken),
        (Some(false), Some(false)) => {
            (actual(old) != actual(new)).then_some(Change::FailsDifferently)
        }
        (Some(_), None) => Some(Change::NoLongerCompared),
        (None, Some(true)) => Some(Change::NewlyCompared),
        (Some(true), Some(true)) | (None, None) => None,
    }
}
