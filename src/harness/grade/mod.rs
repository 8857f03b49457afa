//! Combines an implementation's responses to one case, one for each release, into one result.

mod cause;
mod details;
pub mod failures;

use self::details::{baseline_text, details};
use super::case::NO_VERDICT;
use super::code_page;
use super::corpus::CaseFiles;
use super::judge::{Judgement, Level, Omissions, OptionalField, judge};
use super::known_bug::KnownBug;
use super::load::{Defect, LoadedCase};
use super::record::Record;
use super::results::{CaseResult, Grade};
use super::subjects::{BuildKind, Fault, NoOutcome, Postmortem, Response, Responses, Subject};
use crate::support::text::shortened;
use crate::{Compiler, Status};

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub level: Level,
    /// Whether cases that did not fail get their details too. Only a written report needs them.
    pub details_for_all: bool,
}

/// Why the subject is not given the case, if it is not. The reference is given every case.
pub fn excuse<'a>(loaded: &'a LoadedCase, subject: &Subject, release: Compiler) -> Option<&'a str> {
    let is_undefined = subject.is_external && loaded.outcome(release)?.undefined;
    is_undefined.then_some("the outcome is undefined").or(loaded.case.excuse(subject.build))
}

pub fn grade(
    entry: &CaseFiles,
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
    let failure = releases.iter().find(|release| release.failure().is_some());
    let is_inconsistent = releases.iter().any(|release| release.contradiction.is_some());
    CaseResult {
        case: entry.name.clone(),
        status,
        cause: failure.and_then(|it| it.cause(options.level).or(reason.clone())),
        reason,
        defect: is_inconsistent.then_some(Defect::Inconsistent),
        not_observed: judgements().flat_map(|it| &it.not_observed).copied().collect(),
        known_bug: releases.iter().find_map(|it| it.reproduces).filter(|_| failure.is_none()),
        fixes_known_bug: releases.iter().any(|release| release.fixes_known_bug),
        reproduce: failure.and_then(|_| subject.reproduce(&loaded.case.input)),
        postmortem: releases.iter().find_map(|release| release.postmortem.clone()),
        details: (failure.is_some() || options.details_for_all)
            .then(|| Box::new(details(entry, loaded, &releases, subject, options.level))),
        fault: releases.iter().find_map(ReleaseResult::fault).map(|fault| fault.kind),
        observed: failure.map(|_| baseline_text(&releases, subject, options.level)),
        has_outcome: judgements().next().is_some(),
        ..CaseResult::default()
    }
}

/// The result of one case for one release.
struct ReleaseResult<'a> {
    release: Compiler,
    expected: &'a Record,
    /// How the stored expectation contradicts the case's verdict, if it does.
    contradiction: Option<String>,
    observation: Observation<'a>,
    postmortem: Option<Postmortem>,
    reproduces: Option<KnownBug>,
    fixes_known_bug: bool,
}

enum Observation<'a> {
    Excused(&'a str),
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
        let mut result = Self {
            release,
            expected,
            // Matching the expectation proves nothing unless the expectation meets the verdict.
            contradiction: verdict.check(&expected.outcome, Omissions::Allowed).err(),
            observation: Observation::Excused(excuse(loaded, subject, release).unwrap_or_default()),
            postmortem: response.as_ref().and_then(Response::postmortem).cloned(),
            reproduces: None,
            fixes_known_bug: false,
        };
        match response.map(Response::into_record) {
            None => {}
            Some(Err(NoOutcome::Skipped(reason))) => {
                result.observation = Observation::Skipped(reason)
            }
            Some(Err(NoOutcome::Fault(fault))) => result.observation = Observation::Fault(fault),
            Some(Ok(actual))
                if subject.is_portable && actual.outcome.status == Status::Unsupported =>
            {
                result.observation = Observation::Skipped("the answer was `unsupported`");
            }
            Some(Ok(actual)) => result.judge(loaded, actual, subject, level),
        }
        Some(result)
    }

    fn judge(&mut self, loaded: &LoadedCase, actual: Record, subject: &Subject, level: Level) {
        let (case, release) = (&loaded.case, self.release);
        let expected = case.without_ignored_warnings(self.expected.clone());
        let mut actual = case.without_ignored_warnings(actual);
        let was_garbled = subject.build == Some(BuildKind::DxcOnWindows)
            && code_page::restore_messages(&expected.outcome, &mut actual.outcome);
        // An expectation blessed from a real compiler has no code, but the verdict may.
        let verdict = case.expect.get(release);
        let violation = verdict.and_then(|it| it.check(&actual.outcome, subject.omissions()).err());

        let mut judgement = judge(&expected, actual, level, subject.omissions());
        let (expected, actual) = (&judgement.expected.outcome, &judgement.actual.outcome);
        self.reproduces = loaded.known_bug(release).filter(|_| actual.status == expected.status);
        self.fixes_known_bug = loaded.is_bug_fixed_by(actual, release);
        if self.fixes_known_bug {
            let difference = judgement.difference.take().filter(|_| level == Level::Exact);
            judgement.difference = difference.map(|how| format!("fixes a known bug: {how}"));
        } else if level == Level::Exact {
            let contradicts = |how| format!("the outcome contradicts the case's `expect`: {how}");
            judgement.difference = judgement.difference.or(violation.map(contradicts));
            judgement.not_observed.extend(was_garbled.then_some(OptionalField::NonAscii));
        }
        self.observation = Observation::Judged(Box::new(judgement));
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

    /// What this failure has in common with others, if that is not simply its reason.
    fn cause(&self, level: Level) -> Option<String> {
        let assertion = self.postmortem.as_ref().and_then(Postmortem::assertion);
        match (&self.observation, assertion) {
            (_, Some(assertion)) => Some(format!("it aborted: {}", shortened(assertion, 300))),
            (Observation::Fault(fault), None) => Some(format!("it {}", fault.kind)),
            (Observation::Judged(judgement), None)
                if judgement.difference.is_some()
                    && !self.fixes_known_bug
                    && self.postmortem.is_none() =>
            {
                cause::of_difference(judgement, level)
            }
            _ => None,
        }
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
        Some(Observation::Excused(reason)) => (Grade::Excused, Some((*reason).into())),
        Some(Observation::Fault(_) | Observation::Judged(_)) => (Grade::Passed, None),
    }
}
