//! The findings that a project has accepted for now, so that a migration can reach green.
//!
//! An entry has no line, so it survives edits around it. It lapses when either compiler's text
//! changes, and covers only the shaders that it lists.

mod coverage;
mod entry;
mod old_formats;

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use anyhow::Result;

use self::coverage::{Coverage, Step};
use self::entry::{BaselineEntry, FindingKey};
use super::findings::{About, Checked, Finding};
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
    entries: Vec<Tracked>,
    /// The entries before this index were in the file, and this run added the rest.
    first_added: usize,
    index: HashMap<IndexKey, Vec<usize>>,
    /// The releases and the flags of this run.
    compilers: Vec<Compiler>,
    flags: String,
    /// Held from the read to the write of an update, so that two at once lose nothing.
    update_lock: Option<UpdateLock>,
    lines: Lines,
}

/// An entry, and what this run has found out about it.
struct Tracked {
    entry: BaselineEntry,
    /// The shaders in which its finding occurred, if it occurred at all.
    seen_in: Option<BTreeSet<String>>,
    /// It has an old format, and an update writes another entry in its place.
    is_superseded: bool,
}

#[derive(PartialEq, Eq, Hash)]
struct IndexKey {
    file: String,
    id: String,
    about: Option<String>,
    /// `None` for the old entries that only `old_formats` can compare with a finding.
    text: Option<String>,
}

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
    /// Their findings did not occur, but another mistake may have hidden them.
    pub held: usize,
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
        let (path, compilers, first_added) = (path.into(), compilers.into(), entries.len());
        let mut baseline =
            Self { path, first_added, compilers, flags, update_lock, ..Self::default() };
        entries.into_iter().for_each(|entry| _ = baseline.add(entry));
        Ok(baseline)
    }

    fn add(&mut self, entry: BaselineEntry) -> usize {
        let BaselineEntry { file, id, about, text, clang_text, .. } = &entry;
        let may_hold_message =
            about.is_none() && (entry.step() == Step::Read || id == Rule::UncheckedResources.id());
        let texts = [text].into_iter().chain(clang_text).filter(|_| !entry.is_format_1());
        let texts = texts
            .cloned()
            .map(Some)
            .chain((entry.is_format_1() || may_hold_message).then_some(None));
        for text in texts {
            let key = IndexKey { file: file.clone(), id: id.clone(), about: about.clone(), text };
            self.index.entry(key).or_default().push(self.entries.len());
        }
        self.entries.push(Tracked { entry, seen_in: None, is_superseded: false });
        self.entries.len() - 1
    }

    fn at(&self, file: &str, id: &str, about: Option<&str>, text: Option<&str>) -> Vec<usize> {
        let (about, text) = (about.map(Into::into), text.map(Into::into));
        self.index
            .get(&IndexKey { file: file.into(), id: id.into(), about, text })
            .cloned()
            .unwrap_or_default()
    }

    /// A finding has an entry for each set of flags that it was found under.
    fn find(&self, key: &FindingKey<'_>) -> Vec<usize> {
        let mut found = self.at(&key.file, key.rule.id(), key.about.as_deref(), Some(key.text));
        found.retain(|&index| self.entries[index].entry.matches(key, &self.compilers));
        found
    }

    fn find_old(&self, key: &FindingKey<'_>) -> BTreeSet<usize> {
        let (id, label) = (key.rule.id(), key.finding.about.resource_label());
        let files = [&key.file].into_iter().chain(&key.signature_file);
        let in_format_1 =
            files.flat_map(|file| self.at(file, old_formats::format_1_id(key.rule), None, None));
        let in_format_1 = in_format_1.filter(|&index| self.entries[index].entry.is_format_1());
        let is_of_entry_point = matches!(key.finding.about, About::EntryPoint(_));
        let text =
            label.as_deref().or(Some(key.text).filter(|it| is_of_entry_point && !it.is_empty()));
        let candidates = in_format_1.chain(self.at(&key.file, id, None, text));
        candidates.filter(|&index| old_formats::matches(&self.entries[index].entry, key)).collect()
    }

    /// Notes that the finding occurs, and says whether some entry accepts it, under any flags.
    /// An update adds an entry for it, unless `--allow` accepts it and it has none to replace.
    pub fn judge(
        &mut self,
        rule: Rule,
        finding: &Finding,
        checked: Option<&Checked>,
        is_allowed: bool,
    ) -> Verdict {
        let key = FindingKey::of(rule, finding, checked, &mut self.lines);
        let (mut current, mut old) = (self.find(&key), self.find_old(&key));
        let entry = |index: &usize| &self.entries[*index].entry;
        let verdict = verdict(&key, &old.iter().chain(&current).map(entry).collect::<Vec<_>>());
        let has_note = |index: &&usize| !entry(index).note.is_empty();
        let note = current.iter().chain(&old).find(has_note).map(|it| entry(it).note.clone());

        current.retain(|index| entry(index).flags == self.flags);
        old.retain(|index| entry(index).is_format_1() || entry(index).flags == self.flags);
        let is_updating = self.update_lock.is_some();
        if is_updating && current.is_empty() && !(is_allowed && old.is_empty()) {
            current.push(self.add(BaselineEntry::new(&key, &self.compilers, &self.flags)));
        }
        for &index in current.iter().chain(&old) {
            let tracked = &mut self.entries[index];
            tracked.seen_in.get_or_insert_default().extend(key.shaders.iter().cloned());
            tracked.is_superseded = old.contains(&index);
        }
        if let Some(&index) = current.first() {
            // Several old entries may become one, which gets all their notes.
            let inherited =
                old.iter().map(|&it| self.entries[it].entry.note.clone()).collect::<Vec<_>>();
            let entry = &mut self.entries[index].entry;
            note.filter(|_| entry.note.is_empty())
                .iter()
                .chain(&inherited)
                .for_each(|it| entry.add_note(it));
        }
        if is_updating { Verdict::Accepted } else { verdict }
    }

    /// What an update makes of an entry. It drops only what this run would have seen.
    fn updated(
        &self,
        Tracked { entry, seen_in, is_superseded }: &Tracked,
    ) -> Option<BaselineEntry> {
        let (coverage, step, mut entry) = (&self.coverage, entry.step(), entry.clone());
        let has_compilers = entry.needed_compilers().iter().all(|it| self.compilers.contains(it));
        let Some(shaders) = &mut entry.shaders else {
            let is_obsolete = match is_superseded {
                true => coverage.has_commands || coverage.has_listed_all_users(&entry.file),
                false => coverage.has_checked_all_users(&entry.file, step),
            };
            return (!has_compilers || !is_obsolete).then_some(entry);
        };
        let is_same_build = has_compilers && entry.flags == self.flags;
        if shaders.is_empty() && seen_in.is_none() {
            // It is for a signature that is in no shader.
            let was_checked = is_same_build
                && coverage.inputs.contains(&entry.file)
                && coverage.has_reached(step, &entry.file, None);
            return (!was_checked).then_some(entry);
        }
        shaders.retain(|shader| {
            let was_checked = is_same_build
                && coverage.has_read(shader, &entry.file)
                && coverage.has_reached(step, shader, Some(&entry.text));
            // An old entry for a resource covers every signature, so it stays until all are compared.
            let was_replaced =
                step < Step::Compared && seen_in.as_ref().is_some_and(|it| it.contains(shader));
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
        let (mut entries, mut held, mut unseen) = (Vec::new(), 0, HashMap::<_, Vec<_>>::new());
        for (index, tracked @ Tracked { entry: old, seen_in, .. }) in
            self.entries.iter().enumerate()
        {
            // An edit to a signature gives its resources new entries, which take over their notes.
            let notes = unseen.entry((&old.file, &old.id, &old.about)).or_default();
            notes.extend((seen_in.is_none() && old.about.is_some()).then_some(&old.note));
            let Some(mut entry) = self.updated(tracked) else { continue };
            if index >= self.first_added && entry.note.is_empty() {
                notes.iter().for_each(|note| entry.add_note(note));
            }
            let is_unchecked =
                |it: &String| !self.coverage.has_reached(old.step(), it, Some(&old.text));
            held += usize::from(
                seen_in.is_none()
                    && old.shaders.iter().flatten().chain([&old.file]).any(is_unchecked),
            );
            entries.push(entry);
        }
        entries.sort_by(|a, b| a.sort_key().cmp(&b.sort_key()));
        let (added, dropped) =
            (self.entries.len() - self.first_added, self.entries.len() - entries.len());
        write_entries(&self.path, FORMAT, entries)?;
        Ok(Update { added, dropped, held })
    }
}

fn verdict(key: &FindingKey<'_>, entries: &[&BaselineEntry]) -> Verdict {
    let is_new = |shader: &&String| !entries.iter().any(|entry| entry.covers(shader));
    let new_in: BTreeSet<_> = key.shaders.iter().filter(is_new).cloned().collect();
    match (entries.is_empty(), new_in.is_empty()) {
        (true, _) => Verdict::Unknown,
        (false, true) => Verdict::Accepted,
        (false, false) => Verdict::NewIn(new_in),
    }
}
