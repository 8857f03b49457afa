//! Failures as text, grouped by cause. The terminal, JUnit and `cargo test` share this.

use indexmap::IndexMap;
use similar::TextDiff;

use crate::harness::judge::results::{CaseResult, Grade};
use crate::harness::subjects::CrashReport;
use crate::support::command_line::quote;
use crate::support::text::{listed, one_line, shortened};

/// The failed cases, with those of one cause together. The largest group comes first.
pub fn by_cause<'a>(results: impl IntoIterator<Item = &'a CaseResult>) -> Vec<Vec<&'a CaseResult>> {
    let mut groups: IndexMap<_, Vec<_>> = IndexMap::new();
    for result in results.into_iter().filter(|result| result.status == Grade::Failed) {
        // A failure with no cause is keyed by its case's name, so it gets a group of its own.
        let key = result.cause.as_ref().ok_or(&result.case);
        groups.entry(key).or_default().push(result);
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}

/// The case of a group that is quickest to read.
pub fn example<'a>(group: &[&'a CaseResult]) -> &'a CaseResult {
    let size = |result: &CaseResult| {
        result.details.as_ref().map(|details| details.source.len() + details.expected.len())
    };
    group.iter().copied().min_by_key(|result| size(result)).unwrap_or(group[0])
}

/// The failures by cause, with an example of each: in full for the first `max_full` causes.
/// It suggests `bless` for a cause only if bless would record all of that cause's cases.
pub fn grouped<'a>(
    results: impl IntoIterator<Item = &'a CaseResult>,
    bless: Option<&str>,
    max_full: usize,
) -> String {
    let groups = by_cause(results);
    let mut out = String::new();
    for (index, group) in groups.iter().enumerate() {
        let example = example(group);
        out += "FAILED ";
        if group.len() > 1 {
            let cause = one_line(example.cause.as_deref().unwrap_or_default());
            let names: Vec<_> = group.iter().map(|it| it.case.as_str()).collect();
            out += &format!(
                "{} cases: {cause}\n  cases:  {}\nFor example, ",
                group.len(),
                listed(&names)
            );
        }
        let is_blessable = group.iter().all(|result| result.is_blessable);
        let text = failure(example, if is_blessable { bless } else { None });
        out += &format!("{}: ", one_line(&example.case));
        if index < max_full {
            out += &text;
        } else {
            let first_line = text.split_inclusive('\n').next().unwrap_or_default();
            out += first_line;
            out += &reproduce_line(example);
        }
        if index < max_full || index + 1 == groups.len() {
            out.push('\n');
        }
    }
    out
}

/// Why a case failed, with its source and a diff. `bless` is the command that blesses it,
/// without the filter.
pub fn failure(result: &CaseResult, bless: Option<&str>) -> String {
    let reason = result.reason.as_deref().unwrap_or_default();
    let mut out = format!("{}\n", one_line(reason));
    if let Some(details) = &result.details {
        out += &format!("  case:   {}\n", one_line(&details.path));
        out += &format!("  about:  {}\n", one_line(details.about.trim_end()));
        let source = shortened(&details.source, 2000);
        out += &format!("  source: {}  ({})\n", one_line(&source), one_line(&details.settings));
        if let Some(message) = &details.uncompared_message {
            out += &format!("  said:   {}\n", one_line(&shortened(message, 2000)));
        }
        if let Some(basis) = &details.basis {
            out += &format!("  basis:  {basis}\n");
        }
        let [expected, actual] = details.sides();
        for line in diff(expected, actual).lines().take(200) {
            out += &format!("{}\n", one_line(&shortened(line, 2000)));
        }
    }
    if let Some(report) = &result.postmortem {
        out += &crash_report_text(report);
    }
    out += &reproduce_line(result);
    if let Some(bless) = bless {
        // No filter for a case without details: it may be an orphan, which only a full run removes.
        let name = if result.details.is_some() { quote(&result.case) } else { Default::default() };
        let dashes = if result.case.starts_with('-') { "-- " } else { "" };
        out +=
            format!("To record the new outcome, if it is right: {bless} {dashes}{name}").trim_end();
        out.push('\n');
    }
    out
}

/// Empty if no command shows the failure.
fn reproduce_line(result: &CaseResult) -> String {
    result.reproduce.as_ref().map(|command| format!("reproduce: {command}\n")).unwrap_or_default()
}

/// How a process ended, and the last lines that it printed.
pub fn crash_report_text(CrashReport { ended_with, stderr }: &CrashReport) -> String {
    let mut out = String::new();
    if let Some(how) = ended_with {
        out += &format!("It ended with {}.\n", one_line(how));
    }
    if !stderr.is_empty() {
        out += "The end of its standard error:\n";
        for line in stderr.lines() {
            out += format!("  | {}", one_line(line)).trim_end();
            out.push('\n');
        }
    }
    out
}

/// A unified diff of lines. It is empty if there is no difference.
fn diff(expected: &str, actual: &str) -> String {
    let timeout = std::time::Duration::from_secs(2);
    let diff = TextDiff::configure().timeout(timeout).diff_lines(expected, actual);
    diff.unified_diff().header("expected", "actual").to_string()
}
