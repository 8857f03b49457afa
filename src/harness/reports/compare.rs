//! What changed between two JSON reports, as Markdown for a pull request.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::{Result, ensure};

use crate::harness::judge::answer::Answer;
use crate::harness::judge::comparison::judge;
use crate::harness::judge::results::{CaseResult, Results};
use crate::harness::subjects::{Level, Omissions};
use crate::support::exit::Conclusion;
use crate::support::markdown::code;
use crate::support::text::shortened;

named_enum! {
    enum Change {
        Broken => "Broken",
        Fixed => "Fixed",
        StillRight => "Changed, and still as intended",
        StillWrong => "Changed, and still not as intended",
        NoLongerCompared => "No longer compared",
        NewlyCompared => "Newly compared",
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key<'a> {
    case: &'a str,
    /// `None` if each report has one implementation: those are compared whatever their names.
    implementation: Option<&'a str>,
}

/// A case's results, where it was compared.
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

fn compared(results: &Results) -> impl Iterator<Item = &CaseResult> {
    results
        .results
        .iter()
        .filter(|it| it.status.was_compared() && (it.details.is_some() || it.defect.is_none()))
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
        compared(old).for_each(|it| pairs.entry(key(it)).or_default().old = Some(it));
        compared(new).for_each(|it| pairs.entry(key(it)).or_default().new = Some(it));
        ensure!(
            pairs.values().any(|pair| pair.old.and(pair.new).is_some()),
            "no case was run on the same implementation in both"
        );

        let mut changes: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (key, pair) in pairs {
            if let Some(change) = pair.change(new.level) {
                changes.entry(change).or_default().push(list_item(&key, &pair, change));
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
            let names: Vec<_> =
                results.implementations.iter().map(|it| code(&it.description)).collect();
            let conforming = compared(results).filter(|it| it.conforming == Some(true)).count();
            let (total, names) = (compared(results).count(), names.join(", "));
            writeln!(
                out,
                "- {label}: {conforming} of {total} have the intended outcome, for {names}"
            )?;
        }
        for (change, items) in &self.changes {
            writeln!(out, "\n### {change} ({})\n\n{}", items.len(), items.join("\n"))?;
        }
        Ok(())
    }
}

impl Pair<'_> {
    fn change(&self, level: Level) -> Option<Change> {
        let (Some(old), Some(new)) = (self.old, self.new) else {
            return Some(if self.new.is_some() {
                Change::NewlyCompared
            } else {
                Change::NoLongerCompared
            });
        };
        // The same answer is no change, even if a ruling changed between the two runs.
        let is_same = |level| {
            let answers = old.observed.as_ref().zip(new.observed.as_ref());
            answers.is_some_and(|(old, new)| are_alike(old, new, level))
        };
        Some(match [old, new].map(|result| result.conforming == Some(true)) {
            _ if is_same(Level::Exact) => return None,
            [true, false] => Change::Broken,
            [false, true] => Change::Fixed,
            _ if is_same(level) || old.details.is_none() || new.details.is_none() => return None,
            [true, true] => Change::StillRight,
            [false, false] => Change::StillWrong,
        })
    }
}

fn are_alike(old: &Answer, new: &Answer, level: Level) -> bool {
    match (old, new) {
        // The detail after a fault varies from run to run, so only its kind is compared.
        (Answer::Fault(old), Answer::Fault(new)) => old == new,
        (Answer::Fault(_), _) | (_, Answer::Fault(_)) => false,
        _ => old.records().into_iter().zip(new.records()).all(|(old, new)| {
            judge(old, new.clone(), level, Omissions::Allowed).difference.is_none()
        }),
    }
}

fn list_item(key: &Key<'_>, pair: &Pair<'_>, change: Change) -> String {
    let mut item = format!("- {}", code(key.case));
    if let Some(name) = key.implementation {
        item += &format!(" on {}", code(name));
    }
    let (old_bug, Some(new)) = (pair.old.and_then(|old| old.bug.as_deref()), pair.new) else {
        return item;
    };
    match (change, old_bug, &new.bug) {
        (Change::Fixed, Some(bug), _) => return format!("{item}: the bug {} is gone", code(bug)),
        (_, _, Some(bug)) => return format!("{item}: it has the bug {}", code(bug)),
        _ if new.conforming == Some(true) => return item,
        _ => {}
    }
    let postmortem = new
        .postmortem
        .iter()
        .flat_map(|it| [it.ended_with.as_deref(), it.assertion().or(it.stderr.lines().last())]);
    let details = [new.reason.as_deref()].into_iter().chain(postmortem).flatten();
    let details: Vec<_> = details.map(|text| code(&shortened(text, 200))).collect();
    if details.is_empty() { item } else { format!("{item}: {}", details.join(", ")) }
}
