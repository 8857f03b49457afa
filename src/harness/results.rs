//! What a run found. This is also the JSON report, so fields may be added but never changed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::judge::{Level, OptionalField};
use crate::Compiler;

pub const FORMAT: u32 = 1;

named_enum! {
    /// How one case went for one implementation.
    #[derive(Default)]
    pub enum Grade {
        Passed => "passed",
        #[default]
        Failed => "failed",
        /// It failed just as the baseline says.
        Known => "known",
        /// Its outcome is undefined, so a live implementation is not held to it.
        Excused => "excused",
        /// It cannot be put to that implementation.
        Skipped => "skipped",
    }
}

named_enum! {
    /// How a result departs from the baseline. Each fails the run.
    pub enum Departure {
        NewFailure => "new failure",
        DifferentFailure => "different failure",
        UnexpectedPass => "unexpected pass",
        StaleEntry => "stale entry",
    }
}

named_enum! {
    /// A failure of the corpus itself, which no baseline can accept.
    pub enum Defect {
        /// A file cannot be read.
        Malformed => "malformed",
        /// An expectation is missing, orphaned, or contradicts its case.
        Inconsistent => "out of step",
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct CaseResult {
    pub case: String,
    pub implementation: String,
    pub status: Grade,
    /// Why it did not simply pass.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defect: Option<Defect>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub not_observed: BTreeSet<OptionalField>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub fixes_known_bug: bool,
    /// The baseline's note on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(rename = "exhibit")]
    pub details: Option<Box<Details>>,
    /// The failure as a baseline records it.
    #[serde(skip)]
    pub observed: Option<String>,
}

impl CaseResult {
    /// The first folder of the case's name.
    pub fn topic(&self) -> &str {
        self.case.split_once('/').map_or("(no topic)", |(topic, _)| topic)
    }
}

/// What a person needs to see of a result.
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
    /// The same, where it is not as expected.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub actual: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub passed: usize,
    pub failed: usize,
    pub known: usize,
    pub excused: usize,
    pub skipped: usize,
}

impl Summary {
    pub fn of<'a>(results: impl IntoIterator<Item = &'a CaseResult>) -> Self {
        let mut summary = Self::default();
        for result in results {
            *match result.status {
                Grade::Passed => &mut summary.passed,
                Grade::Failed => &mut summary.failed,
                Grade::Known => &mut summary.known,
                Grade::Excused => &mut summary.excused,
                Grade::Skipped => &mut summary.skipped,
            } += 1;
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
pub struct Implementation {
    pub name: String,
    pub description: String,
    pub releases: Vec<Compiler>,
    pub summary: Summary,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BaselineDeparture {
    pub kind: Departure,
    pub case: String,
    pub implementation: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Results {
    pub format: u32,
    pub level: Level,
    pub summary: Summary,
    pub implementations: Vec<Implementation>,
    pub baseline_departures: Vec<BaselineDeparture>,
    pub results: Vec<CaseResult>,
}

impl Results {
    pub fn of<'a>(&'a self, implementation: &'a str) -> impl Iterator<Item = &'a CaseResult> {
        self.results.iter().filter(move |result| result.implementation == implementation)
    }

    pub fn recount(&mut self) {
        self.summary = Summary::of(&self.results);
        for it in &mut self.implementations {
            it.summary =
                Summary::of(self.results.iter().filter(|result| result.implementation == it.name));
        }
    }

    /// Fails if the run could not do its job, and otherwise says whether all is well.
    pub fn verdict(&self) -> anyhow::Result<bool> {
        let malformed = self.results.iter().find(|result| result.defect == Some(Defect::Malformed));
        if let Some(result) = malformed {
            anyhow::bail!("{}", result.reason.as_deref().unwrap_or(&result.case));
        }
        if let Some(idle) = self.implementations.iter().find(|it| it.summary.compared() == 0) {
            anyhow::bail!("no case was compared for {}: all were skipped or excused", idle.name);
        }
        Ok(self.summary.failed == 0 && self.baseline_departures.is_empty())
    }
}
