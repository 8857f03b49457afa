//! The findings that a project has accepted for now, so that a migration can reach green.
//!
//! An entry has no line, so it survives edits around it. It lapses when either compiler's text
//! changes in more than its spacing, and covers only the shaders that it lists.

mod coverage;
mod entry;
mod index;
mod key;
mod pattern;
mod spacing;
mod upgrade;

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use anyhow::Result;

use self::coverage::{CheckDepth, Coverage};
use self::entry::BaselineEntry;
use self::index::Index;
use self::key::FindingKey;
use self::upgrade::upgrade;
use super::findings::{CheckedSignature, Finding};
use super::rules::Rule;
use crate::Compiler;
use crate::hlsl::lines::Lines;
use crate::support::baseline_file::{read_entries, write_entries};
use crate::support::lock::UpdateLock;

const FORMAT: u32 = 3;

#[derive(Default)]
pub struct Baseline {
    pub coverage: Coverage,
    path: PathBuf,
    entries: Vec<TrackedEntry>,
    /// The entries before this index were in the file, and this run added the rest.
    first_added: usize,
    index: Index,
    /// The releases and the flags of this run.
    compilers: Vec<Compiler>,
    flags: String,
    /// Set only in an update. It is held from the read to the write, so that two at once lose nothing.
    update_lock: Option<UpdateLock>,
    lines: Lines,
}

/// An entry, and what this run has found out about it.
struct TrackedEntry {
    entry: BaselineEntry,
    /// The shaders in which its finding occurred, if it occurred at all.
    seen_in: Option<BTreeSet<String>>,
    /// The entry is loose, and an update writes an exact entry in its place.
    is_superseded: bool,
}

/// What the baseline says of a finding.
#[derive(PartialEq)]
pub enum Acceptance {
    Accepted,
    Unknown,
    /// The baseline accepts the finding in some shaders, but not in these.
    NewIn(BTreeSet<String>),
}

/// How many entries an update added and dropped.
pub struct Update {
    pub added: usize,
    pub dropped: usize,
    /// The entries that were kept though their findings did not occur, since another mistake may
    /// have hidden them.
    pub held: usize,
    /// A line for each note and comment that is in the file no more.
    pub losses: Vec<String>,
}

impl Baseline {
    pub fn read(
        path: &Path,
        compilers: &[Compiler],
        flags: String,
        is_updating: bool,
    ) -> Result<Self> {
        let update_lock = is_updating.then(|| UpdateLock::acquire(path)).transpose()?;
        let entries = read_entries::<BaselineEntry>(path, FORMAT, is_updating)?;
        let path = path.into();
        let compilers = compilers.into();
        let first_added = entries.len();
        let mut baseline =
            Self { path, first_added, compilers, flags, update_lock, ..Self::default() };
        for entry in entries {
            baseline.add(upgrade(entry));
        }
        Ok(baseline)
    }

    /// Makes this an ordinary run, which accepts only what the file lists. Call it before any
    /// finding is judged.
    pub fn cancel_update(&mut self) {
        self.update_lock = None;
    }

    fn add(&mut self, entry: BaselineEntry) -> usize {
        let position = self.entries.len();
        self.index.insert(&entry, position);
        self.entries.push(TrackedEntry { entry, seen_in: None, is_superseded: false });
        position
    }

    /// Notes that the finding occurs, and says whether some entry accepts it, under any flags.
    /// An update adds an entry for it, unless `--allow` accepts it and it has none to replace.
    pub fn judge(
        &mut self,
        rule: Rule,
        finding: &Finding,
        checked: Option<&CheckedSignature>,
        is_allowed: bool,
    ) -> Acceptance {
        let key = FindingKey::of(rule, finding, checked, &mut self.lines);
        let entry = |index: &usize| &self.entries[*index].entry;
        // A finding has an entry for each set of flags that it was found under.
        let mut exact = self.index.exact(&key);
        exact.retain(|index| entry(index).has_texts(&key, &self.compilers));
        let mut loose = self.index.loose(&key);
        let accepting: Vec<_> = exact.iter().chain(&loose).map(entry).collect();
        let verdict = verdict(&key, &accepting);
        let first_note = accepting.iter().map(|it| &it.note).find(|it| !it.is_empty()).cloned();

        exact.retain(|index| entry(index).is_for_flags(&self.flags));
        loose.retain(|index| entry(index).is_for_flags(&self.flags));
        let is_updating = self.update_lock.is_some();
        if is_updating && exact.is_empty() && !(is_allowed && loose.is_empty()) {
            exact.push(self.add(BaselineEntry::new(&key, &self.compilers, &self.flags)));
        }
        for &index in exact.iter().chain(&loose) {
            let tracked = &mut self.entries[index];
            tracked.seen_in.get_or_insert_default().extend(key.shaders.iter().cloned());
            tracked.is_superseded = loose.contains(&index);
        }
        if let Some(&heir) = exact.first() {
            self.pass_on_notes(heir, first_note, &loose);
        }
        if is_updating { Acceptance::Accepted } else { verdict }
    }

    /// An entry with no note takes the one that its finding has under other flags. It also takes
    /// those of all the entries that it supersedes.
    fn pass_on_notes(
        &mut self,
        heir: usize,
        fallback: Option<String>,
        superseded: &BTreeSet<usize>,
    ) {
        if self.entries[heir].entry.note.is_empty() {
            self.entries[heir].entry.note = fallback.unwrap_or_default();
        }
        for &index in superseded {
            let note = self.entries[index].entry.note.clone();
            self.entries[heir].entry.add_note(&note);
        }
    }

    /// What an update makes of an entry. It drops only what this run would have seen.
    fn updated(
        &self,
        TrackedEntry { entry, seen_in, is_superseded }: &TrackedEntry,
    ) -> Option<BaselineEntry> {
        let coverage = &self.coverage;
        let step = entry.step();
        let mut entry = entry.clone();
        let has_compilers = entry.compilers.iter().all(|it| self.compilers.contains(it));
        let is_same_build = has_compilers && entry.is_for_flags(&self.flags);
        let Some(shaders) = &mut entry.shaders else {
            let is_obsolete = if *is_superseded {
                coverage.has_commands || coverage.has_listed_all_users(&entry.file)
            } else {
                coverage.has_checked_all_users(&entry.file, step)
            };
            return (!is_same_build || !is_obsolete).then_some(entry);
        };
        if shaders.is_empty() && seen_in.is_none() {
            // The entry is for a signature that is in no shader.
            let was_checked = is_same_build
                && coverage.inputs.contains(&entry.file)
                && coverage.has_reached(step, &entry.file, None);
            return (!was_checked).then_some(entry);
        }
        shaders.retain(|shader| {
            let was_checked = is_same_build
                && coverage.has_read(shader, &entry.file)
                && coverage.has_reached(step, shader, Some(&entry.text));
            // A loose entry for a resource covers every signature, so it stays until all are compared.
            let was_replaced = step < CheckDepth::Compared
                && seen_in.as_ref().is_some_and(|shaders| shaders.contains(shader));
            !was_checked && !was_replaced && !coverage.is_deleted(shader, &self.path)
        });
        let seen_in = seen_in.as_ref().filter(|_| !is_superseded);
        shaders.extend(seen_in.into_iter().flatten().cloned());
        (seen_in.is_some() || !shaders.is_empty()).then_some(entry)
    }

    /// How many entries are for findings that no longer occur.
    pub fn count_stale(&self) -> usize {
        self.entries.iter().filter(|it| it.seen_in.is_none() && self.updated(it).is_none()).count()
    }

    pub fn write(&self) -> Result<Update> {
        let mut entries = Vec::new();
        let mut held = 0;
        let mut unseen = HashMap::<_, Vec<_>>::new();
        for (index, tracked @ TrackedEntry { entry: old, seen_in, .. }) in
            self.entries.iter().enumerate()
        {
            // An edit to a signature gives its resources new entries, which take over their notes.
            let notes = unseen.entry((&old.file, &old.id, &old.about)).or_default();
            if seen_in.is_none() && old.about.is_some() {
                notes.push(&old.note);
            }
            let Some(mut entry) = self.updated(tracked) else { continue };
            if index >= self.first_added && entry.note.is_empty() {
                for note in notes {
                    entry.add_note(note);
                }
            }
            let is_unchecked =
                |shader: &String| !self.coverage.has_reached(old.step(), shader, Some(&old.text));
            if seen_in.is_none()
                && old.shaders.iter().flatten().chain([&old.file]).any(is_unchecked)
            {
                held += 1;
            }
            entries.push(entry);
        }
        entries.sort_by(|a, b| a.sort_key().cmp(&b.sort_key()));
        let added = self.entries.len() - self.first_added;
        let dropped = self.entries.len() - entries.len();
        let old = self.entries[..self.first_added].iter().map(|tracked| &tracked.entry);
        let mut losses = dropped_notes(old.clone(), &entries);
        let comments = write_entries(&self.path, FORMAT, old, &entries, BaselineEntry::sort_key)?;
        losses.extend(comments.iter().map(|line| format!("dropped the comment in: {line}")));
        Ok(Update { added, dropped, held, losses })
    }
}

/// A line for each old note that no new entry has. Notes are compared part by part, since one may
/// have been joined to another entry's with `; `.
fn dropped_notes<'a>(
    old: impl Iterator<Item = &'a BaselineEntry>,
    new: &[BaselineEntry],
) -> Vec<String> {
    let kept: BTreeSet<_> = new.iter().flat_map(|entry| entry.note.split("; ")).collect();
    old.filter(|entry| entry.note.split("; ").any(|part| !part.is_empty() && !kept.contains(part)))
        .map(|entry| format!("dropped the note on {} ({}): {}", entry.file, entry.id, entry.note))
        .collect()
}

fn verdict(key: &FindingKey<'_>, entries: &[&BaselineEntry]) -> Acceptance {
    let is_new = |shader: &&String| !entries.iter().any(|entry| entry.covers(shader));
    let new_in: BTreeSet<_> = key.shaders.iter().filter(is_new).cloned().collect();
    if entries.is_empty() {
        Acceptance::Unknown
    } else if new_in.is_empty() {
        Acceptance::Accepted
    } else {
        Acceptance::NewIn(new_in)
    }
}
