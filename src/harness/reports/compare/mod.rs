//! What changed between two JSON reports, as Markdown for a pull request.

mod change;
mod description;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::{Result, ensure};

use self::change::{Change, ResultPair};
use crate::harness::judge::results::{CaseResult, Results};
use crate::support::exit::Conclusion;
use crate::support::markdown::code;
use crate::support::text::{counted, shortened};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key<'a> {
    case: &'a str,
    /// `None` if each report has one implementation: those are compared whatever their names.
    implementation: Option<&'a str>,
}

/// The cases that changed in one way, for one cause. Those that both runs compared have a pair.
type Group<'a> = Vec<(Key<'a>, Option<ResultPair<'a>>)>;

pub struct Comparison<'a> {
    old: &'a Results,
    new: &'a Results,
    /// Under each heading, the groups by their cause.
    changes: BTreeMap<Change, BTreeMap<String, Group<'a>>>,
}

fn is_compared(result: &CaseResult) -> bool {
    result.status.was_compared() && (result.details.is_some() || result.defect.is_none())
}

impl<'a> Comparison<'a> {
    pub fn new(old: &'a Results, new: &'a Results) -> Result<Self> {
        let level = new.level;
        ensure!(old.level == level, "one is at level {}, and the other at {level}", old.level);
        let by_name = old.implementations.len() > 1 || new.implementations.len() > 1;
        let mut cases: BTreeMap<_, [Option<&CaseResult>; 2]> = BTreeMap::new();
        for (side, results) in [old, new].into_iter().enumerate() {
            for result in &results.results {
                let implementation = by_name.then_some(result.implementation.as_str());
                cases.entry(Key { case: &result.case, implementation }).or_default()[side] =
                    Some(result);
            }
        }
        let compared = |results: [Option<&'a CaseResult>; 2]| {
            results.map(|side| side.filter(|result| is_compared(result)))
        };
        ensure!(
            cases.values().any(|results| matches!(compared(*results), [Some(_), Some(_)])),
            "no case was run on the same implementation in both"
        );
        let mut changes: BTreeMap<_, BTreeMap<_, Group<'_>>> = BTreeMap::new();
        for (key, results) in cases {
            let (change, cause, pair) = match compared(results) {
                [Some(before), Some(after)] => {
                    let pair = ResultPair { old: before, new: after, level };
                    let Some(change) = pair.change() else { continue };
                    (change, description::cause(&pair, change), Some(pair))
                }
                [Some(_), None] => {
                    (Change::NoLongerCompared, why_not_compared(results[1], "new"), None)
                }
                [None, Some(after)] if after.conforming == Some(false) => {
                    (Change::NewlyCompared, description::of_miss(after), None)
                }
                [None, Some(_)] => {
                    (Change::NewlyCompared, why_not_compared(results[0], "old"), None)
                }
                [None, None] => continue,
            };
            changes.entry(change).or_default().entry(cause).or_default().push((key, pair));
        }
        Ok(Self { old, new, changes })
    }

    pub fn conclusion(&self) -> Conclusion {
        Conclusion::success_if(!self.changes.keys().any(|change| change.fails()))
    }

    fn count(&self, change: Change) -> usize {
        self.changes.get(&change).map_or(0, |groups| groups.values().map(Vec::len).sum())
    }

    pub fn write_markdown(&self, out: &mut dyn Write) -> io::Result<()> {
        let fixed = self.count(Change::Fixed);
        let broken = self.count(Change::Broken);
        write!(out, "## Root signature conformance: {fixed} fixed, {broken} broken")?;
        for (change, words) in [
            (Change::Worse, "worse"),
            (Change::LeftRelease, "no longer as the release"),
            (Change::NoLongerCompared, "no longer compared"),
        ] {
            let count = self.count(change);
            if count > 0 {
                write!(out, ", {count} {words}")?;
            }
        }
        writeln!(out, "\n")?;
        for (label, results) in [("Before", self.old), ("After", self.new)] {
            let names: Vec<_> =
                results.implementations.iter().map(|it| code(&it.description)).collect();
            let compared = || results.results.iter().filter(|result| is_compared(result));
            let conforming = compared().filter(|it| it.conforming == Some(true)).count();
            let total = compared().count();
            let names = names.join(", ");
            writeln!(
                out,
                "- {label}: {conforming} of {total} have the intended outcome, for {names}"
            )?;
        }
        for (change, groups) in &self.changes {
            writeln!(out, "\n### {change} ({})\n", self.count(*change))?;
            let mut groups: Vec<_> = groups.iter().collect();
            groups.sort_by_key(|(_, group)| Reverse(group.len()));
            for (cause, group) in groups {
                write_group(out, cause, group)?;
            }
        }
        Ok(())
    }
}

fn why_not_compared(result: Option<&CaseResult>, side: &str) -> String {
    match result.and_then(|result| result.reason.as_ref()) {
        Some(reason) => code(&shortened(reason, 300)),
        None => format!("not in the {side} report"),
    }
}

/// The old and the new text are those of the first case.
fn write_group(out: &mut dyn Write, cause: &str, group: &Group<'_>) -> io::Result<()> {
    let name = |(key, _): &(Key<'_>, _)| match key.implementation {
        Some(implementation) => format!("{} on {}", code(key.case), code(implementation)),
        None => code(key.case),
    };
    let names = group.iter().map(name).collect::<Vec<_>>().join(", ");
    match group.len() {
        1 => writeln!(out, "- {names}: {cause}")?,
        count => writeln!(out, "- {}: {cause}", counted(count, "case"))?,
    }
    if let Some(pair) = &group[0].1 {
        let [before, after] = description::before_and_after(pair);
        writeln!(out, "  - before: {before}\n  - after: {after}")?;
    }
    if group.len() > 1 {
        writeln!(out, "  - cases: {names}")?;
    }
    Ok(())
}
