//! A run as a self-contained HTML page. It works without scripts, which only add search.

mod markup;
mod mistakes;

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};

use self::markup::{anchor, escape, link, prose};
use super::bug_list;
use super::mistake_examples;
use super::terminal::by_topic;
use crate::harness::cases::corpus::Corpus;
use crate::harness::judge::grade::failures::{self, by_cause};
use crate::harness::judge::results::{CaseResult, Grade, ImplementationResults, Results, Summary};
use crate::harness::rulings::STANDING;
use crate::support::text::{self, counted};

pub fn render(out: &mut dyn Write, results: &Results, corpus: &Corpus) -> io::Result<()> {
    let mut cases: BTreeMap<&str, Vec<&CaseResult>> = BTreeMap::new();
    for result in &results.results {
        cases.entry(&result.case).or_default().push(result);
    }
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
    if results.as_spec {
        for implementation in &results.implementations {
            bugs(out, results, implementation)?;
        }
        writeln!(out, "<p class=\"quiet\">{STANDING}</p>")?;
    }
    matrix(out, results)?;
    causes(out, results)?;
    let entries: Vec<_> = cases.keys().filter_map(|name| corpus.get(name)).collect();
    mistakes::table(out, &mistake_examples::choose(corpus, &entries), results)?;
    writeln!(
        out,
        "<div id=\"controls\"><input id=\"search\" type=\"search\" aria-label=\"Search\" \
         placeholder=\"Search names, sources and messages\">\
         <label><input id=\"failing\" type=\"checkbox\"> Failing only</label>\
         <span id=\"shown\" class=\"quiet\" role=\"status\"></span></div>"
    )?;
    for (name, case_results) in cases {
        case(out, name, &case_results, results)?;
    }
    writeln!(out, "<script>\n{}</script>\n</html>", include_str!("page.js"))
}

fn overview(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    writeln!(out, "<ul>")?;
    for ImplementationResults { label, description, .. } in &results.implementations {
        writeln!(out, "<li><b>{}:</b> {}</li>", escape(label), escape(description))?;
    }
    for (why, count) in &results.left_out {
        writeln!(out, "<li>Left out {} on which {why}.</li>", counted(*count, "case"))?;
    }
    for departure in &results.baseline_departures {
        let case = link(&departure.case);
        let implementation = escape(results.label(&departure.implementation));
        writeln!(
            out,
            "<li><span class=\"badge failed\">{}</span> {case} on {implementation}</li>",
            departure.kind
        )?;
    }
    writeln!(out, "</ul>")
}

fn bugs(out: &mut dyn Write, results: &Results, of: &ImplementationResults) -> io::Result<()> {
    let bugs = bug_list::of(results.of(&of.name));
    writeln!(out, "<h2>{}: {}</h2>", escape(&of.label), counted(bugs.len(), "known bug"))?;
    if bugs.is_empty() {
        return Ok(());
    }
    writeln!(
        out,
        "<div class=\"scrolls\"><table class=\"bugs\">\n\
         <tr><th>Harm</th><th>Bug</th><th>Cases</th><th>Example</th><th>Basis</th></tr>"
    )?;
    for bug in bugs {
        let [does, should] = bug.details.in_words.clone().unwrap_or_default();
        writeln!(
            out,
            "<tr><td><span class=\"badge failed\">{}</span></td>\
             <td><button class=\"topic\" data-search=\"bug: {id}\">{id}</button><br>It {}.</td><td>{}</td>\
             <td><code>{}</code><br><small>It {}, and should {}. {}</small></td><td>{}</td></tr>",
            bug.harm,
            prose(bug.title()),
            bug.count,
            escape(&text::shortened(&bug.details.source, 240)),
            prose(&text::shortened(&does, 240)),
            prose(&text::shortened(&should, 240)),
            link(&bug.example.case),
            prose(&bug.ruling.basis()),
            id = bug.ruling.id,
        )?;
    }
    writeln!(out, "</table></div>")
}

fn matrix(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    write!(out, "<div class=\"scrolls\"><table>\n<tr><th>Topic</th>")?;
    for implementation in &results.implementations {
        write!(out, "<th>{}</th>", escape(&implementation.label))?;
    }
    for (topic, in_topic) in by_topic(&results.results) {
        write!(out, "</tr>\n<tr><th><button class=\"topic\">{}</button></th>", escape(topic))?;
        for ImplementationResults { name, .. } in &results.implementations {
            let own = in_topic.iter().copied().filter(|result| result.implementation == *name);
            cell(out, Summary::of(own))?;
        }
    }
    write!(out, "</tr>\n<tr class=\"total\"><th>All</th>")?;
    for implementation in &results.implementations {
        cell(out, implementation.summary)?;
    }
    writeln!(out, "</tr>\n</table></div>")
}

fn cell(out: &mut dyn Write, summary: Summary) -> io::Result<()> {
    let grade = match summary {
        Summary { failed: 1.., .. } => Grade::Failed,
        Summary { known: 1.., .. } | Summary { known_bugs: 1.., .. } => Grade::Known,
        Summary { passed: 1.., .. } => Grade::Passed,
        _ => Grade::Skipped,
    };
    write!(out, "<td class=\"{grade}\">{} / {}", summary.conforming, summary.compared())?;
    if summary.known_bugs > 0 {
        write!(out, " <small>· {}</small>", counted(summary.known_bugs, "known compiler bug"))?;
    }
    let unsupported = summary.passed - summary.conforming - summary.known_bugs;
    if unsupported > 0 {
        write!(out, " <small>· {unsupported} unsupported</small>")?;
    }
    for (grade, count) in
        Grade::ALL.iter().zip(summary.counts()).skip(1).filter(|(_, count)| *count > 0)
    {
        write!(out, " <small>· {count} {grade}</small>")?;
    }
    write!(out, "</td>")
}

fn causes(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    for ImplementationResults { name, label, .. } in &results.implementations {
        let groups =
            by_cause(results.of(name).filter(|it| !(results.as_spec && bug_list::has(it))));
        if groups.is_empty() {
            continue;
        }
        writeln!(out, "<h2>Failures of {}, by cause</h2>\n<ul>", escape(label))?;
        for group in groups {
            let example = failures::example(&group);
            let cause = example.cause.as_ref().or(example.reason.as_ref());
            let cause = escape(cause.map_or("", String::as_str));
            let count = group.len();
            let example =
                format!("{}{}", if count > 1 { "as in " } else { "in " }, link(&example.case));
            writeln!(
                out,
                "<li><span class=\"badge failed\">{count}</span> {cause}, {example}</li>"
            )?;
        }
        writeln!(out, "</ul>")?;
    }
    Ok(())
}

fn case(out: &mut dyn Write, name: &str, own: &[&CaseResult], all: &Results) -> io::Result<()> {
    let fails = own.iter().any(|result| matches!(result.status, Grade::Failed | Grade::Known));
    let fails = if fails { " data-fails" } else { "" };
    write!(out, "<details id=\"{}\"{fails}><summary><code>{}", anchor(name), escape(name))?;
    write!(out, " <a href=\"#{}\" aria-label=\"Link to this case\">#</a></code>", anchor(name))?;
    for result in own {
        let (class, text) = match result.harm.filter(|_| result.reproduces_bug()) {
            Some(harm) => (Grade::Known, format!("known compiler bug ({harm})")),
            None => (result.status, result.status.to_string()),
        };
        let label = escape(all.label(&result.implementation));
        write!(out, " <span class=\"badge {class}\">{label}: {text}</span>")?;
    }
    writeln!(out, "</summary>")?;
    if let Some(details) = own.iter().find_map(|result| result.details.as_ref()) {
        let (about, settings) = (escape(&details.about), escape(&details.settings));
        writeln!(out, "<p>{about} <span class=\"quiet\">{settings}</span></p>")?;
        if let Some(basis) = &details.basis {
            writeln!(out, "<p>Basis: {}</p>", prose(basis))?;
        }
    }
    for result in own {
        heading(out, result, all.label(&result.implementation))?;
        side_by_side(out, result)?;
        let crash_report_text = result.postmortem.as_ref().map(failures::crash_report_text);
        let command = result.reproduce.as_ref().map(|command| format!("reproduce: {command}"));
        for text in crash_report_text.into_iter().chain(command) {
            writeln!(out, "<pre class=\"aside\">{}</pre>", escape(text.trim_end()))?;
        }
    }
    writeln!(out, "</details>")
}

fn heading(out: &mut dyn Write, result: &CaseResult, label: &str) -> io::Result<()> {
    let mut remarks = Vec::new();
    if let Some(reason) = &result.reason {
        remarks.push(reason.clone());
    }
    // The cause is here so that a search for it finds all its cases.
    if let Some(cause) = &result.cause
        && result.cause != result.reason
    {
        remarks.push(cause.clone());
    }
    if let Some(id) = &result.bug {
        remarks.push(format!("bug: {id}"));
    }
    if let Some(details) = &result.details
        && let Some(message) = &details.uncompared_message
    {
        remarks.push(format!("it said: {message}"));
    }
    for field in &result.not_observed {
        remarks.push(format!("{field} were not observed"));
    }
    if let Some(note) = &result.note {
        remarks.push(format!("note: {note}"));
    }
    let label = escape(label);
    let remarks = escape(&remarks.join("; "));
    writeln!(out, "<h2>{label} <span class=\"quiet\">{remarks}</span></h2>")
}

fn side_by_side(out: &mut dyn Write, result: &CaseResult) -> io::Result<()> {
    let Some(details) = &result.details else { return Ok(()) };
    let [expected, actual] = details.sides();
    let columns = [
        ("Source", escape(&details.source)),
        ("Expected", highlight_differences(expected, actual, "del")),
        (
            "Actual",
            if result.status.was_compared() {
                highlight_differences(actual, expected, "ins")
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
