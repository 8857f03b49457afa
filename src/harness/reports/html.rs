//! A run as one page that needs no other file. It reads without scripts, which only add search.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};

use super::terminal::by_topic;
use crate::harness::results::{CaseResult, Grade, Results, Summary};
use crate::support::text::{self, counted};

/// Every piece of a case goes through here on its way into the page.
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
    for it in &results.implementations {
        writeln!(out, "<li><b>{}:</b> {}</li>", escape(&it.name), escape(&it.description))?;
    }
    for it in &results.baseline_departures {
        let (case, implementation) = (escape(&it.case), escape(&it.implementation));
        writeln!(
            out,
            "<li><span class=\"badge failed\">{}</span> {case} on {implementation}</li>",
            it.kind
        )?;
    }
    writeln!(out, "</ul>")
}

fn matrix(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    write!(out, "<div class=\"scrolls\"><table>\n<tr><th>Topic</th>")?;
    results
        .implementations
        .iter()
        .try_for_each(|it| write!(out, "<th>{}</th>", escape(&it.name)))?;
    for (topic, of_topic) in by_topic(&results.results) {
        write!(out, "</tr>\n<tr><th><button class=\"topic\">{}</button></th>", escape(topic))?;
        for it in &results.implementations {
            cell(
                out,
                Summary::of(
                    of_topic.iter().copied().filter(|result| result.implementation == it.name),
                ),
            )?;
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
    let unobserved = result.not_observed.iter().map(|detail| format!("{detail} were not observed"));
    let note = result.note.iter().map(|note| format!("note: {note}"));
    let remarks: Vec<_> = result.reason.clone().into_iter().chain(unobserved).chain(note).collect();
    let (implementation, remarks) = (escape(&result.implementation), escape(&remarks.join("; ")));
    writeln!(out, "<h2>{implementation} <span class=\"quiet\">{remarks}</span></h2>")?;
    let Some(details) = &result.details else { return Ok(()) };
    let was_asked = !matches!(result.status, Grade::Skipped | Grade::Excused);
    let actual = details.actual.as_deref().unwrap_or(&details.expected);
    let columns = [
        ("Source", escape(&details.source)),
        ("Expected", marked(&details.expected, actual, "del")),
        (
            "Actual",
            if was_asked { marked(actual, &details.expected, "ins") } else { "(not run)".into() },
        ),
    ];
    write!(out, "<div class=\"columns\">")?;
    for (title, html) in columns {
        write!(out, "<figure><figcaption>{title}</figcaption><pre>\n{html}</pre></figure>")?;
    }
    writeln!(out, "</div>")
}

/// The text, with `tag` around each line that `other` lacks.
fn marked(text: &str, other: &str, tag: &str) -> String {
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
