//! Decides whether a subject is given a case, and judges its response for one release.

use super::cause;
use crate::harness::cases::load::LoadedCase;
use crate::harness::judge::comparison::{Judgement, OptionalField, judge};
use crate::harness::judge::rewording::{self, Unrecognised};
use crate::harness::rulings::{Flaw, Harm, Intended, IntendedStatus, Miss};
use crate::harness::subjects::record::Record;
use crate::harness::subjects::{
    BuildKind, CrashReport, Job, Level, NoOutcome, Omissions, Response, Standard, Subject,
    SubjectFault, code_page,
};
use crate::support::text::shortened;
use crate::{Compiler, Family, Status};

/// What the subject is given for one of its releases, if anything.
pub fn job<'a>(loaded: &'a LoadedCase, subject: &Subject, release: Compiler) -> Option<Job<'a>> {
    let hangs = |status| status == Status::Hung;
    let expects_hang = match loaded.case.expect.get(release) {
        Some(verdict) => hangs(verdict.status()),
        None => loaded.intended().modelled(release).is_some_and(|it| hangs(it.status)),
    };
    (is_for(loaded, subject, release) && reason_not_to_run(loaded, subject, release).is_none())
        .then_some(Job { input: &loaded.case.input, expects_hang })
}

fn is_for(LoadedCase { case, .. }: &LoadedCase, subject: &Subject, release: Compiler) -> bool {
    case.input.suits(release.family())
        && (subject.standard == Standard::Spec
            || case.expect.get(subject.held_to(release)).is_some())
}

/// The reference is given every case.
fn reason_not_to_run<'a>(
    loaded: &'a LoadedCase,
    subject: &Subject,
    release: Compiler,
) -> Option<Observation<'a>> {
    let outcomes = [release, subject.held_to(release)].map(|release| loaded.outcome(release));
    // What is intended is defined, even where what a compiler does is not.
    let is_undefined = subject.is_external
        && subject.standard != Standard::Spec
        && outcomes.iter().flatten().any(|outcome| outcome.undefined);
    if subject.held_to(release) != release && outcomes[1]?.status == Status::Unsupported {
        return Some(Observation::Skipped(
            "the other compiler does not support the version or the context",
        ));
    }
    let excuse = is_undefined.then_some("the outcome is undefined");
    excuse.or(loaded.case.excuse(subject.build)).map(Observation::Excused)
}

/// The result of one case for one release.
pub struct ReleaseResult<'a> {
    pub release: Compiler,
    /// `None` under `--as spec`.
    pub expected: Option<&'a Record>,
    /// How the stored expectation contradicts the case's verdict, if it does.
    pub contradiction: Option<String>,
    pub observation: Observation<'a>,
    pub postmortem: Option<CrashReport>,
    /// How the outcome differs from the intended one, whatever the subject is held to.
    pub miss: Option<Miss>,
    pub unrecognised: Vec<Unrecognised>,
    /// It is someone's own parser, and its messages are not the compiler's. They were not judged.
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
        let (release, case) = (subject.held_to(own), &loaded.case);
        let stored = loaded.expected.get(release);
        let postmortem = response.as_ref().and_then(Response::postmortem).cloned();
        let mut result = Self {
            release,
            expected: stored.filter(|_| subject.standard != Standard::Spec),
            // Matching the expectation proves nothing unless the expectation meets the verdict.
            contradiction: (case.expect.get(release).zip(stored)).and_then(|(verdict, stored)| {
                verdict.check(&stored.outcome, Omissions::Allowed).err()
            }),
            observation: reason_not_to_run(loaded, subject, own)
                .unwrap_or(Observation::Skipped("it was not run")),
            postmortem,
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
        let (intended, wording) = (loaded.intended(), &subject.wording);
        let mut actual = loaded.case.without_ignored_warnings(actual);
        let family = Some(own.family()).filter(|_| !subject.is_any_parser);
        let spelt_rightly = self.expected.map(|it| &it.outcome).or(intended.modelled(own));
        let was_garbled = subject.build == Some(BuildKind::DxcOnWindows)
            && spelt_rightly.is_some_and(|it| code_page::restore_messages(it, &mut actual.outcome));
        let (judged_as, mut has_unread_facts) = (family.filter(|_| level == Level::Exact), false);
        if let Some(family) = judged_as.filter(|_| subject.is_external) {
            has_unread_facts = rewording::has_unread_facts(&actual.outcome, family, wording);
            self.unrecognised = rewording::unrecognised(&actual.outcome, intended, own, wording);
            // Words that say something newly untrue are more than a rewording.
            let is_newly_untrue = || {
                let miss = intended.miss_in_wording(&actual, Some(family), wording);
                miss.is_some_and(|miss| miss.harm == Harm::WrongMessage && miss.bug.is_none())
            };
            if let Some(expected) =
                self.expected.filter(|_| wording.is_taught() && !is_newly_untrue())
            {
                rewording::restore(expected, &mut actual, family, wording);
            }
        }
        self.miss =
            intended.miss_in_wording(&actual, family, wording).filter(|miss| miss.counts_at(level));
        if subject.is_external && !subject.is_real_compiler {
            let is_foreign = self.miss.take_if(|miss| miss.is_unrecognised()).is_some();
            let says_nothing = actual.outcome.diagnostics.is_empty()
                && self
                    .miss
                    .take_if(|miss| miss.harm == Harm::WrongMessage && miss.flaw.is_none())
                    .is_some();
            self.has_own_words = is_foreign || says_nothing || subject.is_any_parser;
            self.unrecognised.clear();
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
            judgement.not_observed.extend((is_unseen && level == Level::Exact).then_some(field));
        }
        judgement
    }

    fn judge_as_spec(
        &self,
        intended: &Intended,
        actual: Record,
        family: Option<Family>,
        level: Level,
    ) -> Judgement {
        let is_left_to_back_end = intended.is_left_to_back_end(&actual.outcome, family);
        // The allowed outcome that is nearest to the actual one.
        let nearest =
            intended.allowed_outcomes().min_by_key(|it| it.status != actual.outcome.status);
        Judgement {
            difference: self.miss_at(level, &actual),
            not_observed: is_left_to_back_end
                .then_some(OptionalField::BackEnd)
                .into_iter()
                .collect(),
            expected: nearest.map_or_else(|| actual.clone(), Record::from),
            actual,
        }
    }

    /// Why the outcome fails under `--as spec`, if it does.
    fn miss_at(&self, level: Level, actual: &Record) -> Option<String> {
        let Some(miss) = &self.miss else {
            let has_nothing = actual.outcome.signature.is_none() && !actual.is_undecoded();
            return (level > Level::Verdict
                && actual.outcome.status == Status::Accepted
                && has_nothing)
                .then(|| "it accepts the case, and returns no signature".into());
        };
        (miss.level <= level).then(|| miss.how.clone())
    }

    fn judge_as_release(
        &mut self,
        loaded: &LoadedCase,
        expected: &Record,
        actual: Record,
        subject: &Subject,
        level: Level,
    ) -> Judgement {
        let (case, release) = (&loaded.case, self.release);
        let expected = case.without_ignored_warnings(expected.clone());
        // An expectation blessed from a real compiler has no code, but the verdict may.
        let verdict = case.expect.get(release);
        let violation = verdict.and_then(|it| it.check(&actual.outcome, subject.omissions()).err());
        let expected_miss = loaded.intended().miss_by(&expected, Some(release.family()));
        let has_known_bug = loaded.known_bug(release).is_some();
        let gives_up_nothing = self.miss.as_ref().is_none_or(Miss::is_unrecognised);
        self.is_blessable = violation.is_none() && (gives_up_nothing || expected_miss.is_some());

        let mut judgement = judge(&expected, actual, level, subject.omissions());
        let is_rid_of_bug = self.miss.is_none()
            && expected_miss
                .filter(|miss| !(self.has_own_words && miss.harm == Harm::WrongMessage))
                .is_some_and(|miss| has_known_bug || (miss.bug.is_some() && miss.counts_at(level)));
        // Below `exact`, nothing is held to a hang, a crash or a silent drop.
        if is_rid_of_bug && has_known_bug && level != Level::Exact {
            judgement.difference = None;
        }
        // To differ from the other compiler's bug is no fix.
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

    pub fn unintended_status(&self) -> Option<Status> {
        self.miss.as_ref().and(self.judgement()).map(|judgement| judgement.actual.outcome.status)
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

    /// `None` if there is no outcome to judge, or the release is not expected to support the case,
    /// or its message is expected and cannot be judged.
    pub fn conforms(&self) -> Option<bool> {
        match &self.observation {
            Observation::Excused(_) | Observation::Skipped(_) => None,
            Observation::Fault(_) => Some(false),
            Observation::Judged(it)
                if it.actual.outcome.status == Status::Unsupported && it.difference.is_none() =>
            {
                None
            }
            // The expectation has these very words, and nothing says what they mean.
            Observation::Judged(it)
                if it.difference.is_none()
                    && self.miss.as_ref().is_some_and(Miss::is_unrecognised) =>
            {
                None
            }
            Observation::Judged(_) => Some(self.miss.is_none()),
        }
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
        let assertion = self.postmortem.as_ref().and_then(CrashReport::assertion);
        let is_spec = subject.standard == Standard::Spec;
        let bug = self.miss.as_ref().and_then(|miss| miss.bug).filter(|_| is_spec);
        match (&self.observation, assertion) {
            _ if let Some(bug) = bug => Some(format!("it {}", bug.title)),
            _ if let Some(Miss { message: Some(message), flaw: Some(flaw), .. }) = &self.miss
                && (is_spec || *flaw == Flaw::Unrecognised) =>
            {
                Some(format!("its message {flaw}: \"{}\"", cause::template(message)))
            }
            (_, Some(assertion)) => Some(format!("it aborted: {}", shortened(assertion, 300))),
            (Observation::Fault(fault), None) => Some(format!("it {}", fault.kind)),
            (Observation::Judged(judgement), None)
                if judgement.difference.is_some()
                    && !self.fixes_known_bug
                    && self.postmortem.is_none() =>
            {
                let is_comparable = !is_spec || judgement.expected.outcome.signature.is_some();
                let level = if is_spec { level.min(Level::Meaning) } else { level };
                cause::of_difference(judgement, level).filter(|_| is_comparable)
            }
            _ => None,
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
