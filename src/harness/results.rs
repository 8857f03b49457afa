//! The results of a run. This is also the JSON report, so fields may be added but never changed.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::judge::{Level, OptionalField};
use super::subjects::Subject;
use crate::Compiler;
use crate::support::exit::Conclusion;
use crate::support::{files, limits};

const FORMAT: u32 = 1;

named_enum! {
    /// The result of one case for one implementation.
    #[derive(Default)]
    pub enum Grade {
        Passed => "passed",
        #[default]
        Failed => "failed",
        /// It failed exactly as the baseline records.
        Known => "known",
        /// Its behaviour is undefined, so it is not run on an external program.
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

named_enum! {
    /// A problem with the corpus itself, which no baseline can accept.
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
    /// Why it failed, or was excused or skipped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defect: Option<Defect>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub not_observed: BTreeSet<OptionalField>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub fixes_known_bug: bool,
    /// The note on its entry in the baseline.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    #[serde(rename = "exhibit", skip_serializing_if = "Option::is_none")]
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
    /// Likewise, if it differs from `expected`.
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
pub struct ImplementationResults {
    pub name: String,
    pub description: String,
    pub releases: Vec<Compiler>,
    pub summary: Summary,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
    pub implementations: Vec<ImplementationResults>,
    pub baseline_departures: Vec<BaselineDeparture>,
    pub results: Vec<CaseResult>,
}

impl Results {
    pub fn new(level: Level) -> Self {
        Self {
            format: FORMAT,
            level,
            summary: Summary::default(),
            implementations: Vec::new(),
            baseline_departures: Vec::new(),
            results: Vec::new(),
        }
    }

    /// Reads a JSON report.
    pub fn read(path: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }

        let text = files::read_text(path, limits::REPORT)?;
        let parse = || {
            let Header { format } =
                serde_json::from_str(&text).context("not a report of `rootsig test --json`")?;
            ensure!(
                format == FORMAT,
                "format {format} needs a newer rootsig; this one reads format {FORMAT}"
            );
            Ok(serde_json::from_str(&text)?)
        };
        parse().with_context(|| files::shown(path))
    }

    /// Adds one implementation's results. A name that is taken gets a number, as in `clang (2)`.
    pub fn add(&mut self, subject: &Subject, results: impl Iterator<Item = CaseResult>) {
        let (mut name, mut number) = (subject.name().to_owned(), 1);
        while self.implementations.iter().any(|earlier| earlier.name == name) {
            number += 1;
            name = format!("{} ({number})", subject.name());
        }
        self.results.extend(results.map(|it| CaseResult { implementation: name.clone(), ..it }));
        self.implementations.push(ImplementationResults {
            name,
            description: subject.description.clone(),
            releases: subject.releases.clone(),
            summary: Summary::default(),
        });
        self.recount();
    }

    pub fn of<'a>(&'a self, implementation: &'a str) -> impl Iterator<Item = &'a CaseResult> {
        self.results.iter().filter(move |result| result.implementation == implementation)
    }

    pub fn recount(&mut self) {
        self.summary = Summary::of(&self.results);
        for ImplementationResults { name, summary, .. } in &mut self.implementations {
            *summary = Summary::of(self.results.iter().filter(|it| it.implementation == *name));
        }
    }

    /// An error if a file was malformed, or if no case was compared for some implementation.
    pub fn conclusion(&self) -> Result<Conclusion> {
        let malformed = self.results.iter().find(|result| result.defect == Some(Defect::Malformed));
        if let Some(result) = malformed {
            bail!("{}", result.reason.as_deref().unwrap_or(&result.case));
        }
        if let Some(untested) = self.implementations.iter().find(|it| it.summary.compared() == 0) {
            bail!("no case was compared for {}: all were skipped or excused", untested.name);
        }
        Ok(Conclusion::success_if(self.summary.failed == 0 && self.baseline_departures.is_empty()))
    }
}
