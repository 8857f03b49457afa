//! Known failures, so that a run fails only when something has changed.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use super::corpus;
use super::results::{BaselineDeparture, CaseResult, Departure, Grade, Results};
use crate::support::baseline_file::{read_entries, write_entries};
use crate::support::files;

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
