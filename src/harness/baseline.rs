//! Known failures, so that a run fails only when something has changed.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::corpus;
use super::results::{BaselineDeparture, CaseResult, Departure, Grade, Results};
use crate::support::{files, limits, yaml, yaml_writer};

const FORMAT: u32 = 1;

/// The file of either kind of baseline: `rootsig test`'s or `rootsig check`'s.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a baseline, with `format` and `known`")]
struct BaselineFile<T> {
    format: u32,
    known: Vec<T>,
}

/// A file that is about to be written for the first time need not exist.
pub fn read_entries<T: DeserializeOwned>(path: &Path, may_be_new: bool) -> Result<Vec<T>> {
    if !path.try_exists().with_context(|| files::shown(path))? {
        ensure!(
            may_be_new,
            "{}: there is no such baseline; --update-baseline makes one",
            files::shown(path)
        );
        return Ok(Vec::new());
    }
    let parse = |text: &str| {
        if may_be_new && text.trim().is_empty() {
            return Ok(Vec::new());
        }
        // A later format may have keys that this release would call unknown.
        let format =
            text.lines().find_map(|line| line.strip_prefix("format:")?.trim().parse().ok());
        let refuse = |format: u32| {
            anyhow::anyhow!("format {format} needs a newer rootsig; this one reads format {FORMAT}")
        };
        if let Some(format) = format.filter(|format| *format != FORMAT) {
            return Err(refuse(format));
        }
        let file: BaselineFile<T> = yaml::parse(text)?;
        if file.format == FORMAT { Ok(file.known) } else { Err(refuse(file.format)) }
    };
    parse(&files::read_text(path, limits::BASELINE)?).with_context(|| files::shown(path))
}

pub fn write_entries<T: Serialize>(path: &Path, known: Vec<T>) -> Result<()> {
    const HEADER: &str =
        "# --update-baseline rewrites this file. It keeps each `note`, but no comments.\n";
    let text = HEADER.to_owned() + &yaml_writer::render(&BaselineFile { format: FORMAT, known });
    limits::BASELINE.check(text.len()).with_context(|| files::shown(path))?;
    files::write(path, text)
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Known {
    case: String,
    implementation: String,
    /// For the user: a reason, or a link to a bug.
    #[serde(default)]
    note: String,
    observed: String,
}

/// Known failures, by case and implementation.
pub struct Baseline(BTreeMap<(String, String), Known>);

fn key(result: &CaseResult) -> (String, String) {
    (result.case.clone(), result.implementation.clone())
}

impl Baseline {
    pub fn read(path: &Path, may_be_new: bool) -> Result<Self> {
        let mut entries = BTreeMap::new();
        for known in read_entries::<Known>(path, may_be_new)? {
            if let Some(twin) =
                entries.insert((known.case.clone(), known.implementation.clone()), known)
            {
                bail!(
                    "{}: {} is listed twice for {}",
                    files::shown(path),
                    twin.case,
                    twin.implementation
                );
            }
        }
        Ok(Self(entries))
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        write_entries(path, self.0.values().collect())
    }

    /// Makes the entries that this run could speak for match it, and keeps their notes.
    pub fn update(&mut self, results: &Results, filter: Option<&str>) {
        for stale in self.stale(results, filter) {
            self.0.remove(&stale);
        }
        for result in results.results.iter().filter(|result| result.defect.is_none()) {
            let note = self.0.remove(&key(result)).map(|known| known.note).unwrap_or_default();
            if let Some(observed) = result.observed.clone() {
                let (case, implementation) = key(result);
                self.0.insert(key(result), Known { case, implementation, note, observed });
            }
        }
    }

    /// Marks the known failures in `results`, and lists every departure from them.
    pub fn apply(&self, results: &mut Results, filter: Option<&str>) {
        let mut departures = Vec::new();
        for result in results.results.iter_mut().filter(|result| result.defect.is_none()) {
            let known = self.0.get(&key(result));
            result.note = known.map(|known| known.note.clone()).filter(|note| !note.is_empty());
            // An editor may take the last line feed off the file, and so off its last entry.
            let is_same = |known: &Known| {
                result.observed.as_deref().map(str::trim_end) == Some(known.observed.trim_end())
            };
            match (result.status, known) {
                (Grade::Failed, Some(known)) if is_same(known) => result.status = Grade::Known,
                (Grade::Failed, Some(_)) => {
                    departures.push((Departure::DifferentFailure, key(result)))
                }
                (Grade::Failed, None) => departures.push((Departure::NewFailure, key(result))),
                (Grade::Passed, Some(_)) => {
                    departures.push((Departure::UnexpectedPass, key(result)))
                }
                _ => {}
            }
        }
        departures.extend(
            self.stale(results, filter).into_iter().map(|key| (Departure::StaleEntry, key)),
        );
        departures.sort();
        let departure =
            |(kind, (case, implementation))| BaselineDeparture { kind, case, implementation };
        results.baseline_departures = departures.into_iter().map(departure).collect();
        results.recount();
    }

    /// Entries within this run's reach whose case is gone, or is no longer compared.
    fn stale(&self, results: &Results, filter: Option<&str>) -> Vec<(String, String)> {
        let is_compared =
            |result: &&CaseResult| !matches!(result.status, Grade::Skipped | Grade::Excused);
        let compared: HashSet<_> = results.results.iter().filter(is_compared).map(key).collect();
        let in_reach = |(case, implementation): &&(String, String)| {
            corpus::matches(filter, case)
                && results.implementations.iter().any(|it| it.name == *implementation)
        };
        self.0.keys().filter(in_reach).filter(|key| !compared.contains(*key)).cloned().collect()
    }
}
