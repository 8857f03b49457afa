//! The results of `test` and `bless`, for a terminal. Colours are stripped from other outputs.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::bug_list::{self, OpenBug};
use super::teaching;
use crate::harness::judge::bless::{Action, BlessReport};
use crate::harness::judge::comparison::OptionalField;
use crate::harness::judge::grade::failures::grouped;
use crate::harness::judge::results::{CaseResult, Grade, Results, Summary, passes_by_status};
use crate::harness::rulings::STANDING;
use crate::support::exit::Conclusion;
use crate::support::text::{counted, listed, one_line, shortened};

const RED: Style = AnsiColor::Red.on_default();
const GREEN: Style = AnsiColor::Green.on_default();
const YELLOW: Style = AnsiColor::Yellow.on_default();
const BOLD: Style = Style::new().bold();
/// Further causes get one line each. Their diffs are in the written reports.
const MAX_FULL_FAILURES: usize = 20;

/// `bless` has a command for each implementation, without the filter.
pub fn results(out: &mut dyn Write, results: &Results, bless: &[Option<String>]) -> io::Result<()> {
    for (implementation, bless) in results.implementations.iter().zip(bless) {
        let own: Vec<_> = results.of(&implementation.name).collect();
        let description = one_line(&implementation.description);
        writeln!(out, "{BOLD}{}{BOLD:#}: {description}\n", implementation.name)?;
        let shown = own.iter().copied().filter(|it| !is_reported_elsewhere(it, results.as_spec));
        failures(out, &grouped(shown, bless.as_deref(), MAX_FULL_FAILURES))?;
        teaching::write(out, &own)?;
        topics(out, &own)?;
        remarks(out, &own)?;
        if results.as_spec {
            bugs(out, &own)?;
        }
        if let Some(by_status) = implementation.by_status.as_ref().filter(|it| !it.is_empty()) {
            writeln!(out, "{BOLD}{}{BOLD:#}", passes_by_status(by_status))?;
        }
        writeln!(out)?;
    }
    baseline_departures(out, results)?;
    totals(out, results)
}

/// A malformed case goes to standard error, and under `--as spec` a known bug goes in the list of bugs.
fn is_reported_elsewhere(result: &CaseResult, as_spec: bool) -> bool {
    result.is_malformed() || (as_spec && bug_list::has(result))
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
    let failures = results.results.iter().filter(|result| result.status == Grade::Failed);
    if failures.flat_map(|result| &result.unrecognised).any(|message| message.guess.is_some()) {
        writeln!(out, "If you reworded a message, first give --messages the lines above.")?;
    }
    writeln!(out, "If these are intended, run again with --update-baseline.\n")
}

fn totals(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    let counts = Grade::ALL.iter().zip(results.summary.counts());
    let counts: Vec<_> = counts.map(|(grade, count)| format!("{count} {grade}")).collect();
    let Summary { passed, known_bugs, conforming, .. } = results.summary;
    let colour = match results.conclusion() {
        Ok(Conclusion::Success) if known_bugs == 0 => GREEN,
        Ok(Conclusion::Success) => YELLOW,
        Ok(Conclusion::Failure) | Err(_) => RED,
    };
    for (why, count) in &results.left_out {
        writeln!(out, "left out {} on which {why}", counted(*count, "case"))?;
    }
    write!(out, "{colour}{} at level {}", counts.join(", "), results.level)?;
    if known_bugs > 0 {
        let bugs = counted(known_bugs, "known compiler bug");
        write!(out, "; the passes are {conforming} conforming and {bugs}")?;
        let unknown = results.results.iter().filter(|it| it.passes_in_unknown_words()).count();
        let unsupported = passed - conforming - known_bugs - unknown;
        if unsupported > 0 {
            write!(out, ", with {unsupported} unsupported")?;
        }
    }
    writeln!(out, "{colour:#}")
}

fn failures(out: &mut dyn Write, text: &str) -> io::Result<()> {
    for line in text.lines() {
        if let Some(rest) = line.strip_prefix("FAILED") {
            writeln!(out, "{RED}FAILED{RED:#}{rest}")?;
        } else if line.starts_with('-') {
            writeln!(out, "{RED}{line}{RED:#}")?;
        } else if line.starts_with('+') {
            writeln!(out, "{GREEN}{line}{GREEN:#}")?;
        } else {
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}

fn bugs(out: &mut dyn Write, results: &[&CaseResult]) -> io::Result<()> {
    let bugs = bug_list::of(results.iter().copied());
    // A gate's log should show what is new, and not bury it under what was accepted.
    let (accepted, failing): (Vec<_>, Vec<_>) = bugs.iter().partition(|bug| bug.is_in_baseline);
    let brief = |text: &str| one_line(&shortened(text, 240)).into_owned();
    for alike in failing.chunk_by(|a, b| a.harm == b.harm) {
        writeln!(out, "\n{RED}{}: {}{RED:#}", alike[0].harm, counted(alike.len(), "bug"))?;
        for bug @ OpenBug { ruling, count, example, details, .. } in alike {
            let (id, count) = (&ruling.id, counted(*count, "case"));
            writeln!(out, "\n  {BOLD}{id}{BOLD:#} ({count}): {}", bug.title())?;
            writeln!(
                out,
                "    example: {}  ({})",
                brief(&details.source),
                one_line(&example.case)
            )?;
            if let Some([does, should]) = &details.in_words {
                writeln!(out, "    it:      {}\n    should:  {}", brief(does), brief(should))?;
            }
            writeln!(out, "    basis:   {}", ruling.basis())?;
        }
    }
    writeln!(out)?;
    if !accepted.is_empty() {
        let ids = Vec::from_iter(accepted.iter().map(|bug| bug.ruling.id.as_str()));
        writeln!(out, "The baseline accepts {}: {}", counted(ids.len(), "bug"), listed(&ids))?;
    }
    if !bugs.is_empty() {
        let cases = counted(bugs.iter().map(|bug| bug.count).sum(), "case");
        writeln!(
            out,
            "{} in {cases}. `rootsig explain ID` prints a bug report, and `--cause ID` runs one bug's cases.",
            counted(bugs.len(), "known bug")
        )?;
    }
    let failures = results.iter().filter(|result| result.status == Grade::Failed);
    let count = failures.filter(|result| !is_reported_elsewhere(result, true)).count();
    if count > 0 {
        writeln!(out, "No known bug explains the {} above the table.", counted(count, "failure"))?;
    }
    writeln!(out, "{STANDING}")
}

/// The results of each topic, by name.
pub fn by_topic<'a>(
    results: impl IntoIterator<Item = &'a CaseResult>,
) -> BTreeMap<&'a str, Vec<&'a CaseResult>> {
    let mut topics: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for result in results {
        topics.entry(result.topic()).or_default().push(result);
    }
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
        if let Some(harm) = result.harm.filter(|_| result.reproduces_bug()) {
            remark(format!("with a known compiler bug ({harm}), which --as spec names"));
        }
        if result.passes_in_unknown_words() {
            remark("whose expected message is not recognised, so it was not judged".into());
        }
        if result.fixes_known_bug {
            remark("where the build fixes a known bug".into());
        }
    }
    for (remark, cases) in remarks {
        writeln!(out, "{} {remark}: {}", counted(cases.len(), "case"), listed(&cases))?;
    }
    for field in OptionalField::ALL {
        let unobserved = results.iter().filter(|result| result.not_observed.contains(field));
        let cases = Vec::from_iter(unobserved.map(|result| result.case.as_str()));
        if !cases.is_empty() {
            let (count, names) = (counted(cases.len(), "case"), listed(&cases));
            writeln!(out, "{field} were not observed in {count}, and so were not judged: {names}")?;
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
            Action::Refused(why) => (&mut refused, Some(format!("refused {why}"))),
            // The command prints it on standard error.
            Action::Error(_) => (&mut refused, None),
        };
        *count += 1;
        if let Some(line) = line {
            writeln!(out, "{}", one_line(&line))?;
        }
    }
    let verb = if report.check_only { "out of date" } else { "changed" };
    let skipped = if skipped > 0 { format!(", {skipped} skipped") } else { String::new() };
    writeln!(out, "{changed} {verb}, {unchanged} unchanged, {refused} refused{skipped}")
}
