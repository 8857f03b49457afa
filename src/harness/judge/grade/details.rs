//! A graded case as text, for reports and baselines.

use super::release::ReleaseResult;
use crate::harness::cases::case::Expectation;
use crate::harness::cases::corpus::CaseFiles;
use crate::harness::cases::load::LoadedCase;
use crate::harness::judge::answer::Answer;
use crate::harness::judge::results::Details;
use crate::harness::rulings::{Intended, IntendedStatus};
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
    let (case, is_spec) = (&loaded.case, subject.standard == Standard::Spec);
    // No message is intended word for word, so a diff leaves them out.
    let level = if is_spec { level.min(Level::Meaning) } else { level };
    let (mut expected, mut actual) = (Expectation::default(), Expectation::default());
    for result in releases {
        let as_compared = result.judgement().map(|it| &it.expected).or(result.expected);
        expected.0.extend(as_compared.map(|it| (result.release, it.clone())));
        actual.0.extend(result.judgement().map(|it| (result.release, it.actual.clone())));
    }
    for record in expected.0.values_mut().chain(actual.0.values_mut()) {
        record.warnings.take_if(|warnings| warnings.is_empty());
    }
    let compared_part = |records: &Expectation| {
        let parts = records.0.iter().map(|(release, it)| (*release, level.compared_part(it)));
        let text = to_yaml(parts.collect(), subject);
        text.split_inclusive('\n').filter(|line| line.trim() != "diagnostics: []").collect()
    };
    let is_partly_compared = level != Level::Exact && !actual.0.is_empty();
    let first_message = |record: &Record| Some(record.outcome.diagnostics.first()?.message.clone());
    let (source, settings) = match &case.input {
        Input::Shader(shader) => (shader.text.clone(), shader.arguments.clone()),
        Input::Signature(request) => {
            (request.source.clone(), format!("version {}, {}", request.version, request.context))
        }
    };
    let miss = releases.iter().find_map(|result| result.miss.as_ref());
    let in_words = |record: &Record| {
        let says = miss.and_then(|miss| miss.message.as_ref()).map(|it| format!("says \"{it}\""));
        [says.unwrap_or_else(|| behaviour(&record.outcome)), loaded.intended().describe(miss)]
    };
    let mut details = Details {
        basis: is_spec.then(|| loaded.intended().basis.clone()),
        in_words: actual.0.values().next().filter(|_| is_spec).map(in_words),
        path: entry.case_path(),
        about: case.description(),
        source,
        settings,
        compared: is_partly_compared.then(|| [&expected, &actual].map(compared_part)),
        uncompared_message: actual
            .0
            .values()
            .find_map(first_message)
            .filter(|_| is_partly_compared),
        actual: match releases.iter().find_map(ReleaseResult::fault) {
            Some(fault) => Some(format!("{fault}\n")),
            None => ((is_spec || actual != expected) && !actual.0.is_empty())
                .then(|| to_yaml(actual, subject)),
        },
        expected: to_yaml(expected, subject),
    };
    if is_spec {
        details.expected = intended_text(loaded.intended(), level);
        details
            .compared
            .iter_mut()
            .for_each(|[expected, _]| expected.clone_from(&details.expected));
    }
    details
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
