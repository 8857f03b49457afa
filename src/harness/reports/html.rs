//! A run as a self-contained HTML page. It works without scripts, which only add search.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};

use super::terminal::by_topic;
use crate::harness::results::{CaseResult, Grade, ImplementationResults, Results, Summary};
use crate::support::text::{self, counted};

/// All text from a case must go through this.
fn escape(raw: &str) -> String {
    text::lines(raw)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

pub fn render(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    let mut cases: BTreeMap<&str, Vec<&CaseResult>> = BTreeMap::new();
    results.results.iter().for_each(|result| cases.entry(&result.case).or_default().push(result));
    write!(
        out,
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>Root signature conformance</title>\n<style>\n{}</style>\n\
         <h1>Root signature conformance</h1>\n<p class=\"quiet\">{}, compared at level {}.</p>\n",
        include_str!("page.css"),
        counted(cases.len(), "case"),
        results.level
    )?;
    overview(out, results)?;
    matrix(out, results)?;
    writeln!(
        out,
        "<div id=\"controls\"><input id=\"search\" type=\"search\" aria-label=\"Search\" \
         placeholder=\"Search names, sources and messages\">\
         <label><input id=\"failing\" type=\"checkbox\"> Failing only</label>\
         <span id=\"shown\" class=\"quiet\" role=\"status\"></span></div>"
    )?;
    cases.into_iter().try_for_each(|(name, results)| case(out, name, &results))?;
    writeln!(out, "<script>\n{}</script>\n</html>", include_str!("page.js"))
}

fn overview(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    writeln!(out, "<ul>")?;
    for ImplementationResults { name, description, .. } in &results.implementations {
        writeln!(out, "<li><b>{}:</b> {}</li>", escape(name), escape(description))?;
    }
    for departure in &results.baseline_departures {
        let (case, implementation) = (escape(&departure.case), escape(&departure.implementation));
        writeln!(
            out,
            "<li><span class=\"badge failed\">{}</span> {case} on {implementation}</li>",
            departure.kind
        )?;
    }
    writeln!(out, "</ul>")
}

fn matrix(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    write!(out, "<div class=\"scrolls\"><table>\n<tr><th>Topic</th>")?;
    for implementation in &results.implementations {
        write!(out, "<th>{}</th>", escape(&implementation.name))?;
    }
    for (topic, in_topic) in by_topic(&results.results) {
        write!(out, "</tr>\n<tr><th><button class=\"topic\">{}</button></th>", escape(topic))?;
        for ImplementationResults { name, .. } in &results.implementations {
            let own = in_topic.iter().copied().filter(|result| result.implementation == *name);
            cell(out, Summary::of(own))?;
        }
    }
    write!(out, "</tr>\n<tr class=\"total\"><th>All</th>")?;
    results.implementations.iter().try_for_each(|it| cell(out, it.summary))?;
    writeln!(out, "</tr>\n</table></div>")
}

fn cell(out: &mut dyn Write, summary: Summary) -> io::Result<()> {
    let grade = match summary {
        Summary { failed: 1.., .. } => Grade::Failed,
        Summary { known: 1.., .. } => Grade::Known,
        Summary { passed: 1.., .. } => Grade::Passed,
        _ => Grade::Skipped,
    };
    write!(out, "<td class=\"{grade}\">{} / {}", summary.passed, summary.compared())?;
    for (grade, count) in
        Grade::ALL.iter().zip(summary.counts()).skip(1).filter(|(_, count)| *count > 0)
    {
        write!(out, " <small>· {count} {grade}</small>")?;
    }
    write!(out, "</td>")
}

fn case(out: &mut dyn Write, name: &str, results: &[&CaseResult]) -> io::Result<()> {
    let fails = results.iter().any(|result| matches!(result.status, Grade::Failed | Grade::Known));
    write!(
        out,
        "<details{}><summary><code>{}</code>",
        if fails { " data-fails" } else { "" },
        escape(name)
    )?;
    for result in results {
        write!(
            out,
            " <span class=\"badge {0}\">{1}: {0}</span>",
            result.status,
            escape(&result.implementation)
        )?;
    }
    writeln!(out, "</summary>")?;
    if let Some(details) = results.iter().find_map(|result| result.details.as_ref()) {
        writeln!(
            out,
            "<p>{} <span class=\"quiet\">{}</span></p>",
            escape(&details.about),
            escape(&details.settings)
        )?;
    }
    results.iter().try_for_each(|result| side_by_side(out, result))?;
    writeln!(out, "</details>")
}

fn side_by_side(out: &mut dyn Write, result: &CaseResult) -> io::Result<()> {
    let unobserved = result.not_observed.iter().map(|field| format!("{field} were not observed"));
    let note = result.note.iter().map(|note| format!("note: {note}"));
    let remarks: Vec<_> = result.reason.clone().into_iter().chain(unobserved).chain(note).collect();
    let (implementation, remarks) = (escape(&result.implementation), escape(&remarks.join("; ")));
    writeln!(out, "<h2>{implementation} <span class=\"quiet\">{remarks}</span></h2>")?;
    let Some(details) = &result.details else { return Ok(()) };
    let actual = details.actual.as_deref().unwrap_or(&details.expected);
    let columns = [
        ("Source", escape(&details.source)),
        ("Expected", highlight_differences(&details.expected, actual, "del")),
        (
            "Actual",
            if result.status.was_compared() {
                highlight_differences(actual, &details.expected, "ins")
            } else {
                "(not run)".into()
            },
        ),
    ];
    write!(out, "<div class=\"columns\">")?;
    for (title, html) in columns {
        write!(out, "<figure><figcaption>{title}</figcaption><pre>\n{html}</pre></figure>")?;
    }
    writeln!(out, "</div>")
}

/// The text, with `tag` around each line that `other` lacks.
fn highlight_differences(text: &str, other: &str, tag: &str) -> String {
    let shared: HashSet<_> = other.lines().collect();
    let line = |line| {
        if shared.contains(line) {
            escape(line) + "\n"
        } else {
            format!("<{tag}>{}</{tag}>\n", escape(line))
        }
    };
    text.lines().map(line).collect()
}
