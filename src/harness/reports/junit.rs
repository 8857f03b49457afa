//! A run as JUnit XML, with a suite for each implementation.
//!
//! `quick-junit` writes through `quick-xml` too, and would add ten crates to every cold build for
//! times and ids that this report does not have.

use std::io;

use quick_xml::events::{BytesDecl, BytesText, Event};

use crate::harness::judge::grade::failures;
use crate::harness::judge::results::{
    BaselineDeparture, CaseResult, Departure, Grade, ImplementationResults, Results, Summary,
};
use crate::support::text::one_line;

type Writer = quick_xml::Writer<Vec<u8>>;
type Element<'a> = quick_xml::ElementWriter<'a, Vec<u8>>;

pub fn render(results: &Results) -> anyhow::Result<String> {
    // These fail the run without being a failed case, and a CI page must not show green for it.
    let departures = results.baseline_departures.iter();
    let departures: Vec<_> = departures
        .filter(|it| matches!(it.kind, Departure::UnexpectedPass | Departure::StaleEntry))
        .collect();
    let mut total = Summary::of(results.implementations.iter().flat_map(|it| results.of(&it.name)));
    total.failed += departures.len();
    let [tests, skipped, failures] = counts(&total);

    let mut xml = Writer::new_with_indent(Vec::new(), b' ', 4);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let root = xml.create_element("testsuites").with_attributes([
        ("name", "rootsig"),
        ("tests", &tests),
        ("skipped", &skipped),
        ("failures", &failures),
        ("errors", "0"),
    ]);
    root.write_inner_content(|xml| {
        for implementation in &results.implementations {
            let cases = || results.of(&implementation.name);
            suite(xml, &implementation.name, &Summary::of(cases())).write_inner_content(|xml| {
                write_properties(xml, results, implementation)?;
                cases().try_for_each(|case| write_case(xml, case))
            })?;
        }
        if !departures.is_empty() {
            let summary = Summary { failed: departures.len(), ..Summary::default() };
            suite(xml, "baseline", &summary).write_inner_content(|xml| {
                departures.iter().try_for_each(|departure| write_departure(xml, departure))
            })?;
        }
        Ok(())
    })?;
    Ok(String::from_utf8(xml.into_inner())? + "\n")
}

/// How many tests there are, how many JUnit calls skipped, and how many failed.
fn counts(summary: &Summary) -> [String; 3] {
    let skipped = summary.known + summary.excused + summary.skipped;
    [summary.passed + skipped + summary.failed, skipped, summary.failed].map(|it| it.to_string())
}

fn suite<'a>(xml: &'a mut Writer, name: &str, summary: &Summary) -> Element<'a> {
    let [tests, skipped, failures] = counts(summary);
    xml.create_element("testsuite").with_attributes([
        ("name", &*plain(name)),
        ("tests", &tests),
        ("skipped", &skipped),
        ("errors", "0"),
        ("failures", &failures),
    ])
}

fn test_case<'a>(xml: &'a mut Writer, name: &str, class: &str) -> Element<'a> {
    let (name, class) = (plain(&one_line(name)), plain(class));
    xml.create_element("testcase").with_attributes([("name", &*name), ("classname", &class)])
}

fn write_properties(
    xml: &mut Writer,
    results: &Results,
    of: &ImplementationResults,
) -> io::Result<()> {
    let properties = [
        ("description", &*one_line(&of.description)),
        ("level", results.level.name()),
        ("known compiler bugs", &of.summary.known_bugs.to_string()),
    ];
    xml.create_element("properties").write_inner_content(|xml| {
        for (name, value) in properties {
            let attributes = [("name", name), ("value", &plain(value))];
            xml.create_element("property").with_attributes(attributes).write_empty()?;
        }
        Ok(())
    })?;
    Ok(())
}

fn write_departure(xml: &mut Writer, departure: &BaselineDeparture) -> io::Result<()> {
    let class = format!("baseline.{}", departure.implementation);
    test_case(xml, &departure.case, &class).write_inner_content(|xml| {
        let message = ("message", departure.kind.name());
        xml.create_element("failure").with_attribute(message).write_empty().map(drop)
    })?;
    Ok(())
}

fn write_case(xml: &mut Writer, result: &CaseResult) -> io::Result<()> {
    let class = format!("{}.{}", result.implementation, one_line(result.topic()));
    let element = test_case(xml, &result.case, &class);
    let remarks = remarks(result);
    if result.status == Grade::Passed && remarks.is_empty() {
        return element.write_empty().map(drop);
    }
    let text = |text: &str| BytesText::new(&plain(text)).into_owned();
    let message = |reason| {
        let bug = result.bug.as_ref().map(|id| format!(" ({id})")).unwrap_or_default();
        plain(&format!("{}: {}{bug}", result.status, one_line(reason)))
    };
    let message = result.reason.as_deref().map(message);
    let message = message.as_deref().map(|it| ("message", it));
    element.write_inner_content(|xml| {
        match result.status {
            Grade::Passed => {}
            Grade::Failed => {
                let failure = xml.create_element("failure").with_attributes(message);
                failure.write_text_content(text(&failures::failure(result, None)))?;
            }
            Grade::Known | Grade::Excused | Grade::Skipped => {
                xml.create_element("skipped").with_attributes(message).write_empty()?;
            }
        }
        if !remarks.is_empty() {
            xml.create_element("system-out").write_text_content(text(&remarks.join("\n")))?;
        }
        Ok(())
    })?;
    Ok(())
}

fn remarks(result: &CaseResult) -> Vec<String> {
    let mut remarks = Vec::new();
    if !result.not_observed.is_empty() {
        let names: Vec<_> = result.not_observed.iter().map(|field| field.name()).collect();
        remarks.push(format!("not observed: {}", names.join(", ")));
    }
    let bug_kind = result.known_bug().map(|bug| bug.name()).or(result.harm.map(|harm| harm.name()));
    if let Some(kind) = bug_kind
        && result.reproduces_bug()
    {
        remarks.push(format!("known compiler bug: {kind}"));
    }
    if let Some(id) = &result.bug {
        remarks.push(format!("bug: {id}"));
    }
    // A failure already has the crash report in its description.
    if let Some(crash) = &result.postmortem
        && result.status != Grade::Failed
    {
        remarks.push(failures::crash_report_text(crash));
    }
    remarks
}

/// Removes terminal colours and control characters, which XML cannot hold even when escaped.
fn plain(text: &str) -> String {
    let characters = anstream::adapter::strip_str(text).flat_map(str::chars);
    characters.filter(|character| *character == '\n' || !character.is_control()).collect()
}
