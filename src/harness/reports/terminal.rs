//! A run or a bless, for a terminal. The colours are dropped where there is none.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use similar::TextDiff;

use crate::harness::bless::{Action, BlessReport};
use crate::harness::judge::OptionalField;
use crate::harness::results::{CaseResult, Defect, Grade, Results, Summary};
use crate::support::command_line::quote;
use crate::support::text::{self, counted, one_line, shortened};

const RED: Style = AnsiColor::Red.on_default();
const GREEN: Style = AnsiColor::Green.on_default();
const BOLD: Style = Style::new().bold();
/// Further failures get a line each, and their diffs are in the written reports.
const MAX_FULL_FAILURES: usize = 20;

/// A unified diff of lines. It is empty if there is no difference.
pub fn diff(old: &str, new: &str, [old_name, new_name]: [&str; 2]) -> String {
    let diff =
        TextDiff::configure().timeout(std::time::Duration::from_secs(2)).diff_lines(old, new);
    diff.unified_diff().header(old_name, new_name).to_string()
}

/// Why a case failed, with its source and a diff. `bless` starts the command that would bless it.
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
        // An orphan has no details either, and only a whole run prunes it.
        let name = result.details.as_ref().map(|_| quote(&result.case)).unwrap_or_default();
        let dashes = if result.case.starts_with('-') { "-- " } else { "" };
        out +=
            format!("To record the new outcome, if it is right: {bless} {dashes}{name}").trim_end();
        out.push('\n');
    }
    out
}

/// `bless` has, for each implementation, the start of the command that blesses from it.
pub fn run(out: &mut dyn Write, results: &Results, bless: &[Option<String>]) -> io::Result<()> {
    for (index, implementation) in results.implementations.iter().enumerate() {
        let own: Vec<_> = results.of(&implementation.name).collect();
        let description = one_line(&implementation.description);
        writeln!(out, "{BOLD}{}{BOLD:#}: {description}\n", implementation.name)?;
        failures(out, &own, bless.get(index).and_then(Option::as_deref))?;
        topics(out, &own)?;
        remarks(out, &own)?;
        writeln!(out)?;
    }
    for group in results.baseline_departures.chunk_by(|a, b| a.kind == b.kind) {
        writeln!(out, "{RED}{} ({}):{RED:#}", group[0].kind, group.len())?;
        for departure in group {
            writeln!(out, "  {} ({})", one_line(&departure.case), departure.implementation)?;
        }
    }
    if !results.baseline_departures.is_empty() {
        writeln!(out, "If these are intended, run again with --update-baseline.\n")?;
    }
    let counts = Grade::ALL
        .iter()
        .zip(results.summary.counts())
        .map(|(grade, count)| format!("{count} {grade}"));
    let colour = if results.verdict().unwrap_or(false) { GREEN } else { RED };
    writeln!(
        out,
        "{colour}{} at level {}{colour:#}",
        counts.collect::<Vec<_>>().join(", "),
        results.level
    )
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

/// What was neither passed nor failed, and why.
fn remarks(out: &mut dyn Write, results: &[&CaseResult]) -> io::Result<()> {
    let mut remarks: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for result in results {
        let mut remark = |text| remarks.entry(text).or_default().push(&result.case);
        if matches!(result.status, Grade::Skipped | Grade::Excused) {
            remark(format!(
                "{}, as {}",
                result.status,
                result.reason.as_deref().unwrap_or_default()
            ));
        }
        if result.fixes_known_bug {
            remark(
                "fixes a known bug, by rejecting what is modelled as dropped, hung or crashed"
                    .into(),
            );
        }
    }
    for (remark, cases) in remarks {
        let names = text::shortened(&cases.join(", "), 160).into_owned();
        writeln!(out, "{} {remark}: {}", counted(cases.len(), "case"), one_line(&names))?;
    }
    for detail in OptionalField::ALL {
        let count = results.iter().filter(|result| result.not_observed.contains(detail)).count();
        if count > 0 {
            writeln!(
                out,
                "{detail} were not observed in {}: they neither pass nor fail",
                counted(count, "case")
            )?;
        }
    }
    Ok(())
}

pub fn blessing(out: &mut dyn Write, blessing: &BlessReport) -> io::Result<()> {
    let (wrote, removed) =
        if blessing.check_only { ("would write", "would remove") } else { ("wrote", "removed") };
    let [mut changed, mut unchanged, mut refused] = [0; 3];
    for (path, action) in &blessing.actions {
        let (count, line) = match action {
            Action::Unchanged => (&mut unchanged, None),
            Action::Wrote => (&mut changed, Some(format!("{wrote} {path}"))),
            Action::Removed => (&mut changed, Some(format!("{removed} {path}, which has no case"))),
            Action::KeptOrphan => (
                &mut unchanged,
                Some(format!("kept {path}, which has no case: only a whole, clean run prunes")),
            ),
            Action::Skipped(reason) => (&mut unchanged, Some(format!("skipped {path}: {reason}"))),
            Action::Refused(why) | Action::Broken(why) => {
                (&mut refused, Some(format!("refused {why}")))
            }
        };
        *count += 1;
        line.map_or(Ok(()), |line| writeln!(out, "{}", one_line(&line)))?;
    }
    let verb = if blessing.check_only { "out of date" } else { "changed" };
    writeln!(out, "{changed} {verb}, {unchanged} unchanged, {refused} refused")
}
