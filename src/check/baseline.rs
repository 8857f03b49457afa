//! The findings that a project has accepted for now, so that a migration can reach green.
//!
//! An entry has no line, so it survives edits around it. It lapses when either compiler's text
//! changes, and covers only the shaders that it lists.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::finding::{Checked, Finding};
use super::rules::{Category, Rule};
use crate::hlsl::source::Location;
use crate::support::baseline_file::{read_entries, write_entries};
use crate::support::files;
use crate::{Compiler, Family};

const FORMAT: u32 = 2;

/// An entry outside any signature holds its message, so each rewording of one is listed here.
const REWORDED: [(&str, &str); 3] = [
    (" is no directive", " is not a directive"),
    (", which is no function here", ", which is not a function here"),
    (
        " is no string literal, and a signature is made of those alone",
        " is not a string literal, and a signature can hold nothing else",
    ),
];

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: String,
    file: String,
    /// The signature or, outside one, the message.
    text: String,
    /// What clang reads, if that is another text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clang_text: Option<String>,
    /// The releases that it was found with, unless they are the default ones.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    compilers: Vec<Compiler>,
    /// Format 1 did not list them, so its entries cover every shader, and any text of clang's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shaders: Option<BTreeSet<String>>,
    #[serde(default)]
    note: String,
}

/// A finding, as an entry would describe it.
pub struct Subject<'a> {
    rule: Rule,
    file: String,
    /// The file where its signature starts, under which format 1 filed some findings.
    signature_file: Option<String>,
    text: &'a str,
    clang_text: Option<&'a str>,
    shaders: BTreeSet<String>,
}

impl<'a> Subject<'a> {
    pub fn of(rule: Rule, finding: &'a Finding, checked: Option<&'a Checked>) -> Self {
        let name = |location: &Location| files::relative(Path::new(&location.file_name()));
        let sources = || checked.into_iter().flat_map(|it| it.requests.values().flatten());
        let own = (sources().next(), sources().last());
        let (text, clang_text) = match (&finding.texts, own) {
            (Some([dxc, clang]), _) => (dxc.as_str(), Some(clang.as_str())),
            (None, (Some(first), last)) => {
                (first.source.as_str(), last.map(|it| it.source.as_str()))
            }
            (None, _) if rule.category() == Category::Rootsig => (finding.message.as_str(), None),
            (None, _) => ("", None),
        };
        let signature_file = checked.map(|checked| name(&checked.start));
        Self {
            rule,
            file: signature_file
                .clone()
                .filter(|_| rule == Rule::Rejected)
                .unwrap_or_else(|| name(&finding.location)),
            signature_file,
            text,
            clang_text: clang_text.filter(|clang_text| *clang_text != text),
            shaders: finding.shaders.iter().map(|shader| files::relative(shader.path())).collect(),
        }
    }
}

/// What a run looked at, and so can say is no longer there.
#[derive(Default)]
pub struct Coverage {
    /// The shaders that were read, and the names of bare texts.
    pub inputs: BTreeSet<String>,
    pub partly_read: BTreeSet<String>,
    /// Every file that was read.
    pub files: BTreeSet<String>,
    /// The folders that were searched for shaders.
    pub folders: Vec<PathBuf>,
}

impl Coverage {
    fn has_searched(&self, file: &str) -> bool {
        self.folders.iter().any(|folder| {
            Path::new(file).starts_with(folder)
                && Path::new(file).is_absolute() == folder.is_absolute()
        })
    }

    /// Whether the run would have seen a finding in `file`, had `shader` still had it.
    fn covers(&self, shader: &str, file: &str) -> bool {
        if self.inputs.contains(shader) {
            !self.partly_read.contains(shader) || self.files.contains(file)
        } else {
            self.has_searched(shader) && !Path::new(shader).exists()
        }
    }

    /// Whether the run saw all the users of `file`, as far as that can be told without a list.
    fn covers_all_users(&self, file: &str) -> bool {
        self.inputs.contains(file) || (self.has_searched(file) && self.files.contains(file))
    }
}

pub struct Baseline {
    path: PathBuf,
    entries: Vec<Entry>,
    /// For each entry, the shaders in which this run matched it.
    matches: Vec<Option<BTreeSet<String>>>,
    by_key: HashMap<Key, Vec<usize>>,
    compilers: Vec<Compiler>,
    /// It is about to be rewritten, and so accepts everything.
    is_updating: bool,
}

/// A file, an id and a text. An entry of format 1 is looked up without its text.
type Key = (String, String, Option<String>);

impl Baseline {
    pub fn read(path: &Path, compilers: &[Compiler], is_updating: bool) -> Result<Self> {
        let mut baseline = Self {
            path: path.into(),
            entries: Vec::new(),
            matches: Vec::new(),
            by_key: HashMap::new(),
            compilers: compilers.into(),
            is_updating,
        };
        for mut entry in read_entries::<Entry>(path, FORMAT, is_updating)? {
            if entry.shaders.is_none() {
                entry.text =
                    REWORDED.iter().fold(entry.text, |text, (old, new)| text.replace(old, new));
            }
            baseline.add(entry);
        }
        Ok(baseline)
    }

    fn add(&mut self, entry: Entry) -> usize {
        let texts = match &entry.shaders {
            Some(_) => [Some(&entry.text), entry.clang_text.as_ref()]
                .into_iter()
                .flatten()
                .map(Some)
                .collect(),
            None => vec![None],
        };
        for text in texts {
            let key = (entry.file.clone(), entry.id.clone(), text.cloned());
            self.by_key.entry(key).or_default().push(self.entries.len());
        }
        self.entries.push(entry);
        self.matches.push(None);
        self.entries.len() - 1
    }

    fn has(&self, family: Family) -> bool {
        self.compilers.iter().any(|compiler| compiler.family() == family)
    }

    fn find(&self, subject: &Subject<'_>) -> Option<usize> {
        let key = (subject.file.clone(), subject.rule.id().into(), Some(subject.text.into()));
        self.by_key.get(&key)?.iter().copied().find(|&index| {
            let Entry { text, clang_text, .. } = &self.entries[index];
            match (self.has(Family::Dxc), self.has(Family::Clang)) {
                (true, true) => text == subject.text && clang_text.as_deref() == subject.clang_text,
                (true, false) => text == subject.text,
                (false, _) => clang_text.as_ref().unwrap_or(text) == subject.text,
            }
        })
    }

    fn find_in_format_1(&self, subject: &Subject<'_>) -> Option<usize> {
        let key = |file: &String| (file.clone(), subject.rule.id().into(), None);
        let files = [&subject.file].into_iter().chain(&subject.signature_file);
        let candidates = files.filter_map(|file| self.by_key.get(&key(file))).flatten();
        // Of a divergence with no text, format 1 held the summary.
        let has_no_text =
            subject.text.is_empty() && subject.rule.category() == Category::Divergence;
        candidates.copied().find(|&index| {
            let text = self.entries[index].text.as_str();
            text == subject.text || Some(text) == subject.clang_text || has_no_text
        })
    }

    /// Fails with the shaders that an entry lacks, or with none if there is no entry. During an
    /// update, it adds an entry if it `may_add`.
    pub fn look_up(&mut self, subject: &Subject<'_>, may_add: bool) -> Result<(), Vec<String>> {
        let old = self.find_in_format_1(subject);
        let mut current = self.find(subject);
        if self.is_updating && current.is_none() && (may_add || old.is_some()) {
            let is_default = self.compilers == default_compilers();
            current = Some(self.add(Entry {
                id: subject.rule.id().into(),
                file: subject.file.clone(),
                text: subject.text.into(),
                clang_text: subject.clang_text.map(Into::into),
                compilers: if is_default { Vec::new() } else { self.compilers.clone() },
                shaders: Some(BTreeSet::new()),
                note: old.map(|index| self.entries[index].note.clone()).unwrap_or_default(),
            }));
        }
        for index in old.into_iter().chain(current) {
            self.matches[index].get_or_insert_default().extend(subject.shaders.iter().cloned());
        }
        if old.is_some() || (self.is_updating && current.is_some()) {
            return Ok(());
        }
        let listed =
            current.and_then(|index| self.entries[index].shaders.as_ref()).ok_or(Vec::new())?;
        let unlisted: Vec<_> = subject.shaders.difference(listed).cloned().collect();
        if unlisted.is_empty() { Ok(()) } else { Err(unlisted) }
    }

    /// What an update makes of an entry. It drops only what this run could have seen.
    fn updated(&self, index: usize, coverage: &Coverage) -> Option<Entry> {
        let (mut entry, matched) = (self.entries[index].clone(), self.matches[index].as_ref());
        let needed =
            if entry.compilers.is_empty() { default_compilers() } else { entry.compilers.clone() };
        let has_compilers = needed.iter().all(|compiler| self.compilers.contains(compiler));
        let Some(shaders) = &mut entry.shaders else {
            // If it matched, entries of the current format have taken its place.
            return (!has_compilers || !coverage.covers_all_users(&entry.file)).then_some(entry);
        };
        let is_bare_text = shaders.is_empty();
        shaders.retain(|shader| !has_compilers || !coverage.covers(shader, &entry.file));
        shaders.extend(matched.into_iter().flatten().cloned());
        let is_out_of_sight =
            is_bare_text && !(has_compilers && coverage.inputs.contains(&entry.file));
        (matched.is_some() || !shaders.is_empty() || is_out_of_sight).then_some(entry)
    }

    /// How many entries are for findings that no longer occur.
    pub fn count_stale(&self, coverage: &Coverage) -> usize {
        let is_stale = |&index: &usize| {
            self.matches[index].is_none() && self.updated(index, coverage).is_none()
        };
        (0..self.entries.len()).filter(is_stale).count()
    }

    pub fn write(&self, coverage: &Coverage) -> Result<()> {
        let mut entries: Vec<_> =
            (0..self.entries.len()).filter_map(|index| self.updated(index, coverage)).collect();
        entries.sort_by(|a, b| (&a.file, &a.id, &a.text).cmp(&(&b.file, &b.id, &b.text)));
        write_entries(&self.path, FORMAT, entries)
    }
}

pub fn default_compilers() -> Vec<Compiler> {
    Family::ALL.iter().map(|family| family.newest()).collect()
}
