//! Combines an implementation's responses to one case, one for each release, into one result.

use super::case::{Expectation, NO_VERDICT};
use super::corpus::Entry;
use super::judge::{Judgement, Level, Omissions, judge};
use super::load::LoadedCase;
use super::results::{CaseResult, Defect, Details, Grade};
use super::subjects::{Fault, Input, Response, Responses, Subject};
use crate::support::yaml_writer;
use crate::{Compiler, Outcome};

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub level: Level,
    /// Whether cases that did not fail get [`Details`] too. Only a written report needs them.
    pub details_for_all: bool,
}

pub fn grade(
    entry: &Entry,
    loaded: &LoadedCase,
    mut responses: Responses,
    subject: &Subject,
    options: Options,
) -> CaseResult {
    let grade_release = |&release: &Compiler| {
        ReleaseResult::new(loaded, release, responses.remove(&release), subject, options.level)
    };
    let releases: Vec<_> = subject.releases.iter().filter_map(grade_release).collect();
    let judgements = || releases.iter().filter_map(ReleaseResult::judgement);
    let (status, reason) = status_and_reason(&releases);
    let failed = status == Grade::Failed;
    CaseResult {
        case: entry.name.clone(),
        status,
        reason,
        defect: releases
            .iter()
            .any(|it| it.contradiction.is_some())
            .then_some(Defect::Inconsistent),
        not_observed: judgements().flat_map(|it| &it.not_observed).copied().collect(),
        fixes_known_bug: judgements().any(|it| it.fixes_known_bug),
        details: (failed || options.details_for_all)
            .then(|| Box::new(details(entry, loaded, &releases, subject))),
        observed: failed.then(|| baseline_text(&releases, subject, options.level)),
        ..CaseResult::default()
    }
}

/// The result of one case for one release.
struct ReleaseResult<'a> {
    release: Compiler,
    expected: &'a Outcome,
    /// How the stored expectation contradicts the case's verdict, if it does.
    contradiction: Option<String>,
    observation: Observation,
}

enum Observation {
    Excused,
    Skipped(&'static str),
    Fault(Fault),
    Judged(Box<Judgement>),
}

impl<'a> ReleaseResult<'a> {
    /// `None` if the case has no verdict for this release.
    fn new(
        loaded: &'a LoadedCase,
        release: Compiler,
        response: Option<Response>,
        subject: &Subject,
        level: Level,
    ) -> Option<Self> {
        let (verdict, expected) = (loaded.case.expect.get(release)?, loaded.expected.get(release)?);
        let observation = match response {
            None => Observation::Excused,
            Some(Response::Skipped(reason)) => Observation::Skipped(reason),
            Some(Response::Fault(fault)) => Observation::Fault(fault),
            Some(Response::Outcome(actual)) => {
                // An expectation blessed from a real compiler has no code, but the verdict may.
                let violation = verdict.check(&actual, subject.omissions()).err();
                let violation = violation
                    .map(|how| format!("the outcome contradicts the case's `expect`: {how}"));
                let mut judgement = judge(expected, actual, level, subject.omissions());
                if level == Level::Exact {
                    judgement.difference = judgement.difference.or(violation);
                }
                Observation::Judged(Box::new(judgement))
            }
        };
        // Matching the expectation proves nothing unless the expectation meets the verdict.
        let contradiction = verdict.check(expected, Omissions::Allowed).err();
        Some(Self { release, expected, contradiction, observation })
    }

    fn judgement(&self) -> Option<&Judgement> {
        if let Observation::Judged(judgement) = &self.observation { Some(judgement) } else { None }
    }

    fn fault(&self) -> Option<&Fault> {
        if let Observation::Fault(fault) = &self.observation { Some(fault) } else { None }
    }

    fn failure(&self) -> Option<String> {
        let contradiction = |how| format!("the expectation contradicts the case's `expect`: {how}");
        self.fault()
            .map(|fault| format!("it {fault}"))
            .or_else(|| self.judgement()?.difference.clone())
            .or_else(|| self.contradiction.as_ref().map(contradiction))
    }
}

fn status_and_reason(releases: &[ReleaseResult<'_>]) -> (Grade, Option<String>) {
    if let Some(failure) = releases.iter().find_map(ReleaseResult::failure) {
        return (Grade::Failed, Some(failure));
    }
    // Only the reference has several releases, and it is never excused or skipped.
    match releases.first().map(|it| &it.observation) {
        None => (Grade::Skipped, Some(NO_VERDICT.into())),
        Some(Observation::Skipped(reason)) => (Grade::Skipped, Some((*reason).into())),
        Some(Observation::Excused) => (Grade::Excused, Some("the outcome is undefined".into())),
        Some(Observation::Fault(_) | Observation::Judged(_)) => (Grade::Passed, None),
    }
}

/// The failure as a baseline stores it. It has only what the level compares, so that nothing else
/// can turn a known failure into a different one.
fn baseline_text(releases: &[ReleaseResult<'_>], subject: &Subject, level: Level) -> String {
    if let Some(fault) = releases.iter().find_map(ReleaseResult::fault) {
        return fault.what.clone();
    }
    let compared_part = |result: &ReleaseResult<'_>| {
        Some((result.release, level.compared_part(&result.judgement()?.actual)))
    };
    to_yaml(&releases.iter().filter_map(compared_part).collect(), subject)
}

fn details(
    entry: &Entry,
    LoadedCase { case, .. }: &LoadedCase,
    releases: &[ReleaseResult<'_>],
    subject: &Subject,
) -> Details {
    let (mut expected, mut actual) = (Expectation::default(), Expectation::default());
    for result in releases {
        let as_compared = result.judgement().map_or(result.expected, |it| &it.expected);
        expected.0.insert(result.release, as_compared.clone());
        actual.0.extend(result.judgement().map(|it| (result.release, it.actual.clone())));
    }
    let actual = match releases.iter().find_map(ReleaseResult::fault) {
        Some(fault) => Some(format!("{fault}\n")),
        None => (actual != expected && !actual.0.is_empty()).then(|| to_yaml(&actual, subject)),
    };
    let (source, settings) = match &case.input {
        Input::Shader(shader) => (shader.text.clone(), shader.arguments.clone()),
        Input::Signature(request) => {
            (request.source.clone(), format!("version {}, {}", request.version, request.context))
        }
    };
    let (path, about) = (entry.case_path(), case.about.clone());
    Details { path, about, source, settings, expected: to_yaml(&expected, subject), actual }
}

/// An external program's one outcome is written without the release's name, so that baselines
/// still match after an upgrade.
fn to_yaml(outcomes: &Expectation, subject: &Subject) -> String {
    match outcomes.0.values().next() {
        Some(only) if subject.is_external => yaml_writer::render(only),
        _ => yaml_writer::render(outcomes),
    }
}
