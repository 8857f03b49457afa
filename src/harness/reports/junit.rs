//! A run as JUnit XML, with a suite for each implementation.

use std::io;

use quick_xml::events::{BytesDecl, BytesText, Event};

use crate::harness::grade::failures;
use crate::harness::results::{CaseResult, Departure, Grade, Results};
use crate::support::text::one_line;

type Writer = quick_xml::Writer<Vec<u8>>;

struct Suite {
    name: String,
    properties: Vec<(&'static str, String)>,
    cases: Vec<TestCase>,
}

struct TestCase {
    name: String,
    classname: String,
    status: Status,
    message: Option<String>,
    description: Option<String>,
    system_out: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Passed,
    Failed,
    Skipped,
}

pub fn render(results: &Results) -> anyhow::Result<String> {
    let suites = suites(results);
    let cases = || suites.iter().flat_map(|suite| &suite.cases);
    let mut xml = Writer::new_with_indent(Vec::new(), b' ', 4);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites")
        .with_attribute(("name", "rootsig"))
        .with_attribute(("tests", &*cases().count().to_string()))
        .with_attribute(("skipped", &*count(cases(), Status::Skipped)))
        .with_attribute(("failures", &*count(cases(), Status::Failed)))
        .with_attribute(("errors", "0"))
        .write_inner_content(|xml| suites.iter().try_for_each(|suite| write_suite(xml, suite)))?;
    Ok(String::from_utf8(xml.into_inner())? + "\n")
}

fn suites(results: &Results) -> Vec<Suite> {
    let mut suites = Vec::new();
    for implementation in &results.implementations {
        suites.push(Suite {
            name: implementation.name.clone(),
            properties: vec![
                ("description", one_line(&implementation.description).into()),
                ("level", results.level.name().into()),
                ("known compiler bugs", implementation.summary.known_bugs.to_string()),
            ],
            cases: results.of(&implementation.name).map(test_case).collect(),
        });
    }
    // These fail the run without being a failed case, and a CI page must not show green for it.
    let mut cases = Vec::new();
    for departure in &results.baseline_departures {
        if matches!(departure.kind, Departure::UnexpectedPass | Departure::StaleEntry) {
            cases.push(TestCase {
                name: one_line(&departure.case).into(),
                classname: format!("baseline.{}", departure.implementation),
                status: Status::Failed,
                message: Some(departure.kind.name().into()),
                description: None,
                system_out: None,
            });
        }
    }
    if !cases.is_empty() {
        suites.push(Suite { name: "baseline".into(), properties: Vec::new(), cases });
    }
    suites
}

fn test_case(result: &CaseResult) -> TestCase {
    let status = match result.status {
        Grade::Passed => Status::Passed,
        Grade::Failed => Status::Failed,
        Grade::Known | Grade::Excused | Grade::Skipped => Status::Skipped,
    };
    let message = |reason: &str| format!("{}: {}", result.status, one_line(reason));
    let not_observed: Vec<_> = result.not_observed.iter().map(|detail| detail.name()).collect();
    let remarks = [
        (!not_observed.is_empty()).then(|| format!("not observed: {}", not_observed.join(", "))),
        result.known_bug.map(|bug| format!("known compiler bug: {bug}")),
        // A failure has it in its description.
        result.postmortem.as_ref().filter(|_| status != Status::Failed).map(failures::postmortem),
    ];
    let remarks: Vec<_> = remarks.into_iter().flatten().collect();
    TestCase {
        name: one_line(&result.case).into(),
        classname: format!("{}.{}", result.implementation, one_line(result.topic())),
        status,
        message: result.reason.as_deref().map(message),
        description: (status == Status::Failed).then(|| failures::failure(result, None)),
        system_out: (!remarks.is_empty()).then(|| remarks.join("\n")),
    }
}

fn write_suite(xml: &mut Writer, suite: &Suite) -> io::Result<()> {
    xml.create_element("testsuite")
        .with_attribute(("name", &*plain(&suite.name)))
        .with_attribute(("tests", &*suite.cases.len().to_string()))
        .with_attribute(("skipped", &*count(suite.cases.iter(), Status::Skipped)))
        .with_attribute(("errors", "0"))
        .with_attribute(("failures", &*count(suite.cases.iter(), Status::Failed)))
        .write_inner_content(|xml| {
            write_properties(xml, &suite.properties)?;
            suite.cases.iter().try_for_each(|case| write_case(xml, case))
        })?;
    Ok(())
}

fn write_properties(xml: &mut Writer, properties: &[(&str, String)]) -> io::Result<()> {
    if properties.is_empty() {
        return Ok(());
    }
    xml.create_element("properties").write_inner_content(|xml| {
        for (name, value) in properties {
            let attributes = [("name", *name), ("value", &plain(value))];
            xml.create_element("property").with_attributes(attributes).write_empty()?;
        }
        Ok(())
    })?;
    Ok(())
}

fn write_case(xml: &mut Writer, case: &TestCase) -> io::Result<()> {
    let element = xml
        .create_element("testcase")
        .with_attribute(("name", &*plain(&case.name)))
        .with_attribute(("classname", &*plain(&case.classname)));
    if case.status == Status::Passed && case.system_out.is_none() {
        return element.write_empty().map(drop);
    }
    element.write_inner_content(|xml| {
        write_status(xml, case)?;
        if let Some(output) = &case.system_out {
            xml.create_element("system-out").write_text_content(BytesText::new(&plain(output)))?;
        }
        Ok(())
    })?;
    Ok(())
}

fn write_status(xml: &mut Writer, case: &TestCase) -> io::Result<()> {
    let tag = match case.status {
        Status::Passed => return Ok(()),
        Status::Failed => "failure",
        Status::Skipped => "skipped",
    };
    let message = case.message.as_deref().map(plain);
    let element =
        xml.create_element(tag).with_attributes(message.as_deref().map(|text| ("message", text)));
    match &case.description {
        Some(description) => element.write_text_content(BytesText::new(&plain(description)))?,
        None => element.write_empty()?,
    };
    Ok(())
}

fn count<'a>(cases: impl Iterator<Item = &'a TestCase>, status: Status) -> String {
    cases.filter(|case| case.status == status).count().to_string()
}

/// Removes terminal colours and control characters, which XML cannot hold even when escaped.
fn plain(text: &str) -> String {
    let characters = anstream::adapter::strip_str(text).flat_map(str::chars);
    characters.filter(|character| *character == '\n' || !character.is_control()).collect()
}
