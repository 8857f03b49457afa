//! The intended outcome of an input, and how another outcome misses it.

use std::sync::OnceLock;

use regex::regex;

use super::macro_escapes::{self, InAttribute};
use super::messages::{self, Flaw, MessageChecker, Untrue};
use super::ruling::{Bug, Intent, Ruling};
use super::{message_bugs, scope};
use crate::divergence::Cause;
use crate::harness::mistakes::Evidence;
use crate::harness::subjects::record::Record;
use crate::harness::subjects::{Level, Wording, lost_message};
use crate::hlsl::input::Input;
use crate::hlsl::upstream_report::meaning;
use crate::signature::Signature;
use crate::support::text::shortened;
use crate::{Compiler, Family, Outcome, Status};

named_enum! {
    pub enum IntendedStatus {
        Accepted => "accepted",
        Rejected => "rejected",
        /// An error and a signature are both right. A hang, a crash or a silent drop is not.
        Either => "either",
    }
}

named_enum! {
    /// What a miss costs the compiler's user, worst first.
    pub enum Harm {
        WrongOutput => "wrong output",
        /// A read or a write outside a buffer counts as a crash.
        HangOrCrash => "hang or crash",
        WrongVerdict => "wrong verdict",
        WrongMessage => "wrong message",
    }
}

/// How an outcome differs from the intended one.
#[derive(Clone, Debug)]
pub struct Miss {
    pub harm: Harm,
    /// The lowest level that compares what is wrong.
    pub level: Level,
    /// A sentence about the implementation, such as "it never finishes".
    pub how: String,
    /// `None` if no modelled compiler goes wrong in this way.
    pub bug: Option<Bug>,
    /// The message that is untrue, if that is the fault.
    pub message: Option<String>,
    pub flaw: Option<Flaw>,
}

impl Miss {
    /// Whether a run at this level counts the miss. A wrong status or meaning counts at every
    /// level, and a wrong message or a memory error only at `exact`.
    pub fn counts_at(&self, level: Level) -> bool {
        self.level <= level.max(Level::Meaning)
    }

    pub fn is_unrecognised(&self) -> bool {
        self.flaw == Some(Flaw::Unrecognised)
    }

    /// Whether the fault is that there is no message at all.
    pub fn is_silent_rejection(&self) -> bool {
        self.harm == Harm::WrongMessage && self.flaw.is_none()
    }

    fn new(harm: Harm, level: Level, how: &str, bug: Option<Bug>) -> Self {
        Self { harm, level, how: how.into(), bug, message: None, flaw: None }
    }
}

/// What should become of one input.
pub struct Intended {
    pub status: IntendedStatus,
    /// The reason, in words.
    pub basis: String,
    /// What an acceptance may produce: `None` is a shader with no signature. Empty allows anything.
    meanings: Vec<Option<Signature>>,
    /// The intended signature, if rootsig cannot decode it. `meanings` is then empty.
    undecoded: Option<Record>,
    /// A compiler that must accept the input, though the other need not.
    must_accept: Option<Family>,
    /// The rulings that apply, with the one that decides first.
    pub rulings: Vec<&'static Ruling>,
    /// What each release that can be given the input does with it, newest first.
    modelled: Vec<(Compiler, Outcome)>,
    input: Input,
    /// The input's mistakes. They are found on first use, since only judging a message needs them.
    evidence: OnceLock<Evidence>,
}

/// How the whole compilation ends, back end included.
fn final_status(outcome: &Outcome) -> Status {
    if outcome.is_refused_by_back_end() { Status::Rejected } else { outcome.status }
}

/// Whether two outcomes end alike, with the same meaning.
pub fn same_result(a: &Outcome, b: &Outcome) -> bool {
    final_status(a) == final_status(b)
        && a.signature.as_ref().zip(b.signature.as_ref()).is_none_or(|(a, b)| a.same_meaning(b))
}

impl Intended {
    pub fn of(input: &Input) -> Self {
        let releases = Compiler::ALL.iter().rev().filter(|it| input.suits(it.family()));
        let modelled: Vec<_> =
            releases.map(|&release| (release, input.predict(release).outcome)).collect();
        let mut rulings = scope::rulings_for(input, &modelled);
        rulings.sort_by_key(|ruling| ruling.intended);
        let mut intended = Self {
            status: IntendedStatus::Either,
            basis: String::new(),
            meanings: Vec::new(),
            undecoded: None,
            must_accept: None,
            rulings,
            modelled,
            input: input.clone(),
            evidence: OnceLock::new(),
        };
        intended.decide();
        intended.decide_macro_escapes();
        intended
    }

    /// Neither compiler has to know the other's escapes, but DXC has to know its own.
    fn decide_macro_escapes(&mut self) {
        let Input::Shader(shader) = &self.input else { return };
        let Ok(ruling) = Ruling::named(Cause::MacroEscape.name()) else { return };
        match (macro_escapes::in_attribute(shader), self.status) {
            (Some(InAttribute::Undecodable), IntendedStatus::Accepted) => {}
            (Some(InAttribute::Accepted(signature)), IntendedStatus::Rejected)
                if self.rulings.is_empty() =>
            {
                self.meanings = vec![Some(signature)];
                self.must_accept = Some(Family::Dxc);
                self.rulings = vec![ruling];
                self.basis = ruling.basis();
            }
            _ => return,
        }
        self.status = IntendedStatus::Either;
    }

    /// Sets the status, the meanings and the basis: by the first ruling, or else by what the newest
    /// compilers agree on.
    fn decide(&mut self) {
        let newest = |family: Family| self.modelled(family.newest()).cloned();
        let intents: Vec<_> = self.rulings.iter().filter_map(|ruling| ruling.intended).collect();
        let has_only = |intent| intents.iter().all(|other| *other == intent);
        let differ = newest(Family::Dxc)
            .zip(newest(Family::Clang))
            .is_some_and(|(a, b)| !same_result(&a, &b));
        let right = match intents.first() {
            None if differ => None,
            None => newest(Family::Dxc).or(newest(Family::Clang)),
            Some(Intent::Rejected) => Some(Outcome::new(Status::Rejected, Vec::new())),
            Some(Intent::AsDxc) if has_only(Intent::AsDxc) => newest(Family::Dxc),
            Some(Intent::AsClangUnprefixed) if let Input::Signature(request) = &self.input => {
                Some(Family::Clang.newest().run(&scope::unprefixed(request)))
            }
            Some(Intent::AsClang) => newest(Family::Clang),
            // If each compiler is wrong about some part, neither shows what the whole means.
            Some(Intent::Either | Intent::AsDxc | Intent::AsClangUnprefixed) => None,
        };
        let supported_by = [Family::Dxc, Family::Clang].map(|family| newest(family).is_some());
        self.basis = match (self.rulings.first(), supported_by) {
            (Some(ruling), _) => ruling.basis(),
            (None, _) if differ => {
                "DXC and clang differ, and no ruling covers the difference.".into()
            }
            (None, [true, true]) => "DXC and clang agree, and no specification objects.".into(),
            (None, [true, false]) => "Only DXC does this, and no specification objects.".into(),
            (None, [false, true]) => "Only clang does this, and no specification objects.".into(),
            (None, [false, false]) => "The reference cannot tell what a compiler does.".into(),
        };
        if let Some(outcome) = right {
            self.require(&outcome);
        } else if has_only(Intent::Either) {
            let outcomes = self.modelled.iter().map(|(_, outcome)| outcome);
            let compiles = |outcome: &&Outcome| match final_status(outcome) {
                Status::Accepted => true,
                Status::Dropped => self.is_shader() && !self.has_silent_drop(),
                _ => false,
            };
            self.meanings = outcomes.filter(compiles).map(|it| it.signature.clone()).collect();
        }
    }

    /// Makes this outcome's result the only intended one.
    fn require(&mut self, outcome: &Outcome) {
        (self.status, self.meanings) = match final_status(outcome) {
            // The signature has something that rootsig cannot decode.
            Status::Accepted if outcome.signature.is_none() => (IntendedStatus::Accepted, vec![]),
            Status::Accepted => (IntendedStatus::Accepted, vec![outcome.signature.clone()]),
            Status::Dropped if self.is_shader() => (IntendedStatus::Accepted, vec![None]),
            _ => (IntendedStatus::Rejected, Vec::new()),
        };
    }

    /// For an input with something that the reference does not know, such as a new flag. There is
    /// no ruling on that, so its expectation is all that says what it means.
    pub fn overruled_by(mut self, record: &Record) -> Self {
        if matches!(record.outcome.status, Status::Accepted | Status::Rejected) {
            self.require(&record.outcome);
            self.undecoded = record.is_undecoded().then(|| Level::Meaning.compared_part(record));
            self.rulings.clear();
            self.must_accept = None;
            self.basis =
                "The case's own `expect`, which goes beyond what the reference knows.".into();
        }
        self
    }

    /// An outcome for each result that it allows.
    pub fn allowed_outcomes(&self) -> impl Iterator<Item = Outcome> {
        let rejected = (self.status != IntendedStatus::Accepted).then(|| Outcome::rejected(""));
        // The compilers write default flags differently.
        let forms = |signature: &Signature| {
            [signature.with_implied_flags(), signature.without_implied_flags()]
        };
        self.meanings.iter().flatten().flat_map(forms).map(Outcome::accepted).chain(rejected)
    }

    /// `None` if that release does not support the input.
    pub fn modelled(&self, release: Compiler) -> Option<&Outcome> {
        let (_, outcome) = self.modelled.iter().find(|(modelled, _)| *modelled == release)?;
        Some(outcome).filter(|outcome| outcome.status != Status::Unsupported)
    }

    /// Whether this result is intended or is some release's, whatever its messages.
    pub fn is_known(&self, outcome: &Outcome) -> bool {
        let modelled =
            self.modelled.iter().map(|(_, outcome)| Outcome { back_end: None, ..outcome.clone() });
        let outcome = Outcome { back_end: None, ..outcome.clone() };
        modelled.chain(self.allowed_outcomes()).any(|known| same_result(&known, &outcome))
    }

    fn is_shader(&self) -> bool {
        matches!(self.input, Input::Shader(_))
    }

    fn has_silent_drop(&self) -> bool {
        self.rulings.iter().any(|ruling| ruling.symptom == Some(Status::Dropped))
    }

    /// The one meaning that is intended, if there is one.
    pub fn signature(&self) -> Option<&Signature> {
        self.allowed_signature().filter(|_| self.status == IntendedStatus::Accepted)
    }

    /// A meaning that an acceptance may have.
    pub fn allowed_signature(&self) -> Option<&Signature> {
        self.meanings.first()?.as_ref()
    }

    /// What a compiler should do, as a phrase that follows "should", given how it misses that today.
    pub fn describe(&self, miss: Option<&Miss>) -> String {
        let result = match (self.status, self.signature()) {
            (_, Some(signature)) => format!("accept it {}", meaning(signature)),
            (IntendedStatus::Accepted, None) => "accept it".into(),
            (IntendedStatus::Rejected, None) => "reject it".into(),
            (IntendedStatus::Either, None) => "either reject it or accept it".into(),
        };
        match miss {
            Some(Miss { message: Some(_), .. }) => "reject it with a message that is true".into(),
            Some(Miss { harm: Harm::WrongMessage, .. }) => "print its message".into(),
            Some(Miss { harm: Harm::WrongVerdict, .. })
                if self.must_accept.is_some()
                    && let Some(signature) = self.allowed_signature() =>
            {
                format!("accept it {}", meaning(signature))
            }
            // The result is right, and the way to it is not.
            Some(Miss { harm: Harm::HangOrCrash, level: Level::Exact, .. }) => {
                format!("{result}, and stay inside its buffers")
            }
            Some(Miss { harm: Harm::WrongOutput, .. }) if self.status == IntendedStatus::Either => {
                format!("{result} with its signature")
            }
            _ => result,
        }
    }

    /// Whether this is the front end's half of a clang whose back end would reject the input.
    pub fn is_left_to_back_end(&self, outcome: &Outcome, family: Option<Family>) -> bool {
        let clang = self.modelled(Family::Clang.newest());
        family == Some(Family::Clang)
            && outcome.status == Status::Accepted
            && outcome.back_end.is_none()
            && clang.is_some_and(Outcome::is_refused_by_back_end)
    }

    /// How an expectation misses the intended outcome. An unrecognised message does not count,
    /// since the expectation may have been blessed from a build that rewords its messages.
    pub fn miss_by(&self, record: &Record, family: Option<Family>) -> Option<Miss> {
        let miss = self.miss_in_wording(record, family, &Wording::default());
        miss.filter(|miss| !miss.is_unrecognised())
    }

    /// As [`Self::miss`], for a build with its own wording, whose signature rootsig may be unable to decode.
    pub fn miss_in_wording(
        &self,
        record: &Record,
        family: Option<Family>,
        wording: &Wording,
    ) -> Option<Miss> {
        if let Some(miss) = self.miss_of_outcome(&record.outcome, family, wording) {
            return Some(miss);
        }
        let differs = match &self.undecoded {
            Some(meant) => *meant != Level::Meaning.compared_part(record),
            None => record.is_undecoded() && !self.meanings.is_empty(),
        };
        let how = "it gives another signature, and one of the two cannot be decoded";
        differs.then(|| Miss::new(Harm::WrongOutput, Level::Meaning, how, None))
    }

    /// `None` if the outcome is the intended one, as far as it shows. `family` is the compiler
    /// that gave it, unless it comes from some other parser, whose words are not judged.
    pub fn miss(&self, outcome: &Outcome, family: Option<Family>) -> Option<Miss> {
        self.miss_of_outcome(outcome, family, &Wording::default())
    }

    fn miss_of_outcome(
        &self,
        outcome: &Outcome,
        family: Option<Family>,
        wording: &Wording,
    ) -> Option<Miss> {
        if self.is_left_to_back_end(outcome, family) {
            return None;
        }
        if let Some((harm, how)) = self.wrong_result(outcome, family) {
            let bug = self.bug_behind(outcome, family);
            let is_accepted = outcome.status == Status::Accepted;
            let level = if is_accepted && harm == Harm::WrongOutput {
                Level::Meaning
            } else {
                Level::Verdict
            };
            let is_wrong_output = is_accepted && bug.is_some_and(|bug| bug.ruling.wrong_output);
            let harm = if is_wrong_output { Harm::WrongOutput } else { harm };
            return Some(Miss::new(harm, level, how, bug));
        }
        if outcome.undefined {
            let how = "it reads or writes outside a buffer";
            return Some(Miss::new(Harm::HangOrCrash, Level::Exact, how, self.memory_bug(family)));
        }
        if final_status(outcome) != Status::Rejected {
            return None;
        }
        self.wrong_message(outcome, family?, wording)
    }

    pub fn evidence(&self) -> &Evidence {
        self.evidence.get_or_init(|| Evidence::of(&self.input))
    }

    fn wrong_message(&self, outcome: &Outcome, family: Family, wording: &Wording) -> Option<Miss> {
        let miss = |how: &str, bug| Miss::new(Harm::WrongMessage, Level::Exact, how, bug);
        let printed = messages::printed(outcome);
        if printed.is_empty() {
            return Some(miss(
                "it rejects the input, and gives no reason",
                self.lost_message_bug(family),
            ));
        }
        let evidence = self.evidence();
        let untrue = MessageChecker { evidence, family, wording }.find_untrue(&printed);
        if untrue.is_empty() {
            return None;
        }
        let modelled =
            family.releases().filter_map(|release| Some((release, self.modelled(release)?)));
        let known = message_bugs::known(modelled, evidence);
        let with_bug = |untrue: Untrue| {
            (known.iter().find_map(|message| message.bug_if_same(&untrue)), untrue)
        };
        // A known bug must not hide a later message that no release prints.
        let (mut bug, Untrue { diagnostic, flaw, .. }) =
            untrue.into_iter().map(with_bug).min_by_key(|(bug, _)| bug.is_some())?;
        // What a compiler quotes from outside its buffer differs from run to run, so it matches no
        // modelled message.
        if bug.is_none() && flaw.misquotes_only_tokens() {
            bug = self.memory_bug(Some(family));
        }
        let how = format!("its message {flaw}: \"{}\"", shortened(&diagnostic.message, 400));
        Some(Miss { message: Some(diagnostic.message), flaw: Some(flaw), ..miss(&how, bug) })
    }

    /// The bug behind a rejection with no message, if some release is known to lose this one.
    fn lost_message_bug(&self, family: Family) -> Option<Bug> {
        if !family.releases().any(|release| self.loses_message(release)) {
            return None;
        }
        Bug::new(Ruling::named("message-lost").ok()?, family)
    }

    /// What is intended of one compiler, or else of any parser.
    pub fn status_for(&self, family: Option<Family>) -> IntendedStatus {
        let must_accept = family.is_some() && family == self.must_accept;
        if must_accept { IntendedStatus::Accepted } else { self.status }
    }

    fn wrong_result(
        &self,
        outcome: &Outcome,
        family: Option<Family>,
    ) -> Option<(Harm, &'static str)> {
        let has_meaning = |meaning: &Option<Signature>| match (meaning, &outcome.signature) {
            (Some(meant), Some(signature)) => meant.same_meaning(signature),
            // At the level `verdict`, a program need not return its signature.
            (Some(_), None) => outcome.status == Status::Accepted,
            (None, _) => outcome.status == Status::Dropped,
        };
        let is_meant = self.meanings.iter().any(has_meaning);
        Some(match (final_status(outcome), self.status_for(family)) {
            (Status::Hung, _) => (Harm::HangOrCrash, "it never finishes"),
            (Status::Crashed, _) => (Harm::HangOrCrash, "it crashes"),
            (Status::Unsupported, _) => (Harm::WrongVerdict, "it answers `unsupported`"),
            (Status::Dropped, _) if !is_meant => {
                (Harm::WrongOutput, "it silently drops the signature")
            }
            (Status::Rejected, IntendedStatus::Accepted) => {
                (Harm::WrongVerdict, "it rejects what is valid")
            }
            (Status::Accepted, IntendedStatus::Rejected) => {
                (Harm::WrongVerdict, "it accepts what is invalid")
            }
            (Status::Accepted, _) if !is_meant && !self.meanings.is_empty() => {
                (Harm::WrongOutput, "it gives the signature another meaning")
            }
            (Status::Accepted | Status::Rejected | Status::Dropped, _) => return None,
        })
    }

    /// The bug of a modelled release that goes wrong in the same way.
    fn bug_behind(&self, outcome: &Outcome, family: Option<Family>) -> Option<Bug> {
        for (release, modelled) in &self.modelled {
            let is_of_family = family.is_none_or(|family| family == release.family());
            if !is_of_family || !same_result(modelled, outcome) {
                continue;
            }
            // A ruling that names this very status comes before one that names none.
            for symptom in [Some(outcome.status), None] {
                let mut rulings = self.rulings.iter().filter(|ruling| ruling.symptom == symptom);
                if let Some(bug) = rulings.find_map(|ruling| Bug::new(ruling, release.family())) {
                    return Some(bug);
                }
            }
        }
        None
    }

    /// The bug that makes a modelled release read or write outside a buffer, if one does.
    fn memory_bug(&self, family: Option<Family>) -> Option<Bug> {
        let (release, _) = self.modelled.iter().find(|(release, outcome)| {
            outcome.undefined && family.is_none_or(|family| family == release.family())
        })?;
        let id = match release.family() {
            Family::Clang => "reads-past-end",
            Family::Dxc if regex!(r"[\d.]{127}").is_match(self.input.text()) => "long-number",
            Family::Dxc => "stale-token-text",
        };
        Bug::new(Ruling::named(id).ok()?, release.family())
    }

    /// How each modelled release misses the intended outcome, newest first.
    pub fn modelled_misses(&self) -> impl Iterator<Item = (Compiler, Miss)> {
        let miss = |release: Compiler| {
            Some((release, self.miss(self.modelled(release)?, Some(release.family()))?))
        };
        self.modelled.iter().filter_map(move |(release, _)| miss(*release))
    }

    fn loses_message(&self, release: Compiler) -> bool {
        self.modelled(release).is_some_and(|it| lost_message::is_lost(&self.input, release, it))
    }

    /// [`Self::modelled_misses`], and then a miss for each release of dxc that fails to print its
    /// message.
    pub fn known_misses(&self) -> impl Iterator<Item = (Compiler, Miss)> {
        let silent = Outcome::new(Status::Rejected, Vec::new());
        let losing = Family::Dxc.releases().filter(|release| self.loses_message(*release));
        let of_program = losing
            .filter_map(move |release| Some((release, self.miss(&silent, Some(Family::Dxc))?)));
        self.modelled_misses().chain(of_program.filter(|(_, miss)| miss.harm == Harm::WrongMessage))
    }

    /// Whether the ruling applies to the input, or some release shows its bug there.
    pub fn involves(&self, ruling: &Ruling) -> bool {
        let bugs = self.known_misses().filter_map(|(_, miss)| Some(miss.bug?.ruling));
        self.rulings.iter().copied().chain(bugs).any(|it| it.id == ruling.id)
    }
}
