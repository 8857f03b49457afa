//! Keeps a file of known failures, so that a run fails only when something has changed.

mod entry;
mod purpose;
mod update;
pub mod upgrade;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

use self::entry::KnownFailure;
use self::purpose::HeldTo;
pub use self::purpose::Purpose;
use self::update::Update;
use self::upgrade::upgrade;
use crate::harness::judge::results::{BaselineDeparture, CaseResult, Departure, Grade, Results};
use crate::harness::subjects::Level;
use crate::support::lock::UpdateLock;
use crate::support::{baseline_file, files};

const FORMAT: u32 = 3;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a baseline, with `format` and `known`")]
struct BaselineFile<Entry> {
    format: u32,
    /// Formats 1 and 2 have neither this nor the level.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    held_to: Option<HeldTo>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    known: Vec<Entry>,
}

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
    purpose: Purpose,
    /// Whether the file records its `--as`. Formats 1 and 2 do not.
    has_purpose: bool,
    /// The keys of the file's entries, in its order.
    stored: Vec<Key>,
    known: BTreeMap<Key, KnownFailure>,
}

impl Baseline {
    /// Fails if the file was written with another `--as` or `--level`.
    pub fn read(path: &Path, purpose: Purpose, is_updating: bool) -> Result<Self> {
        // Another update may be under way, and Windows cannot replace a file that is being read.
        let _lock = if is_updating { Some(UpdateLock::acquire(path)?) } else { None };
        Self::read_unlocked(path, purpose, is_updating)
    }

    fn read_unlocked(path: &Path, purpose: Purpose, may_be_new: bool) -> Result<Self> {
        let mut baseline = Self {
            path: path.into(),
            purpose,
            has_purpose: false,
            stored: Vec::new(),
            known: BTreeMap::new(),
        };
        let format_of = |file: &BaselineFile<KnownFailure>| file.format;
        let Some(file) = baseline_file::read(path, FORMAT, may_be_new, format_of)? else {
            return Ok(baseline);
        };
        let written_for = Purpose {
            held_to: file.held_to.unwrap_or(purpose.held_to),
            level: file.level.unwrap_or(purpose.level),
        };
        ensure!(
            written_for == purpose,
            "{}: this baseline is for {written_for}, and the run is for {purpose}; give the same flags, or use another file",
            files::shown(path)
        );
        baseline.has_purpose = file.held_to.is_some();
        for entry in file.known.into_iter().map(upgrade) {
            let key =
                Key { case: entry.case.clone(), implementation: entry.implementation.clone() };
            baseline.stored.push(key.clone());
            if let Some(KnownFailure { case, implementation, .. }) =
                baseline.known.insert(key, entry)
            {
                bail!("{}: {case} is listed twice for {implementation}", files::shown(path));
            }
        }
        Ok(baseline)
    }

    /// Reads the file again under a lock, so that an update by another process is not lost. If
    /// the file cannot be written, this baseline stays as it was.
    pub fn update(&mut self, results: &Results, covers: Covers<'_>) -> Result<Update> {
        let _lock = UpdateLock::acquire(&self.path)?;
        let mut latest = Self::read_unlocked(&self.path, self.purpose, true)?;
        let update = latest.rewrite(results, covers)?;
        *self = latest;
        Ok(update)
    }

    fn rewrite(&mut self, results: &Results, covers: Covers<'_>) -> Result<Update> {
        self.ensure_not_for_another_purpose(results)?;
        // An old file's purpose is known only from a run of all its entries.
        let run: HashSet<_> = results.results.iter().map(Key::of).collect();
        let knows_purpose = self.has_purpose || self.known.keys().all(|key| run.contains(key));
        let mut update = self.replace_entries(results, covers);
        let file = BaselineFile {
            format: FORMAT,
            held_to: knows_purpose.then_some(self.purpose.held_to),
            level: knows_purpose.then_some(self.purpose.level),
            known: self.known.values().collect(),
        };
        let keys: Vec<_> = self.known.keys().cloned().collect();
        let dropped = baseline_file::write(&self.path, &file, &self.stored, &keys)?;
        update.dropped_comments.extend(dropped);
        Ok(update)
    }

    /// An old file does not record its `--as` and `--level`. Take them to differ from this run's if no entry
    /// matches, unless the reason is that the listed bugs were fixed.
    fn ensure_not_for_another_purpose(&self, results: &Results) -> Result<()> {
        let with_entry = |result| Some((result, self.known.get(&Key::of(result))?));
        let listed: Vec<(&CaseResult, _)> = results.results.iter().filter_map(with_entry).collect();
        let has_match = listed.iter().any(|(result, entry)| {
            result.observed.as_ref().is_some_and(|answer| entry.matches(answer))
        });
        let differing = listed.iter().filter(|(result, _)| result.status == Grade::Failed).count();
        let is_suspect = differing > 1 || listed.iter().any(|(result, _)| result.reproduces_bug());
        ensure!(
            self.has_purpose || has_match || !is_suspect,
            "{}: no entry matches this run, so it seems to be for another `--as` or `--level`; give the flags that wrote it, or if these are right, add `as: {}` to the file",
            files::shown(&self.path),
            self.purpose.held_to
        );
        Ok(())
    }

    /// Replaces the entries that this run covered with its failures, and keeps their notes.
    fn replace_entries(&mut self, results: &Results, covers: Covers<'_>) -> Update {
        let mut update = Update::default();
        for key in self.stale_keys(results, covers) {
            update.dropped.extend(self.known.remove(&key));
        }
        for result in results.results.iter().filter(|result| result.defect.is_none()) {
            let key = Key::of(result);
            let old = self.known.remove(&key);
            let Some(answer) = result.observed.clone() else {
                update.dropped.extend(old);
                continue;
            };
            match &old {
                None => update.added += 1,
                Some(old) if !old.matches(&answer) => update.changed += 1,
                Some(_) => {}
            }
            let Key { case, implementation } = key.clone();
            let mut observed = answer.to_yaml();
            // The old text, with the user's comments in it, stays for as long as it is still true.
            if let Some(old) = &old
                && !old.comments_in_observed().is_empty()
            {
                if old.matches(&answer) {
                    observed.clone_from(&old.observed);
                } else {
                    update.dropped_comments.extend(old.comments_in_observed());
                }
            }
            let note = old.map(|entry| entry.note).unwrap_or_default();
            let answer = Some(answer);
            self.known.insert(key, KnownFailure { case, implementation, note, observed, answer });
        }
        let in_dropped = update.dropped.iter().flat_map(KnownFailure::comments_in_observed);
        update.dropped_comments.extend(in_dropped);
        update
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
