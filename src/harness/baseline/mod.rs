//! Keeps a file of known failures, so that a run fails only when something has changed.

mod entry;
pub mod upgrade;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use self::entry::KnownFailure;
use self::upgrade::upgrade;
use crate::harness::judge::results::{BaselineDeparture, CaseResult, Departure, Grade, Results};
use crate::support::baseline_file::{read_entries, write_entries};
use crate::support::files;
use crate::support::lock::UpdateLock;

const FORMAT: u32 = 2;

/// Whether a run would have taken a case of this name.
pub type Covers<'a> = &'a dyn Fn(&str) -> bool;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Key {
    case: String,
    implementation: String,
}

impl Key {
    fn of(result: &CaseResult) -> Self {
        Self { case: result.case.clone(), implementation: result.implementation.clone() }
    }

    fn departure(self, kind: Departure) -> BaselineDeparture {
        BaselineDeparture { kind, case: self.case, implementation: self.implementation }
    }
}

pub struct Baseline {
    path: PathBuf,
    known: BTreeMap<Key, KnownFailure>,
}

impl Baseline {
    pub fn read(path: &Path, may_be_new: bool) -> Result<Self> {
        let mut known = BTreeMap::new();
        for entry in read_entries(path, FORMAT, may_be_new)?.into_iter().map(upgrade) {
            let key =
                Key { case: entry.case.clone(), implementation: entry.implementation.clone() };
            if let Some(KnownFailure { case, implementation, .. }) = known.insert(key, entry) {
                bail!("{}: {case} is listed twice for {implementation}", files::shown(path));
            }
        }
        Ok(Self { path: path.into(), known })
    }

    /// Reads the file again under a lock, so that an update by another process is not lost.
    pub fn update(&mut self, results: &Results, covers: Covers<'_>) -> Result<()> {
        let _lock = UpdateLock::acquire(&self.path)?;
        *self = Self::read(&self.path, true)?;
        self.replace_entries(results, covers);
        write_entries(&self.path, FORMAT, self.known.values().collect())
    }

    /// Replaces the entries that this run covered with its failures, and keeps their notes.
    fn replace_entries(&mut self, results: &Results, covers: Covers<'_>) {
        for key in self.stale_keys(results, covers) {
            self.known.remove(&key);
        }
        for result in results.results.iter().filter(|result| result.defect.is_none()) {
            let key = Key::of(result);
            let note = self.known.remove(&key).map(|entry| entry.note).unwrap_or_default();
            if let Some(answer) = result.observed.clone() {
                let Key { case, implementation } = key.clone();
                let (observed, answer) = (answer.to_yaml(), Some(answer));
                self.known
                    .insert(key, KnownFailure { case, implementation, note, observed, answer });
            }
        }
    }

    /// Marks the known failures in `results`, and lists every difference from the baseline.
    pub fn apply(&self, results: &mut Results, covers: Covers<'_>) {
        let mut departures = Vec::new();
        for result in results.results.iter_mut().filter(|result| result.defect.is_none()) {
            let key = Key::of(result);
            let known = self.known.get(&key);
            result.note = known.map(|entry| entry.note.clone()).filter(|note| !note.is_empty());
            let is_as_recorded = |entry: &KnownFailure| {
                result.observed.as_ref().is_some_and(|answer| entry.matches(answer))
            };
            let kind = match (result.status, known) {
                (Grade::Failed, Some(entry)) if is_as_recorded(entry) => {
                    result.status = Grade::Known;
                    continue;
                }
                (Grade::Failed, Some(_)) => Departure::DifferentFailure,
                (Grade::Failed, None) => Departure::NewFailure,
                (Grade::Passed, Some(_)) => Departure::UnexpectedPass,
                (Grade::Passed, None) | (Grade::Known | Grade::Excused | Grade::Skipped, _) => {
                    continue;
                }
            };
            departures.push(key.departure(kind));
        }
        let stale = self.stale_keys(results, covers);
        departures.extend(stale.into_iter().map(|key| key.departure(Departure::StaleEntry)));
        departures.sort();
        results.baseline_departures = departures;
        results.recount();
    }

    /// Entries that this run covered, but whose case was deleted, skipped or excused.
    fn stale_keys(&self, results: &Results, covers: Covers<'_>) -> Vec<Key> {
        let compared = results.results.iter().filter(|result| result.status.was_compared());
        let compared: HashSet<_> = compared.map(Key::of).collect();
        let was_run = |name: &str| results.implementations.iter().any(|run| run.name == name);
        let is_stale = |key: &&Key| {
            covers(&key.case) && was_run(&key.implementation) && !compared.contains(key)
        };
        self.known.keys().filter(is_stale).cloned().collect()
    }
}
