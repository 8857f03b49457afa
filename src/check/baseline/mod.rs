//! The findings that a project has accepted for now, so that a migration can reach green.
//!
//! An entry has no line, so it survives edits around it. It lapses when either compiler's text
//! changes, and covers only the shaders that it lists.

mod coverage;
mod entry;

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use anyhow::Result;
pub use coverage::Coverage;
use entry::BaselineEntry;
pub use entry::FindingKey;

use crate::Compiler;
use crate::support::baseline_file::{read_entries, write_entries};
use crate::support::lock::UpdateLock;

const FORMAT: u32 = 2;

pub struct Baseline {
    path: PathBuf,
    entries: Vec<BaselineEntry>,
    /// The entries before this index were in the file, and this run added the rest.
    first_added: usize,
    /// For each entry, the shaders in which this run saw its finding.
    seen_in: Vec<Option<BTreeSet<String>>>,
    by_place: HashMap<Place, Vec<usize>>,
    /// The releases and the flags of this run.
    compilers: Vec<Compiler>,
    flags: String,
    /// It is about to be rewritten, and so accepts everything.
    is_updating: bool,
    /// Held from the read to the write, so that two updates at once lose nothing.
    _lock: Option<UpdateLock>,
}

/// A file, an id and a text. An entry of format 1 is looked up without its text.
type Place = (String, String, Option<String>);

/// What the baseline says of a finding.
#[derive(PartialEq)]
pub enum Verdict {
    Accepted,
    Unknown,
    /// It is accepted in other shaders than these.
    NewIn(BTreeSet<String>),
}

/// How many entries an update added and dropped.
pub struct Update {
    pub added: usize,
    pub dropped: usize,
}

impl Baseline {
    pub fn read(
        path: &Path,
        compilers: &[Compiler],
        flags: String,
        is_updating: bool,
    ) -> Result<Self> {
        let lock = is_updating.then(|| UpdateLock::acquire(path)).transpose()?;
        let entries = read_entries::<BaselineEntry>(path, FORMAT, is_updating)?;
        let mut baseline = Self {
            path: path.into(),
            entries: Vec::new(),
            first_added: entries.len(),
            seen_in: Vec::new(),
            by_place: HashMap::new(),
            compilers: compilers.into(),
            flags,
            is_updating,
            _lock: lock,
        };
        for entry in entries {
            baseline.add(entry);
        }
        Ok(baseline)
    }

    fn add(&mut self, entry: BaselineEntry) -> usize {
        let mut texts = vec![(!entry.is_format_1()).then(|| entry.text.clone())];
        texts.extend(entry.clang_text.clone().map(Some));
        for text in texts {
            let place = (entry.file.clone(), entry.id.clone(), text);
            self.by_place.entry(place).or_default().push(self.entries.len());
        }
        self.entries.push(entry);
        self.seen_in.push(None);
        self.entries.len() - 1
    }

    fn at(
        &self,
        file: &str,
        id: &str,
        text: Option<&str>,
    ) -> impl Iterator<Item = usize> + use<'_> {
        let place = (file.into(), id.into(), text.map(Into::into));
        self.by_place.get(&place).into_iter().flatten().copied()
    }

    /// A finding has an entry for each set of flags that it was found under.
    fn find(&self, key: &FindingKey<'_>) -> Vec<usize> {
        let candidates = self.at(&key.file, key.rule.id(), Some(key.text));
        candidates.filter(|&index| self.entries[index].matches(key, &self.compilers)).collect()
    }

    fn find_in_format_1(&self, key: &FindingKey<'_>) -> Option<usize> {
        let files = [&key.file].into_iter().chain(&key.signature_file);
        let mut candidates = files.flat_map(|file| self.at(file, key.format_1_id(), None));
        candidates.find(|&index| self.entries[index].matches_as_format_1(key))
    }

    /// An entry accepts its finding under any flags.
    pub fn judge(&self, key: &FindingKey<'_>) -> Verdict {
        if self.is_updating || self.find_in_format_1(key).is_some() {
            return Verdict::Accepted;
        }
        let found = self.find(key);
        let is_listed = |shader: &str| found.iter().any(|&it| self.entries[it].lists(shader));
        let unlisted: BTreeSet<_> =
            key.shaders.iter().filter(|it| !is_listed(it)).cloned().collect();
        match (found.is_empty(), unlisted.is_empty()) {
            (true, _) => Verdict::Unknown,
            (false, true) => Verdict::Accepted,
            (false, false) => Verdict::NewIn(unlisted),
        }
    }

    /// Notes that the entries for this finding are still needed.
    pub fn mark_as_seen(&mut self, key: &FindingKey<'_>) {
        for index in self.find_in_format_1(key).into_iter().chain(self.find_for_this_run(key)) {
            self.seen_in[index].get_or_insert_default().extend(key.shaders.iter().cloned());
        }
    }

    fn find_for_this_run(&self, key: &FindingKey<'_>) -> Option<usize> {
        self.find(key).into_iter().find(|&index| self.entries[index].flags == self.flags)
    }

    /// During an update, gives the finding an entry for this run's flags, with the note that it
    /// has elsewhere. A finding that `--allow` accepts gets one only in place of format 1's.
    pub fn add_if_updating(&mut self, key: &FindingKey<'_>, is_allowed: bool) {
        let old = self.find_in_format_1(key);
        if !self.is_updating || (is_allowed && old.is_none()) {
            return;
        }
        let others = old.into_iter().chain(self.find(key));
        let note = others.map(|index| &self.entries[index].note).find(|it| !it.is_empty()).cloned();
        let index = match self.find_for_this_run(key) {
            Some(index) => index,
            None => self.add(BaselineEntry::new(key, &self.compilers, &self.flags)),
        };
        if self.entries[index].note.is_empty() {
            self.entries[index].note = note.unwrap_or_default();
        }
    }

    /// What an update makes of an entry. It drops only what this run would have seen.
    fn updated(&self, index: usize, coverage: &Coverage) -> Option<BaselineEntry> {
        let (mut entry, seen_in) = (self.entries[index].clone(), self.seen_in[index].as_ref());
        let has_compilers = entry.needed_compilers().iter().all(|it| self.compilers.contains(it));
        let Some(shaders) = &mut entry.shaders else {
            let is_obsolete = match seen_in {
                // Entries of the current format have taken its place.
                Some(_) => coverage.has_commands || coverage.has_listed_all_users(&entry.file),
                None => coverage.has_read_all_users(&entry.file),
            };
            return (!has_compilers || !is_obsolete).then_some(entry);
        };
        let is_same_build = has_compilers && entry.flags == self.flags;
        if shaders.is_empty() && seen_in.is_none() {
            // It is for a signature that is in no shader.
            return (!is_same_build || !coverage.inputs.contains(&entry.file)).then_some(entry);
        }
        shaders.retain(|shader| {
            let would_be_seen = is_same_build && coverage.has_read(shader, &entry.file);
            !would_be_seen && !coverage.is_deleted(shader, &self.path)
        });
        shaders.extend(seen_in.into_iter().flatten().cloned());
        (seen_in.is_some() || !shaders.is_empty()).then_some(entry)
    }

    /// How many entries are for findings that no longer occur.
    pub fn count_stale(&self, coverage: &Coverage) -> usize {
        let is_stale = |&index: &usize| {
            self.seen_in[index].is_none() && self.updated(index, coverage).is_none()
        };
        (0..self.entries.len()).filter(is_stale).count()
    }

    pub fn write(&self, coverage: &Coverage) -> Result<Update> {
        let mut entries: Vec<_> =
            (0..self.entries.len()).filter_map(|index| self.updated(index, coverage)).collect();
        entries.sort_by(|a, b| a.sort_key().cmp(&b.sort_key()));
        let update = Update {
            added: self.entries.len() - self.first_added,
            dropped: self.entries.len() - entries.len(),
        };
        write_entries(&self.path, FORMAT, entries)?;
        Ok(update)
    }
}
