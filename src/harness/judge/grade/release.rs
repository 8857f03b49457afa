//! Decides whether a subject is given a case, and judges its response for one release.

use std::collections::BTreeSet;

use super::cause;
use crate::harness::cases::load::LoadedCase;
use crate::harness::judge::comparison::{Judgement, OptionalField, judge};
use crate::harness::judge::rewording::{self, Unrecognised};
use crate::harness::rulings::{Flaw, Harm, Intended, IntendedStatus, Miss};
use crate::harness::subjects::record::Record;
use crate::harness::subjects::{
    BuildKind, CrashReport, Job, Level, NoOutcome, Omissions, Response, Standard, Subject,
    SubjectFault, Wording, code_page,
};
use crate::support::text::shortened;
use crate::{Compiler, Family, Status};

/// What the subject is given for one of its releases, if anything.
pub fn job<'a>(loaded: &'a LoadedCase, subject: &Subject, release: Compiler) -> Option<Job<'a>> {
    if !is_for(loaded, subject, release) || reason_not_to_run(loaded, subject, release).is_some() {
        return None;
    }
    let expected_status = match loaded.case.expect.get(release) {
        Some(verdict) => Some(verdict.status()),
        None => loaded.intended().modelled(release).map(|outcome| outcome.status),
    };
    Some(Job { input: &loaded.case.input, expects_hang: expected_status == Some(Status::Hung) })
}

/// Whether the case says anything about what this release of the subject should do.
fn is_for(LoadedCase { case, .. }: &LoadedCase, subject: &Subject, release: Compiler) -> bool {
    case.input.suits(release.family())
        && (subject.standard == Standard::Spec
            || case.expect.get(subject.held_to(release)).is_some())
}

/// Why a case is skipped or excused for this subject, if it is.
fn reason_not_to_run<'a>(
    loaded: &'a LoadedCase,
    subject: &Subject,
    release: Compiler,
) -> Option<Observation<'a>> {
    let held_to = subject.held_to(release);
    if held_to != release && loaded.outcome(held_to)?.status == Status::Unsupported {
        return Some(Observation::Skipped(
            "the other compiler does not support the version or the context",
        ));
    }
    // What is intended is defined, even where what a compiler does is not.
    let is_undefined = |release| loaded.outcome(release).is_some_and(|outcome| outcome.undefined);
    if subject.is_external
        && subject.standard != Standard::Spec
        && (is_undefined(release) || is_undefined(held_to))
    {
        return Some(Observation::Excused("the outcome is undefined"));
    }
    loaded.case.excuse(subject.build).map(Observation::Excused)
}

/// The result of one case for one release.
pub struct ReleaseResult<'a> {
    pub release: Compiler,
    /// `None` under `--as spec`.
    pub expected: Option<&'a Record>,
    /// How the stored expectation contradicts the case's verdict, if it does.
    pub contradiction: Option<String>,
    pub observation: Observation<'a>,
    pub crash_report: Option<CrashReport>,
    /// How the outcome differs from the intended one, whatever the subject is held to.
    pub miss: Option<Miss>,
    pub unrecognised: Vec<Unrecognised>,
    /// The subject is a third-party parser with messages of its own, so they were not judged.
    pub has_own_words: bool,
    pub fixes_known_bug: bool,
    pub is_blessable: bool,
}

pub enum Observation<'a> {
    Excused(&'a str),
    Skipped(&'static str),
    Fault(SubjectFault),
    Judged(Box<Judgement>),
}

impl<'a> ReleaseResult<'a> {
    /// `None` if the case is not for this release.
    pub fn new(
        loaded: &'a LoadedCase,
        own: Compiler,
        response: Option<Response>,
        subject: &Subject,
        level: Level,
    ) -> Option<Self> {
        let release = subject.held_to(own);
        let stored = loaded.expected.get(release);
        let crash_report = response.as_ref().and_then(Response::crash_report).cloned();
        // Matching the expectation proves nothing unless the expectation meets the verdict.
        let contradiction = match (loaded.case.expect.get(release), stored) {
            (Some(verdict), Some(stored)) => {
                verdict.check(&stored.outcome, Omissions::Allowed).err()
            }
            _ => None,
        };
        let mut result = Self {
            release,
            expected: if subject.standard == Standard::Spec { None } else { stored },
            contradiction,
            observation: reason_not_to_run(loaded, subject, own)
                .unwrap_or(Observation::Skipped("it was not run")),
            crash_report,
            miss: None,
            unrecognised: Vec::new(),
            has_own_words: false,
            fixes_known_bug: false,
            is_blessable: false,
        };
        result.observation = match response.map(Response::into_record) {
            None => return is_for(loaded, subject, own).then_some(result),
            Some(Err(NoOutcome::Skipped(reason))) => Observation::Skipped(reason),
            Some(Err(NoOutcome::Fault(fault))) => Observation::Fault(fault),
            Some(Ok(actual))
                if actual.outcome.status == Status::Unsupported
                    && may_decline(loaded, subject, own) =>
            {
                Observation::Skipped("the answer was `unsupported`")
            }
            Some(Ok(actual)) => {
                Observation::Judged(Box::new(result.judge(loaded, actual, own, subject, level)))
            }
        };
        Some(result)
    }

    fn judge(
        &mut self,
        loaded: &LoadedCase,
        actual: Record,
        own: Compiler,
        subject: &Subject,
        level: Level,
    ) -> Judgement {
        let intended = loaded.intended();
        let wording = &subject.wording;
        let family = if subject.is_any_parser { None } else { Some(own.family()) };
        let mut actual = loaded.case.without_ignored_warnings(actual);

        let spelt_rightly = self.expected.map(|record| &record.outcome).or(intended.modelled(own));
        let was_garbled = subject.build == Some(BuildKind::DxcOnWindows)
            && spelt_rightly
                .is_some_and(|right| code_page::restore_messages(right, &mut actual.outcome));
        let mut has_unread_facts = false;
        if let Some(family) = family
            && level == Level::Exact
            && subject.is_external
        {
            has_unread_facts = rewording::has_unread_facts(&actual.outcome, family, wording);
            self.unrecognised = rewording::unrecognised(&actual.outcome, intended, own, wording);
            self.undo_rewordings(&mut actual, intended, family, wording);
        }
        self.miss =
            intended.miss_in_wording(&actual, family, wording).filter(|miss| miss.counts_at(level));
        if subject.is_external && !subject.is_real_compiler {
            self.allow_own_words(&actual, subject);
        }

        let is_silent = subject.is_real_compiler && actual.is_silent_rejection();
        let mut judgement = match self.expected {
            Some(expected) if is_silent => {
                judge(expected, actual, level.min(Level::Meaning), subject.omissions())
            }
            Some(expected) => self.judge_as_release(loaded, expected, actual, subject, level),
            None => self.judge_as_spec(intended, actual, family, level),
        };
        let unseen = [
            (OptionalField::NonAscii, was_garbled),
            (OptionalField::Facts, has_unread_facts),
            (OptionalField::Messages, is_silent),
        ];
        for (field, is_unseen) in unseen {
            if is_unseen && level == Level::Exact {
                judgement.not_observed.insert(field);
            }
        }
        judgement
    }

    /// Replaces each message that `--messages` describes with the expected one, so that they
    /// compare as equal. If a message is untrue in a way that no known bug explains, all are left
    /// as they are.
    fn undo_rewordings(
        &self,
        actual: &mut Record,
        intended: &Intended,
        family: Family,
        wording: &Wording,
    ) {
        let Some(expected) = self.expected else { return };
        if !wording.is_taught() {
            return;
        }
        let miss = intended.miss_in_wording(actual, Some(family), wording);
        let is_newly_untrue =
            miss.is_some_and(|miss| miss.harm == Harm::WrongMessage && miss.bug.is_none());
        if !is_newly_untrue {
            rewording::restore(expected, actual, family, wording);
        }
    }

    /// A third-party parser may word its errors as it likes, or print none. Neither counts as a
    /// miss.
    fn allow_own_words(&mut self, actual: &Record, subject: &Subject) {
        let is_only_wording = |miss: &mut Miss| {
            miss.is_unrecognised()
                || (actual.outcome.diagnostics.is_empty() && miss.is_silent_rejection())
        };
        let was_forgiven = self.miss.take_if(is_only_wording).is_some();
        self.has_own_words = was_forgiven || subject.is_any_parser;
        self.unrecognised.clear();
    }

    fn judge_as_spec(
        &self,
        intended: &Intended,
        actual: Record,
        family: Option<Family>,
        level: Level,
    ) -> Judgement {
        let mut not_observed = BTreeSet::new();
        if intended.is_left_to_back_end(&actual.outcome, family) {
            not_observed.insert(OptionalField::BackEnd);
        }
        // The allowed outcome that is nearest to the actual one.
        let nearest = intended
            .allowed_outcomes()
            .min_by_key(|allowed| allowed.status != actual.outcome.status);
        Judgement {
            difference: self.miss_at(level, &actual),
            not_observed,
            expected: nearest.map_or_else(|| actual.clone(), Record::from),
            actual,
        }
    }

    /// Why the outcome fails under `--as spec`, if it does.
    fn miss_at(&self, level: Level, actual: &Record) -> Option<String> {
        if let Some(miss) = &self.miss {
            return (miss.level <= level).then(|| miss.how.clone());
        }
        let lacks_signature = actual.outcome.status == Status::Accepted
            && actual.outcome.signature.is_none()
            && !actual.is_undecoded();
        (lacks_signature && level > Level::Verdict)
            .then(|| "it accepts the case, and returns no signature".into())
    }

    fn judge_as_release(
        &mut self,
        loaded: &LoadedCase,
        expected: &Record,
        actual: Record,
        subject: &Subject,
        level: Level,
    ) -> Judgement {
        let case = &loaded.case;
        let release = self.release;
        let expected = case.without_ignored_warnings(expected.clone());
        // An expectation blessed from a real compiler has no code, but the verdict may.
        let verdict = case.expect.get(release);
        let violation =
            verdict.and_then(|verdict| verdict.check(&actual.outcome, subject.omissions()).err());
        let expected_miss = loaded.intended().miss_by(&expected, Some(release.family()));
        let has_known_bug = loaded.known_bug(release).is_some();
        // Blessing must not replace the intended outcome with one that misses it.
        let seems_intended = self.miss.as_ref().is_none_or(Miss::is_unrecognised);
        self.is_blessable = violation.is_none() && (seems_intended || expected_miss.is_some());

        let mut judgement = judge(&expected, actual, level, subject.omissions());
        let expects_bug = expected_miss.is_some_and(|miss| {
            let is_unjudged = self.has_own_words && miss.harm == Harm::WrongMessage;
            !is_unjudged && (has_known_bug || (miss.bug.is_some() && miss.counts_at(level)))
        });
        let is_rid_of_bug = expects_bug && self.miss.is_none();
        // Below `exact`, a subject need not reproduce a hang, a crash or a silent drop.
        if is_rid_of_bug && has_known_bug && level != Level::Exact {
            judgement.difference = None;
        }
        // A subject that is held to the other compiler never had that one's bug, so it fixes
        // nothing.
        self.fixes_known_bug = is_rid_of_bug
            && subject.standard == Standard::Own
            && (has_known_bug || judgement.difference.is_some());
        if self.fixes_known_bug {
            judgement.difference =
                judgement.difference.map(|how| format!("fixes a known bug: {how}"));
        } else if level == Level::Exact {
            let contradicts = |how| format!("the outcome contradicts the case's `expect`: {how}");
            judgement.difference = judgement.difference.or(violation.map(contradicts));
        }
        judgement
    }

    pub fn judgement(&self) -> Option<&Judgement> {
        if let Observation::Judged(judgement) = &self.observation { Some(judgement) } else { None }
    }

    /// The outcome's status, if the outcome is not the intended one.
    pub fn unintended_status(&self) -> Option<Status> {
        let status = self.judgement()?.actual.outcome.status;
        self.miss.is_some().then_some(status)
    }

    /// Whether the subject is held to accepting the case, to rejecting it or to either.
    pub fn should_be(&self, loaded: &LoadedCase) -> Option<IntendedStatus> {
        match self.expected.map(|expected| expected.outcome.status) {
            None => Some(loaded.intended().status),
            Some(Status::Accepted) => Some(IntendedStatus::Accepted),
            Some(Status::Rejected) => Some(IntendedStatus::Rejected),
            Some(_) => None,
        }
    }

    pub fn fault(&self) -> Option<&SubjectFault> {
        if let Observation::Fault(fault) = &self.observation { Some(fault) } else { None }
    }

    /// Whether the outcome is the intended one, or `None` if that cannot be told.
    pub fn conforms(&self) -> Option<bool> {
        let judgement = match &self.observation {
            Observation::Excused(_) | Observation::Skipped(_) => return None,
            Observation::Fault(_) => return Some(false),
            Observation::Judged(judgement) => judgement,
        };
        // An expected `unsupported` is neither right nor wrong. Nor is an expected message whose
        // meaning is unknown.
        let is_as_expected = judgement.difference.is_none();
        let is_unsupported = judgement.actual.outcome.status == Status::Unsupported;
        let is_unrecognised = self.miss.as_ref().is_some_and(Miss::is_unrecognised);
        if is_as_expected && (is_unsupported || is_unrecognised) {
            return None;
        }
        Some(self.miss.is_none())
    }

    pub fn failure(&self) -> Option<String> {
        let contradiction = |how| format!("the expectation contradicts the case's `expect`: {how}");
        self.fault()
            .map(|fault| format!("it {fault}"))
            .or_else(|| self.judgement()?.difference.clone())
            .or_else(|| self.contradiction.as_ref().map(contradiction))
    }

    /// What this failure has in common with others, if that is not simply its reason.
    pub fn cause(&self, subject: &Subject, level: Level) -> Option<String> {
        let is_spec = subject.standard == Standard::Spec;
        if is_spec && let Some(Miss { bug: Some(bug), .. }) = &self.miss {
            return Some(format!("it {}", bug.title));
        }
        if let Some(Miss { message: Some(message), flaw: Some(flaw), .. }) = &self.miss
            && (is_spec || *flaw == Flaw::Unrecognised)
        {
            return Some(format!("its message {flaw}: \"{}\"", cause::template(message)));
        }
        if let Some(assertion) = self.crash_report.as_ref().and_then(CrashReport::assertion) {
            return Some(format!("it aborted: {}", shortened(assertion, 300)));
        }
        if let Some(fault) = self.fault() {
            return Some(format!("it {}", fault.kind));
        }
        let judgement = self.judgement()?;
        if judgement.difference.is_none() || self.fixes_known_bug || self.crash_report.is_some() {
            return None;
        }
        if !is_spec {
            cause::of_difference(judgement, level)
        } else if judgement.expected.outcome.signature.is_some() {
            cause::of_difference(judgement, level.min(Level::Meaning))
        } else {
            None
        }
    }
}

/// Whether an answer of `unsupported` skips the case, and is not judged.
fn may_decline(loaded: &LoadedCase, subject: &Subject, release: Compiler) -> bool {
    let lacks_it = |release| loaded.intended().modelled(release).is_none();
    match subject.standard {
        Standard::Portable => subject.is_external && loaded.case.input.has_settings(),
        Standard::Spec if subject.is_any_parser => Compiler::ALL.iter().copied().any(lacks_it),
        Standard::Spec => lacks_it(release),
        Standard::Own | Standard::Other(_) => false,
    }
}
