//! Combines an implementation's responses to one case, one for each release, into one result.

pub mod cause;
mod details;
pub mod failures;
mod release;

use self::details::{details, observed};
pub use self::release::job;
use self::release::{Observation, ReleaseResult};
use crate::Compiler;
use crate::harness::cases::corpus::CaseFiles;
use crate::harness::cases::load::{Defect, LoadedCase};
use crate::harness::judge::comparison::Judgement;
use crate::harness::judge::results::{CaseResult, Grade};
use crate::harness::subjects::{Level, Responses, Subject};

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub level: Level,
    /// Whether cases that did not fail get their details too. Only a written report needs them.
    pub details_for_all: bool,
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
    let failure = releases.iter().find(|release| release.failure().is_some());
    let (status, reason) = match failure {
        Some(failure) => (Grade::Failed, failure.failure()),
        None => grade_without_failure(&releases, loaded, subject),
    };
    let is_inconsistent = releases.iter().any(|release| release.contradiction.is_some());
    let miss =
        releases.iter().filter_map(|release| release.miss.as_ref()).min_by_key(|miss| miss.harm);
    CaseResult {
        case: entry.name.clone(),
        status,
        cause: failure.and_then(|release| release.cause(subject, options.level).or(reason.clone())),
        reason,
        defect: is_inconsistent.then_some(Defect::Inconsistent),
        not_observed: judgements().flat_map(Judgement::all_not_observed).collect(),
        conforming: releases.iter().filter_map(ReleaseResult::conforms).min(),
        bug: miss.and_then(|miss| Some(miss.bug?.ruling.id.clone())),
        harm: miss.map(|miss| miss.harm),
        unintended: releases.iter().filter_map(ReleaseResult::unintended_status).collect(),
        fixes_known_bug: releases.iter().any(|release| release.fixes_known_bug),
        reproduce: failure.and_then(|_| subject.reproduce(&loaded.case.input)),
        postmortem: releases.iter().find_map(|release| release.crash_report.clone()),
        details: (failure.is_some() || options.details_for_all)
            .then(|| Box::new(details(entry, loaded, &releases, subject, options.level))),
        fault: releases.iter().find_map(ReleaseResult::fault).map(|fault| fault.kind),
        observed: failure.map(|_| observed(&releases, subject, options.level)),
        unrecognised: releases.iter().flat_map(|release| release.unrecognised.clone()).collect(),
        should_be: releases.first().and_then(|release| release.should_be(loaded)),
        has_own_words: releases.iter().any(|release| release.has_own_words),
        has_outcome: judgements().next().is_some(),
        is_blessable: releases.iter().all(|release| release.is_blessable),
        ..CaseResult::default()
    }
}

/// The grade and its reason, given that no release failed.
fn grade_without_failure(
    releases: &[ReleaseResult<'_>],
    loaded: &LoadedCase,
    subject: &Subject,
) -> (Grade, Option<String>) {
    // The first release is enough: only the reference has several, and it is never excused or
    // skipped.
    let Some(first) = releases.first() else {
        let reason = loaded.case.why_not_for(subject.release().family());
        return (Grade::Skipped, Some(reason.into()));
    };
    match first.observation {
        Observation::Skipped(reason) => (Grade::Skipped, Some(reason.into())),
        Observation::Excused(reason) => (Grade::Excused, Some(reason.into())),
        Observation::Fault(_) | Observation::Judged(_) => (Grade::Passed, None),
    }
}
