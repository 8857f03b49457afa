//! What changed between two JSON reports, as Markdown for a pull request.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::{Result, ensure};

use crate::harness::results::{CaseResult, Grade, Results};
use crate::harness::subjects::FaultKind;
use crate::support::exit::Conclusion;
use crate::support::markdown::code;
use crate::support::text::{counted, shortened};

named_enum! {
    enum Change {
        Broken => "Broken",
        Fixed => "Fixed",
        ReproducesBug => "No longer failing, but reproducing a known compiler bug",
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
    pub fn new(old: &'a Results, new: &'a Results) -> Result<Self> {
        ensure!(
            old.level == new.level,
            "one is at level {}, and the other at {}",
            old.level,
            new.level
        );
        let by_name = old.implementations.len() > 1 || new.implementations.len() > 1;
        let key = |result: &'a CaseResult| Key {
            case: &result.case,
            implementation: by_name.then_some(&result.implementation),
        };
        let mut pairs: BTreeMap<_, Pair<'_>> = BTreeMap::new();
        old.results.iter().for_each(|it| pairs.entry(key(it)).or_default().old = Some(it));
        new.results.iter().for_each(|it| pairs.entry(key(it)).or_default().new = Some(it));

        let is_common = |pair: &Pair<'_>| State::of(pair.old).and(State::of(pair.new)).is_some();
        ensure!(
            pairs.values().any(is_common),
            "no case was run on the same implementation in both"
        );

        let mut changes: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (key, pair) in pairs {
            if let Some(change) = pair.change() {
                changes.entry(change).or_default().push(list_item(&key, pair.new, change));
            }
        }
        Ok(Self { old, new, changes })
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
            write!(out, "- {label}: {passed} of {compared} pass at level {level}, for {names}")?;
            let fails_by_fixing =
                |it: &&CaseResult| it.fixes_known_bug && it.status != Grade::Passed;
            if let count @ 1.. = results.results.iter().filter(fails_by_fixing).count() {
                write!(out, "; {count} more fix a known compiler bug")?;
            }
            match summary.known_bugs {
                0 => writeln!(out)?,
                count => {
                    writeln!(out, "; the passes include {}", counted(count, "known compiler bug"))?
                }
            }
        }
        for (change, items) in &self.changes {
            writeln!(out, "\n### {change} ({})\n\n{}", items.len(), items.join("\n"))?;
        }
        Ok(())
    }
}

/// How an implementation did on a case that was compared.
#[derive(Clone, Copy, PartialEq)]
enum State {
    Passes,
    ReproducesBug,
    FixesBug,
    Fails,
}

impl State {
    fn of(result: Option<&CaseResult>) -> Option<Self> {
        let result = result?;
        Some(match result.status {
            Grade::Excused | Grade::Skipped => return None,
            _ if result.fixes_known_bug && result.defect.is_none() => Self::FixesBug,
            Grade::Passed if result.known_bug.is_some() => Self::ReproducesBug,
            Grade::Passed => Self::Passes,
            Grade::Failed | Grade::Known => Self::Fails,
        })
    }
}

impl Pair<'_> {
    fn change(&self) -> Option<Change> {
        use State::{Fails, FixesBug, Passes, ReproducesBug};
        let (old, new) = match (State::of(self.old), State::of(self.new)) {
            (Some(old), Some(new)) => (old, new),
            (Some(_), None) => return Some(Change::NoLongerCompared),
            (None, Some(Fails)) => return Some(Change::Broken),
            (None, new) => return new.map(|_| Change::NewlyCompared),
        };
        // A report of rootsig 0.1.0 does not mark bugs, and a case may have been blessed since.
        let has_same_expectation = expected_status(self.old) == expected_status(self.new);
        match (old, new) {
            (Fails, Fails) => {
                (actual(self.old) != actual(self.new)).then_some(Change::FailsDifferently)
            }
            (Fails, ReproducesBug) => Some(Change::ReproducesBug),
            (_, Fails) | (FixesBug, ReproducesBug) => Some(Change::Broken),
            (Passes | ReproducesBug | Fails, FixesBug) | (Fails, Passes) => Some(Change::Fixed),
            (ReproducesBug, Passes) => (!has_same_expectation).then_some(Change::Fixed),
            (Passes, ReproducesBug) => (!has_same_expectation).then_some(Change::Broken),
            (FixesBug, Passes) => has_same_expectation.then_some(Change::Broken),
            (Passes, Passes) | (ReproducesBug, ReproducesBug) | (FixesBug, FixesBug) => None,
        }
    }
}

fn expected_status(result: Option<&CaseResult>) -> Option<Vec<&str>> {
    let lines = result?.details.as_ref()?.expected.lines();
    Some(lines.map(str::trim).filter(|line| line.starts_with("status: ")).collect())
}

/// The detail after a fault varies from run to run, so only its kind is compared.
fn actual(result: Option<&CaseResult>) -> Option<Result<&str, FaultKind>> {
    let actual = result?.details.as_ref()?.actual.as_deref()?;
    Some(result?.fault.or_else(|| FaultKind::from_old_wording(actual)).map_or(Ok(actual), Err))
}

fn list_item(key: &Key<'_>, new: Option<&CaseResult>, change: Change) -> String {
    let mut item = format!("- {}", code(key.case));
    if let Some(name) = key.implementation {
        item += &format!(" on {}", code(name));
    }
    let Some(new) = new else { return item };
    if new.fixes_known_bug {
        return item + ": a known compiler bug is gone";
    }
    if let Some(bug) = new.known_bug {
        let back = if change == Change::Broken { " is back" } else { "" };
        return format!("{item}: a known {bug}{back}");
    }
    let postmortem = new
        .postmortem
        .iter()
        .flat_map(|it| [it.ended_with.as_deref(), it.assertion().or(it.stderr.lines().last())]);
    let details = [new.reason.as_deref()].into_iter().chain(postmortem).flatten();
    let details: Vec<_> = details.map(|text| code(&shortened(text, 200))).collect();
    if details.is_empty() { item } else { format!("{item}: {}", details.join(", ")) }
}
