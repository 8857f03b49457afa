//! The results of `test` and `bless`, for a terminal. Colours are stripped from other outputs.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use similar::TextDiff;

use crate::harness::bless::{Action, BlessReport};
use crate::harness::judge::OptionalField;
use crate::harness::results::{CaseResult, Defect, Grade, Results, Summary};
use crate::support::command_line::quote;
use crate::support::exit::Conclusion;
use crate::support::text::{counted, one_line, shortened};

const RED: Style = AnsiColor::Red.on_default();
const GREEN: Style = AnsiColor::Green.on_default();
const BOLD: Style = Style::new().bold();
/// Further failures get one line each. Their diffs are in the written reports.
const MAX_FULL_FAILURES: usize = 20;

/// A unified diff of lines. It is empty if there is no difference.
pub fn diff(old: &str, new: &str, [old_name, new_name]: [&str; 2]) -> String {
    let diff =
        TextDiff::configure().timeout(std::time::Duration::from_secs(2)).diff_lines(old, new);
    diff.unified_diff().header(old_name, new_name).to_string()
}

/// Why a case failed, with its source and a diff. `bless` is the command that blesses it,
/// without the filter.
pub fn failure(result: &CaseResult, bless: Option<&str>) -> String {
    let mut out = format!("{}\n", one_line(result.reason.as_deref().unwrap_or_default()));
    if let Some(details) = &result.details {
        out += &format!("  case:   {}\n", one_line(&details.path));
        out += &format!("  about:  {}\n", one_line(details.about.trim_end()));
        out += &format!(
            "  source: {}  ({})\n",
            one_line(&shortened(&details.source, 2000)),
            one_line(&details.settings)
        );
        let actual = details.actual.as_deref().unwrap_or(&details.expected);
        for line in diff(&details.expected, actual, ["expected", "actual"]).lines().take(200) {
            out += &format!("{}\n", one_line(&shortened(line, 2000)));
        }
    }
    if let Some(bless) = bless.filter(|_| result.defect != Some(Defect::Malformed)) {
        // No filter for a case without details: it may be an orphan, which only a full run removes.
        let name = result.details.as_ref().map(|_| quote(&result.case)).unwrap_or_default();
        let dashes = if result.case.starts_with('-') { "-- " } else { "" };
        out +=
            format!("To record the new outcome, if it is right: {bless} {dashes}{name}").trim_end();
        out.push('\n');
    }
    out
}

/// `bless` has a command for each implementation, as for [`failure`].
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
    let colour = if matches!(results.conclusion(), Ok(Conclusion::Success)) { GREEN } else { RED };
    writeln!(out, "{colour}{} at level {}{colour:#}", counts.join(", "), results.level)
}

fn failures(out: &mut dyn Write, results: &[&CaseResult], bless: Option<&str>) -> io::Result<()> {
    let failed: Vec<_> = results.iter().filter(|result| result.status == Grade::Failed).collect();
    for (index, result) in failed.iter().enumerate() {
        write!(out, "{RED}FAILED{RED:#} {}: ", one_line(&result.case))?;
        let text = failure(result, bless);
        for line in text.lines().take(if index < MAX_FULL_FAILURES { usize::MAX } else { 1 }) {
            let colour = match line.as_bytes().first() {
                Some(b'-') => RED,
                Some(b'+') => GREEN,
                _ => Style::new(),
            };
            writeln!(out, "{colour}{line}{colour:#}")?;
        }
        if index < MAX_FULL_FAILURES || index + 1 == failed.len() {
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

/// What was skipped, excused or not observed, and which cases fix a known bug.
fn remarks(out: &mut dyn Write, results: &[&CaseResult]) -> io::Result<()> {
    let mut remarks: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for result in results {
        let mut remark = |text| remarks.entry(text).or_default().push(&result.case);
        if matches!(result.status, Grade::Skipped | Grade::Excused) {
            remark(format!(
                "{} because {}",
                result.status,
                result.reason.as_deref().unwrap_or_default()
            ));
        }
        if result.fixes_known_bug {
            remark("rejected instead of dropped, hung or crashed, which fixes a known bug".into());
        }
    }
    for (remark, cases) in remarks {
        let names = shortened(&cases.join(", "), 160).into_owned();
        writeln!(out, "{} {remark}: {}", counted(cases.len(), "case"), one_line(&names))?;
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
    let [mut changed, mut unchanged, mut refused] = [0; 3];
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
            Action::Skipped(reason) => (&mut unchanged, Some(format!("skipped {path}: {reason}"))),
            Action::Refused(why) | Action::Error(why) => {
                (&mut refused, Some(format!("refused {why}")))
            }
        };
        *count += 1;
        line.map_or(Ok(()), |line| writeln!(out, "{}", one_line(&line)))?;
    }
    let verb = if report.check_only { "out of date" } else { "changed" };
    writeln!(out, "{changed} {verb}, {unchanged} unchanged, {refused} refused")
}
