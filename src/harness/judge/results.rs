//! The results of a run. The JSON report has most of their fields, so those may be added but never
//! changed.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::comparison::OptionalField;
use super::rewording::Unrecognised;
#[cfg(feature = "cli")]
use crate::harness::cases::known_bug::KnownBug;
use crate::harness::cases::load::{Defect, NotPortable};
use crate::harness::rulings::{Harm, IntendedStatus};
use crate::harness::subjects::{CrashReport, Level, Standard, Subject, SubjectFaultKind};
use crate::support::exit::Conclusion;
use crate::support::text::counted;
use crate::{Compiler, Status};

named_enum! {
    /// The result of one case for one implementation.
    #[derive(Default)]
    pub enum Grade {
        Passed => "passed",
        #[default]
        Failed => "failed",
        /// It failed exactly as the baseline records.
        Known => "known",
        /// It is not run, since its behaviour is undefined or depends on the kind of build.
        Excused => "excused",
        /// That implementation cannot be given the case.
        Skipped => "skipped",
    }
}

impl Grade {
    pub fn was_compared(self) -> bool {
        !matches!(self, Self::Excused | Self::Skipped)
    }
}

named_enum! {
    /// How a result differs from the baseline. Any of these fails the run.
    pub enum Departure {
        NewFailure => "new failure",
        DifferentFailure => "different failure",
        UnexpectedPass => "unexpected pass",
        StaleEntry => "stale entry",
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct CaseResult {
    pub case: String,
    pub implementation: String,
    pub status: Grade,
    /// Why it failed, or was excused or skipped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// What it has in common with other failures.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
    /// A command that shows the failure.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reproduce: Option<String>,
    /// Why it gave no outcome, if it gave none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<SubjectFaultKind>,
    /// How it ended, after a crash or a fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub postmortem: Option<CrashReport>,
    /// Whether its outcome is the intended one. `None` if it gave none to judge, or `unsupported`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conforming: Option<bool>,
    /// The status that the implementation is held to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub should_be: Option<IntendedStatus>,
    /// The id of the known bug behind an outcome that is not the intended one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bug: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub harm: Option<Harm>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defect: Option<Defect>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub not_observed: BTreeSet<OptionalField>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub fixes_known_bug: bool,
    /// The implementation is a third-party parser, so its messages were not judged.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_own_words: bool,
    /// The note on its entry in the baseline.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    #[serde(rename = "exhibit", skip_serializing_if = "Option::is_none")]
    pub details: Option<Box<Details>>,
    /// What it answered. A run keeps this only for a failure, and only what the level compares.
    #[serde(skip)]
    pub observed: Option<Answer>,
    /// The status of each outcome that is not the intended one.
    #[serde(skip)]
    pub unintended: Vec<Status>,
    #[serde(skip)]
    pub unrecognised: Vec<Unrecognised>,
    /// The implementation gave an outcome, right or wrong.
    #[serde(skip)]
    pub has_outcome: bool,
    /// Bless would record its outcome, and would not replace an intended outcome with a wrong one.
    #[serde(skip)]
    pub is_blessable: bool,
}

impl CaseResult {
    /// Whether it passed with an outcome that is not the intended one.
    pub fn reproduces_bug(&self) -> bool {
        self.status == Grade::Passed && self.conforming == Some(false)
    }

    /// Whether it has the expected message, which is neither in the table nor taught.
    pub fn passes_in_unknown_words(&self) -> bool {
        self.status == Grade::Passed && self.conforming.is_none() && !self.unrecognised.is_empty()
    }

    /// The hang, the crash or the silent drop that it passed by reproducing.
    #[cfg(feature = "cli")]
    pub fn known_bug(&self) -> Option<KnownBug> {
        let known_bug = self.unintended.iter().copied().find_map(KnownBug::of);
        known_bug.filter(|_| self.status == Grade::Passed)
    }

    pub fn is_malformed(&self) -> bool {
        self.defect == Some(Defect::Malformed)
    }

    /// The first folder of the case's name.
    pub fn topic(&self) -> &str {
        self.case.split_once('/').map_or("(no topic)", |(topic, _)| topic)
    }
}

/// The case and both outcomes, as reports show them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    pub path: String,
    pub about: String,
    pub source: String,
    /// The version and the context, or a shader's arguments.
    pub settings: String,
    /// YAML, as in an expectation file.
    pub expected: String,
    /// The actual outcome as YAML, if it differs from `expected`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub actual: Option<String>,
    /// Under `--as spec`, why `expected` is intended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub basis: Option<String>,
    /// Under `--as spec`, what the implementation does and should do, in words.
    #[serde(skip)]
    pub in_words: Option<[String; 2]>,
    /// Below `exact`, the parts of `expected` and `actual` that the level compares.
    #[serde(skip)]
    pub compared: Option<[String; 2]>,
    /// Below `exact`, the implementation's first diagnostic, which often explains a failure.
    #[serde(skip)]
    pub uncompared_message: Option<String>,
}

impl Details {
    /// The expected and the actual text, of which a diff marks only what was compared.
    pub fn sides(&self) -> [&str; 2] {
        match &self.compared {
            Some([expected, actual]) => [expected, actual],
            None => [&self.expected, self.actual.as_deref().unwrap_or(&self.expected)],
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub passed: usize,
    pub failed: usize,
    pub known: usize,
    pub excused: usize,
    pub skipped: usize,
    /// How many of those that passed only reproduce a known bug.
    #[serde(default)]
    pub known_bugs: usize,
    /// How many of those that passed have the intended outcome.
    #[serde(default)]
    pub conforming: usize,
}

impl Summary {
    pub fn of<'a>(results: impl IntoIterator<Item = &'a CaseResult>) -> Self {
        let mut summary = Self::default();
        for result in results {
            match result.status {
                Grade::Passed => summary.passed += 1,
                Grade::Failed => summary.failed += 1,
                Grade::Known => summary.known += 1,
                Grade::Excused => summary.excused += 1,
                Grade::Skipped => summary.skipped += 1,
            }
            let conforms = result.status == Grade::Passed && result.conforming == Some(true);
            summary.conforming += usize::from(conforms);
            summary.known_bugs += usize::from(result.reproduces_bug());
        }
        summary
    }

    /// In the order of [`Grade::ALL`].
    pub fn counts(self) -> [usize; 5] {
        [self.passed, self.failed, self.known, self.excused, self.skipped]
    }

    pub fn compared(self) -> usize {
        self.passed + self.failed + self.known
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ImplementationResults {
    /// The name in baselines, such as `clang`.
    pub name: String,
    /// The name in reports, such as `clang 22.1.8`.
    #[serde(default)]
    pub label: String,
    pub description: String,
    pub releases: Vec<Compiler>,
    pub summary: Summary,
    /// For a third-party parser, the summary split by `should_be`. The total alone would flatter a
    /// parser that rejects everything.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by_status: Option<ByStatus>,
}

pub type ByStatus = BTreeMap<IntendedStatus, Summary>;

pub fn by_status<'a>(results: impl Iterator<Item = &'a CaseResult> + Clone) -> ByStatus {
    let of =
        |status| Summary::of(results.clone().filter(|result| result.should_be == Some(status)));
    let summaries = IntendedStatus::ALL.iter().map(|status| (*status, of(*status)));
    summaries.filter(|(_, summary)| summary.compared() > 0).collect()
}

/// Such as "passed 0 of 5 cases that it should accept, 9 of 9 cases that it should reject".
pub fn passes_by_status(by_status: &ByStatus) -> String {
    let describe = |(status, summary): (&IntendedStatus, &Summary)| {
        let which = match status {
            IntendedStatus::Accepted => "that it should accept",
            IntendedStatus::Rejected => "that it should reject",
            IntendedStatus::Either => "that may go either way",
        };
        format!("{} of {} {which}", summary.passed, counted(summary.compared(), "case"))
    };
    format!("passed {}", by_status.iter().map(describe).collect::<Vec<_>>().join(", "))
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BaselineDeparture {
    pub kind: Departure,
    pub case: String,
    pub implementation: String,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Results {
    pub level: Level,
    /// Whether the implementations were held to the intended outcomes.
    #[serde(default)]
    pub as_spec: bool,
    /// Whether `conforming` holds messages to the input's mistakes, as it did not before 0.2.0.
    #[serde(default)]
    pub judges_messages: bool,
    pub summary: Summary,
    /// How many cases `--as portable` left out, by reason.
    #[serde(skip)]
    pub left_out: BTreeMap<NotPortable, usize>,
    pub implementations: Vec<ImplementationResults>,
    pub baseline_departures: Vec<BaselineDeparture>,
    pub results: Vec<CaseResult>,
}

impl Results {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            summary: Summary::default(),
            as_spec: false,
            judges_messages: true,
            left_out: BTreeMap::new(),
            implementations: Vec::new(),
            baseline_departures: Vec::new(),
            results: Vec::new(),
        }
    }

    /// Adds one implementation's results. A name that is taken gets a number, as in `clang (2)`.
    pub fn add(&mut self, subject: &Subject, results: impl Iterator<Item = CaseResult>) {
        let mut name = subject.name.to_owned();
        let mut number = 1;
        while self.implementations.iter().any(|earlier| earlier.name == name) {
            number += 1;
            name = format!("{} ({number})", subject.name);
        }
        self.as_spec = subject.standard == Standard::Spec;
        self.results
            .extend(results.map(|result| CaseResult { implementation: name.clone(), ..result }));
        self.implementations.push(ImplementationResults {
            name,
            label: subject.label.clone(),
            description: subject.description.clone(),
            releases: subject.releases.iter().map(|it| subject.held_to(*it)).collect(),
            summary: Summary::default(),
            by_status: (subject.is_external && !subject.is_real_compiler).then(ByStatus::new),
        });
        self.recount();
    }

    /// The label of the implementation with this name.
    pub fn label<'a>(&'a self, name: &'a str) -> &'a str {
        self.implementations.iter().find(|it| it.name == name).map_or(name, |it| &it.label)
    }

    pub fn of<'a>(&'a self, implementation: &'a str) -> impl Iterator<Item = &'a CaseResult> {
        self.results.iter().filter(move |result| result.implementation == implementation)
    }

    pub fn recount(&mut self) {
        self.summary = Summary::of(&self.results);
        for implementation in &mut self.implementations {
            let own =
                self.results.iter().filter(|result| result.implementation == implementation.name);
            implementation.summary = Summary::of(own.clone());
            if let Some(split) = &mut implementation.by_status {
                *split = by_status(own);
            }
        }
    }

    pub fn ensure_all_compared(&self) -> Result<()> {
        let Some(untested) = self.implementations.iter().find(|it| it.summary.compared() == 0)
        else {
            return Ok(());
        };
        let name = &untested.name;
        let reasons: BTreeSet<_> =
            self.of(name).filter_map(|result| result.reason.as_deref()).collect();
        let reasons = Vec::from_iter(reasons).join("; or ");
        bail!("no case was compared for {name}: all were skipped or excused, because {reasons}")
    }

    /// Why each malformed case cannot be read, once however many implementations met it.
    pub fn file_errors(&self) -> IndexSet<&str> {
        let malformed = self.results.iter().filter(|result| result.is_malformed());
        malformed.map(|result| result.reason.as_deref().unwrap_or(&result.case)).collect()
    }

    /// An error if no case was compared for some implementation.
    pub fn conclusion(&self) -> Result<Conclusion> {
        self.ensure_all_compared()?;
        Ok(Conclusion::success_if(self.summary.failed == 0 && self.baseline_departures.is_empty()))
    }
}
