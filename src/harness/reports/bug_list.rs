//! The known bugs that a run shows, in the order in which a maintainer should take them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::harness::judge::results::{CaseResult, Details, Grade};
use crate::harness::rulings::{Harm, IntendedStatus, Ruling};

pub struct OpenBug<'a> {
    pub ruling: &'static Ruling,
    /// The worst harm in any of its cases.
    pub harm: Harm,
    pub count: usize,
    /// The baseline accepts all its cases.
    pub is_in_baseline: bool,
    /// The case that the ruling names, or else the smallest with the worst harm. A valid input is preferred.
    pub example: &'a CaseResult,
    pub details: &'a Details,
}

impl OpenBug<'_> {
    /// What the implementation does wrong, as a phrase that follows its name.
    pub fn title(&self) -> &str {
        self.example.cause.as_deref().unwrap_or_default().trim_start_matches("it ")
    }
}

/// Whether a result under `--as spec` is on the list, and so needs no report of its own.
pub fn has(result: &CaseResult) -> bool {
    matches!(result.status, Grade::Failed | Grade::Known)
        && result.bug.is_some()
        && result.defect.is_none()
}

/// The bugs of one implementation under `--as spec`, worst first. Those in a baseline are listed too.
pub fn of<'a>(results: impl IntoIterator<Item = &'a CaseResult>) -> Vec<OpenBug<'a>> {
    let mut by_id: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for result in results.into_iter().filter(|result| has(result)) {
        by_id.entry(&result.bug).or_default().push(result);
    }
    let bug = |cases: Vec<&'a CaseResult>| {
        let size =
            |result: &CaseResult| result.details.as_ref().map(|details| details.source.len());
        let ruling = Ruling::named(cases.first()?.bug.as_ref()?).ok()?;
        let harm = cases.iter().filter_map(|result| result.harm).min()?;
        let example = *cases.iter().min_by_key(|result| {
            let is_invalid = result.should_be != Some(IntendedStatus::Accepted);
            (!ruling.leads_with(&result.case), result.harm, is_invalid, size(result))
        })?;
        let details = example.details.as_ref()?;
        let is_in_baseline = cases.iter().all(|result| result.status == Grade::Known);
        Some(OpenBug { ruling, harm, count: cases.len(), is_in_baseline, example, details })
    };
    let mut bugs: Vec<_> = by_id.into_values().filter_map(bug).collect();
    bugs.sort_by_key(|bug| (bug.harm, Reverse(bug.count)));
    bugs
}
