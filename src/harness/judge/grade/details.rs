//! A graded case as text, for reports and baselines.

use super::release::ReleaseResult;
use crate::harness::cases::case::Expectation;
use crate::harness::cases::corpus::CaseFiles;
use crate::harness::cases::load::LoadedCase;
use crate::harness::judge::answer::Answer;
use crate::harness::judge::results::Details;
use crate::harness::rulings::{Intended, IntendedStatus, Miss};
use crate::harness::subjects::record::Record;
use crate::harness::subjects::{Input, Level, Standard, Subject};
use crate::hlsl::upstream_report::behaviour;
use crate::signature::Signature;
use crate::support::yaml_writer;

/// The failure as a baseline stores it. It has only what the level compares, so that nothing else
/// can turn a known failure into a different one.
pub(super) fn observed(releases: &[ReleaseResult<'_>], subject: &Subject, level: Level) -> Answer {
    if let Some(fault) = releases.iter().find_map(ReleaseResult::fault) {
        return Answer::Fault(fault.kind);
    }
    let compared_part = |result: &ReleaseResult<'_>| {
        Some((result.release, level.compared_part(&result.judgement()?.actual)))
    };
    // `warnings: []` stays, or a warning that a later build adds could not be told from one that
    // was never recorded.
    Answer::of(releases.iter().filter_map(compared_part).collect(), subject)
}

pub(super) fn details(
    entry: &CaseFiles,
    loaded: &LoadedCase,
    releases: &[ReleaseResult<'_>],
    subject: &Subject,
    level: Level,
) -> Details {
    let case = &loaded.case;
    let is_spec = subject.standard == Standard::Spec;
    let miss = releases.iter().find_map(|result| result.miss.as_ref());
    let has_untrue_message =
        miss.is_some_and(|miss| miss.message.is_some() && miss.counts_at(level));
    // No message is intended word for word, so a diff leaves them out.
    let level = if is_spec { level.min(Level::Meaning) } else { level };
    let (expected, actual) = records_as_compared(releases);
    let has_outcome = !actual.0.is_empty();
    let (source, settings) = source_and_settings(&case.input);
    let mut details = Details {
        path: entry.case_path(),
        about: case.description(),
        source,
        settings,
        ..Details::default()
    };

    if is_spec {
        let intended = loaded.intended();
        // The basis of the status says nothing about a message.
        let basis = if has_untrue_message {
            "A message must be true of its input."
        } else {
            &intended.basis
        };
        details.basis = Some(basis.into());
        details.in_words = actual.0.values().next().map(|record| in_words(record, intended, miss));
        details.expected = intended_text(intended, level);
    }
    let fault = releases.iter().find_map(ReleaseResult::fault).map(|fault| format!("{fault}\n"));
    if level != Level::Exact && (has_outcome || fault.is_some()) {
        let wanted = if is_spec {
            details.expected.clone()
        } else {
            compared_text(&expected, subject, level)
        };
        let got = match &fault {
            Some(fault) if !has_outcome => fault.clone(),
            _ => compared_text(&actual, subject, level),
        };
        details.compared = Some([wanted, got]);
        let first = actual.0.values().find_map(|record| record.outcome.diagnostics.first());
        details.uncompared_message = first.map(|diagnostic| diagnostic.message.clone());
    }
    if fault.is_some() {
        details.actual = fault;
    } else if has_outcome && (is_spec || actual != expected) {
        details.actual = Some(to_yaml(actual, subject));
    }
    if !is_spec {
        details.expected = to_yaml(expected, subject);
    }
    details
}

/// The expected and the actual records of each release, without the fields that only one side has.
fn records_as_compared(releases: &[ReleaseResult<'_>]) -> (Expectation, Expectation) {
    let mut expected = Expectation::default();
    let mut actual = Expectation::default();
    for result in releases {
        if let Some(judgement) = result.judgement() {
            expected.0.insert(result.release, judgement.expected.clone());
            actual.0.insert(result.release, judgement.actual.clone());
        } else if let Some(stored) = result.expected {
            expected.0.insert(result.release, stored.clone());
        }
    }
    for record in expected.0.values_mut().chain(actual.0.values_mut()) {
        record.warnings.take_if(|warnings| warnings.is_empty());
    }
    (expected, actual)
}

fn source_and_settings(input: &Input) -> (String, String) {
    match input {
        Input::Shader(shader) => (shader.text.clone(), shader.arguments.clone()),
        Input::Signature(request) => {
            (request.source.clone(), format!("version {}, {}", request.version, request.context))
        }
    }
}

/// What the implementation does, and what it should do.
fn in_words(actual: &Record, intended: &Intended, miss: Option<&Miss>) -> [String; 2] {
    let does = match miss.and_then(|miss| miss.message.as_ref()) {
        Some(message) => format!("says \"{message}\""),
        None => behaviour(&actual.outcome),
    };
    [does, intended.describe(miss)]
}

/// The parts of the records that a level below `exact` compares, as YAML.
fn compared_text(records: &Expectation, subject: &Subject, level: Level) -> String {
    let parts = records.0.iter().map(|(release, record)| (*release, level.compared_part(record)));
    let text = to_yaml(parts.collect(), subject);
    text.split_inclusive('\n').filter(|line| line.trim() != "diagnostics: []").collect()
}

fn intended_text(intended: &Intended, level: Level) -> String {
    #[derive(serde::Serialize)]
    struct Text {
        status: IntendedStatus,
        #[serde(skip_serializing_if = "Option::is_none")]
        signature: Option<Signature>,
    }

    let signature = intended.signature().filter(|_| level > Level::Verdict);
    let signature = signature.map(Signature::without_implied_flags);
    yaml_writer::render(&Text { status: intended.status, signature })
}

fn to_yaml(records: Expectation, subject: &Subject) -> String {
    Answer::of(records, subject).to_yaml()
}
