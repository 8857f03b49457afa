//! The results of `test` and `bless`, for a terminal. Colours are stripped from other outputs.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::harness::bless::{Action, BlessReport};
use crate::harness::grade::failures::{by_cause, example, failure};
use crate::harness::judge::OptionalField;
use crate::harness::known_bug::KnownBug;
use crate::harness::results::{CaseResult, Grade, Results, Summary};
use crate::support::exit::Conclusion;
use crate::support::text::{counted, listed, one_line};

const RED: Style = AnsiColor::Red.on_default();
const GREEN: Style = AnsiColor::Green.on_default();
const YELLOW: Style = AnsiColor::Yellow.on_default();
const BOLD: Style = Style::new().bold();
/// Further causes get one line each. Their diffs are in the written reports.
const MAX_FULL_FAILURES: usize = 20;

/// `bless` has a command for each implementation, as for [`failure()`].
pub fn results(out: &mut dyn Write, results: &Results, bless: &[Option<String>]) -> io::Result<()> {
    for (implementation, bless) in results.implementations.iter().zip(bless) {
        let own: Vec<_> = results.of(&implementation.name).collect();
        let description = one_line(&implementation.description);
        writeln!(out, "{BOLD}{}{BOLD:#}: {description}\n", implementation.name)?;
        failures(out, &own, bless.as_deref())?;
        topics(out, &own)?;
        remarks(out, &own)?;
        writeln!(out)?;
    }
    baseline_departures(out, results)?;
    totals(out, results)
}

fn baseline_departures(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    if results.baseline_departures.is_empty() {
        return Ok(());
    }
    for group in results.baseline_departures.chunk_by(|a, b| a.kind == b.kind) {
        writeln!(out, "{RED}{} ({}):{RED:#}", group[0].kind, group.len())?;
        for departure in group {
            writeln!(out, "  {} ({})", one_line(&departure.case), departure.implementation)?;
        }
    }
    writeln!(out, "If these are intended, run again with --update-baseline.\n")
}

fn totals(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    let counts = Grade::ALL.iter().zip(results.summary.counts());
    let counts: Vec<_> = counts.map(|(grade, count)| format!("{count} {grade}")).collect();
    let Summary { known_bugs, .. } = results.summary;
    let colour = match results.conclusion() {
        Ok(Conclusion::Success) if known_bugs == 0 => GREEN,
        Ok(Conclusion::Success) => YELLOW,
        Ok(Conclusion::Failure) | Err(_) => RED,
    };
    if results.not_portable > 0 {
        let count = counted(results.not_portable, "case");
        writeln!(out, "left out {count} on which DXC and clang do not agree")?;
    }
    write!(out, "{colour}{} at level {}", counts.join(", "), results.level)?;
    if known_bugs > 0 {
        let (conforming, bugs) =
            (results.summary.conforming(), counted(known_bugs, "known compiler bug"));
        write!(out, "; the passes are {conforming} conforming and {bugs}")?;
    }
    writeln!(out, "{colour:#}")
}

fn failures(out: &mut dyn Write, results: &[&CaseResult], bless: Option<&str>) -> io::Result<()> {
    let groups = by_cause(results.iter().copied());
    for (index, group) in groups.iter().enumerate() {
        let (example, is_full) = (example(group), index < MAX_FULL_FAILURES);
        write!(out, "{RED}FAILED{RED:#} ")?;
        if group.len() > 1 {
            let cause = one_line(example.cause.as_deref().unwrap_or_default());
            writeln!(out, "{} cases: {cause}", group.len())?;
            writeln!(
                out,
                "  cases:  {}",
                listed(&group.iter().map(|it| it.case.as_str()).collect::<Vec<_>>())
            )?;
            write!(out, "For example, ")?;
        }
        write!(out, "{}: ", one_line(&example.case))?;
        let text = failure(example, bless);
        for line in text.lines().take(if is_full { usize::MAX } else { 1 }) {
            let colour = match line.as_bytes().first() {
                Some(b'-') => RED,
                Some(b'+') => GREEN,
                _ => Style::new(),
            };
            writeln!(out, "{colour}{line}{colour:#}")?;
        }
        if let Some(command) = example.reproduce.as_ref().filter(|_| !is_full) {
            writeln!(out, "reproduce: {command}")?;
        }
        if is_full || index + 1 == groups.len() {
            writeln!(out)?;
        }
    }
    Ok(())
}

/// The results of each topic, by name.
pub fn by_topic<'a>(
    results: impl IntoIterator<Item = &'a CaseResult>,
) -> BTreeMap<&'a str, Vec<&'a CaseResult>> {
    let mut topics: BTreeMap<_, Vec<_>> = BTreeMap::new();
    results.into_iter().for_each(|result| topics.entry(result.topic()).or_default().push(result));
    topics
}

fn topics(out: &mut dyn Write, results: &[&CaseResult]) -> io::Result<()> {
    let topics = by_topic(results.iter().copied());
    let width =
        topics.keys().map(|topic| one_line(topic).chars().count()).max().unwrap_or(0).clamp(5, 60);
    let grades: String = Grade::ALL.iter().map(|grade| format!("{grade:>9}")).collect();
    writeln!(out, "{BOLD}{:width$}{grades}{BOLD:#}", "topic")?;
    for (topic, results) in topics {
        let summary = Summary::of(results);
        let cell =
            |count: usize| if count == 0 { format!("{:>9}", "-") } else { format!("{count:>9}") };
        let colour = if summary.failed > 0 { RED } else { Style::new() };
        writeln!(
            out,
            "{colour}{:width$}{}{colour:#}",
            one_line(topic),
            summary.counts().map(cell).concat()
        )?;
    }
    Ok(())
}

/// What was skipped, excused or not observed, and which cases reproduce or fix a known bug.
fn remarks(out: &mut dyn Write, results: &[&CaseResult]) -> io::Result<()> {
    let mut remarks: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for result in results {
        let mut remark = |text| remarks.entry(text).or_default().push(&result.case);
        if matches!(result.status, Grade::Skipped | Grade::Excused) {
            let reason = result.reason.as_deref().unwrap_or_default();
            remark(format!("{} because {}", result.status, one_line(reason)));
        }
        if let Some(bug) = result.known_bug.map(KnownBug::name) {
            remark(format!("with a known compiler bug, a {bug}"));
        }
        if result.fixes_known_bug {
            remark("where the build fixes a known bug".into());
        }
    }
    for (remark, cases) in remarks {
        writeln!(out, "{} {remark}: {}", counted(cases.len(), "case"), listed(&cases))?;
    }
    for field in OptionalField::ALL {
        let count = results.iter().filter(|result| result.not_observed.contains(field)).count();
        if count > 0 {
            writeln!(
                out,
                "{field} were not observed in {}: they neither pass nor fail",
                counted(count, "case")
            )?;
        }
    }
    Ok(())
}

pub fn bless_report(out: &mut dyn Write, report: &BlessReport) -> io::Result<()> {
    let (wrote, removed) =
        if report.check_only { ("would write", "would remove") } else { ("wrote", "removed") };
    let [mut changed, mut unchanged, mut refused, mut skipped] = [0; 4];
    for (path, action) in &report.actions {
        let (count, line) = match action {
            Action::Unchanged => (&mut unchanged, None),
            Action::Wrote => (&mut changed, Some(format!("{wrote} {path}"))),
            Action::Removed => (&mut changed, Some(format!("{removed} {path}, which has no case"))),
            Action::KeptOrphan => (
                &mut unchanged,
                Some(format!(
                    "kept {path}, which has no case: only a run with no filter and no errors removes it"
                )),
            ),
            Action::Skipped(reason) => (&mut skipped, Some(format!("skipped {path}: {reason}"))),
            Action::Refused(why) | Action::Error(why) => {
                (&mut refused, Some(format!("refused {why}")))
            }
        };
        *count += 1;
        line.map_or(Ok(()), |line| writeln!(out, "{}", one_line(&line)))?;
    }
    let verb = if report.check_only { "out of date" } else { "changed" };
    let skipped = if skipped > 0 { format!(", {skipped} skipped") } else { String::new() };
    writeln!(out, "{changed} {verb}, {unchanged} unchanged, {refused} refused{skipped}")
}
