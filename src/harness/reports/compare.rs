//! What changed between two JSON reports, as Markdown for a pull request.

use std::collections::BTreeMap;
use std::io::{self, Write};

use crate::harness::results::{CaseResult, Grade, Results};
use crate::harness::subjects::Fault;
use crate::support::exit::Conclusion;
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

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key<'a> {
    case: &'a str,
    /// `None` if each report has one implementation: those are compared whatever their names.
    implementation: Option<&'a str>,
}

#[derive(Default)]
struct Pair<'a> {
    old: Option<&'a CaseResult>,
    new: Option<&'a CaseResult>,
}

pub struct Comparison<'a> {
    old: &'a Results,
    new: &'a Results,
    /// The Markdown list items under each heading.
    changes: BTreeMap<Change, Vec<String>>,
}

impl<'a> Comparison<'a> {
    pub fn new(old: &'a Results, new: &'a Results) -> Self {
        let by_name = old.implementations.len() > 1 || new.implementations.len() > 1;
        let key = |result: &'a CaseResult| Key {
            case: &result.case,
            implementation: by_name.then_some(&result.implementation),
        };
        let mut pairs: BTreeMap<_, Pair<'_>> = BTreeMap::new();
        old.results.iter().for_each(|it| pairs.entry(key(it)).or_default().old = Some(it));
        new.results.iter().for_each(|it| pairs.entry(key(it)).or_default().new = Some(it));

        let mut changes: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (key, pair) in pairs {
            if let Some(change) = pair.change() {
                changes.entry(change).or_default().push(list_item(&key, pair.new));
            }
        }
        Self { old, new, changes }
    }

    pub fn conclusion(&self) -> Conclusion {
        Conclusion::success_if(self.count(Change::Broken) == 0)
    }

    fn count(&self, change: Change) -> usize {
        self.changes.get(&change).map_or(0, Vec::len)
    }

    pub fn write_markdown(&self, out: &mut dyn Write) -> io::Result<()> {
        let (fixed, broken) = (self.count(Change::Fixed), self.count(Change::Broken));
        writeln!(out, "## Root signature conformance: {fixed} fixed, {broken} broken\n")?;
        for (label, results) in [("Before", self.old), ("After", self.new)] {
            let Results { summary, level, implementations, .. } = results;
            let names: Vec<_> = implementations.iter().map(|it| code(&it.description)).collect();
            let (passed, compared, names) = (summary.passed, summary.compared(), names.join(", "));
            writeln!(out, "- {label}: {passed} of {compared} pass at level {level}, for {names}")?;
        }
        for (change, items) in &self.changes {
            writeln!(out, "\n### {change} ({})\n\n{}", items.len(), items.join("\n"))?;
        }
        Ok(())
    }
}

impl Pair<'_> {
    fn change(&self) -> Option<Change> {
        let passes = |result: Option<&CaseResult>| match result?.status {
            Grade::Passed => Some(true),
            Grade::Failed | Grade::Known => Some(false),
            Grade::Excused | Grade::Skipped => None,
        };
        let actual = |result: Option<&CaseResult>| {
            let actual = result?.details.as_ref()?.actual.as_deref()?;
            // The detail after a fault varies from run to run, and from release to release.
            let is_fault = result?.reason.as_deref()?.starts_with("it ");
            let without_detail = actual.split(": ").next().filter(|_| is_fault);
            Some(Fault::current_wording(without_detail.map_or(actual, str::trim_end)))
        };
        match (passes(self.old), passes(self.new)) {
            (Some(false), Some(true)) => Some(Change::Fixed),
            (Some(true) | None, Some(false)) => Some(Change::Broken),
            (Some(false), Some(false)) => {
                (actual(self.old) != actual(self.new)).then_some(Change::FailsDifferently)
            }
            (Some(_), None) => Some(Change::NoLongerCompared),
            (None, Some(true)) => Some(Change::NewlyCompared),
            (Some(true), Some(true)) | (None, None) => None,
        }
    }
}

fn list_item(key: &Key<'_>, new: Option<&CaseResult>) -> String {
    let mut item = format!("- {}", code(key.case));
    if let Some(name) = key.implementation {
        item += &format!(" on {}", code(name));
    }
    if let Some(reason) = new.and_then(|result| result.reason.as_deref()) {
        item += &format!(": {}", code(&shortened(reason, 200)));
    }
    item
}
