//! Finds the cases under a root and pairs each with its expectation. Files are read on demand.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use walkdir::{DirEntry, WalkDir};

use super::case::{Case, Expectation};
use crate::support::text::{counted, listed};
use crate::support::{encoding, files, limits};

const CASES: &str = "corpus";
const EXPECTATIONS: &str = "expected";
const EXTENSIONS: [&str; 2] = ["yaml", "yml"];

pub struct File {
    /// The path that users see. A built-in file's starts with `corpus` or `expected`.
    pub path: PathBuf,
    storage: Storage,
}

enum Storage {
    OnDisk(PathBuf),
    Packed(&'static [u8]),
}

impl File {
    pub fn text(&self) -> Result<String> {
        match &self.storage {
            Storage::OnDisk(path) => files::read_text(path, limits::CASE_FILE),
            Storage::Packed(bytes) => Ok(encoding::decode(bytes)?.0),
        }
    }

    fn parse<T>(&self, parse: impl Fn(&str) -> Result<T>) -> Result<T> {
        parse(&self.text()?).with_context(|| files::shown(&self.path))
    }
}

/// The case and the expectation that share a name, such as `root-flags/given-twice`.
#[derive(Default)]
pub struct CaseFiles {
    pub name: String,
    pub case: Option<File>,
    pub expected: Option<File>,
    /// An error from listing the folders.
    problem: Option<String>,
}

impl CaseFiles {
    /// `None` for an orphan: an expectation with no case.
    pub fn load_case(&self) -> Result<Option<Case>> {
        if let Some(problem) = &self.problem {
            bail!("{problem}");
        }
        self.case.as_ref().map(|file| file.parse(Case::parse)).transpose()
    }

    /// The case's path, for display. It is empty for an orphan.
    pub fn case_path(&self) -> String {
        self.case.as_ref().map(|file| files::shown(&file.path)).unwrap_or_default()
    }

    pub fn load_expectation(&self) -> Result<Option<Expectation>> {
        self.expected.as_ref().map(|file| file.parse(super::upgrade::parse_expectation)).transpose()
    }
}

/// The cases and expectations under one root.
pub struct Corpus {
    /// Empty for the built-in corpus.
    root: PathBuf,
    entries: BTreeMap<String, CaseFiles>,
    /// The files among the cases that have another extension.
    ignored: Vec<String>,
}

impl Corpus {
    /// Lists the files in `root/corpus` and `root/expected`.
    pub fn open(root: &Path) -> Result<Self> {
        let mut corpus = Self { root: root.into(), entries: BTreeMap::new(), ignored: Vec::new() };
        let cases = root.join(CASES);
        ensure!(cases.is_dir(), "{}: there is no such folder of cases", files::shown(&cases));
        corpus.add_folder(&cases);
        if root.join(EXPECTATIONS).exists() {
            corpus.add_folder(&root.join(EXPECTATIONS));
        }
        if corpus.entries().all(|entry| entry.case.is_none() && entry.problem.is_none()) {
            let why = if corpus.ignored.is_empty() {
                "it has no .yaml files".into()
            } else {
                corpus.ignored_files()
            };
            bail!("{}: the corpus is empty: {why}", files::shown(&cases));
        }
        Ok(corpus)
    }

    /// A path that cannot be listed becomes a failing entry, so that the other cases still run.
    fn add_folder(&mut self, folder: &Path) {
        let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
        // Editors and interrupted writes leave hidden files behind.
        let is_visible = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        for found in walk.filter_entry(is_visible) {
            match found {
                Ok(found) if found.file_type().is_file() => {
                    self.add(found.path().into(), Storage::OnDisk(found.into_path()));
                }
                Ok(_) => {}
                Err(error) => {
                    let name = self.name_of(error.path().unwrap_or(folder)).unwrap_or_default();
                    self.entry(name).problem = Some(error.to_string());
                }
            }
        }
    }

    /// A corpus of files in memory. Each path starts with `corpus` or `expected`.
    pub(super) fn packed(files: &[(&str, &'static [u8])]) -> Self {
        let mut corpus =
            Self { root: PathBuf::new(), entries: BTreeMap::new(), ignored: Vec::new() };
        for (path, bytes) in files {
            corpus.add(path.into(), Storage::Packed(bytes));
        }
        corpus
    }

    /// The same corpus, with its paths shown as those of a packed one are.
    pub(super) fn without_root(mut self) -> Self {
        let root = std::mem::take(&mut self.root);
        let files = self.entries.values_mut().flat_map(|it| [&mut it.case, &mut it.expected]);
        for file in files.flatten() {
            if let Ok(path) = file.path.strip_prefix(&root) {
                file.path = path.into();
            }
        }
        self
    }

    fn add(&mut self, path: PathBuf, storage: Storage) {
        let is_case = path.starts_with(self.root.join(CASES));
        if !files::has_extension(&path, &EXTENSIONS) {
            // Nobody means a README as a case.
            if is_case && !files::has_extension(&path, &["md"]) {
                self.ignored.push(files::shown(&path));
            }
            return;
        }
        let Some(name) = self.name_of(&path) else { return };
        let entry = self.entry(name);
        let slot = if is_case { &mut entry.case } else { &mut entry.expected };
        match slot {
            Some(first) => {
                let (first, path) = (files::shown(&first.path), files::shown(&path));
                entry.problem = Some(format!("{first} and {path} have the same name: remove one"));
            }
            None => *slot = Some(File { path, storage }),
        }
    }

    /// Such as `root-flags/given-twice` for `ROOT/corpus/root-flags/given-twice.yaml`.
    fn name_of(&self, path: &Path) -> Option<String> {
        let below_folder: PathBuf = path.strip_prefix(&self.root).ok()?.iter().skip(1).collect();
        Some(files::shown(&below_folder.with_extension("")))
    }

    fn entry(&mut self, name: String) -> &mut CaseFiles {
        self.entries
            .entry(name)
            .or_insert_with_key(|name| CaseFiles { name: name.clone(), ..CaseFiles::default() })
    }

    /// The files of the cases and expectations, unless they are packed.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        let files = self.entries().flat_map(|entry| [&entry.case, &entry.expected]).flatten();
        files.filter_map(|file| match &file.storage {
            Storage::OnDisk(path) => Some(path.as_path()),
            Storage::Packed(_) => None,
        })
    }

    /// Names the files that may be meant as cases and are not taken for any, on standard error. It
    /// comes before anything else, since it may be the cause of an error that ends the run.
    #[cfg(feature = "cli")]
    pub fn warn_of_ignored_files(&self) {
        if !self.ignored.is_empty() {
            anstream::eprintln!("note: {}", self.ignored_files());
        }
    }

    fn ignored_files(&self) -> String {
        let names = Vec::from_iter(self.ignored.iter().map(String::as_str));
        let (count, names) = (counted(names.len(), "file"), listed(&names));
        format!("ignored {count}, since a case's name must end in .yaml or .yml: {names}")
    }

    /// Every entry, by name.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &CaseFiles> {
        self.entries.values()
    }

    pub(crate) fn get(&self, name: &str) -> Option<&CaseFiles> {
        self.entries.get(name)
    }

    /// Whether a case or an expectation has this name.
    pub(crate) fn contains(&self, name: &str) -> bool {
        self.entries.contains_key(name)
    }

    /// Where the entry's expectation is, or would go.
    pub(crate) fn expectation_path(&self, entry: &CaseFiles) -> PathBuf {
        match &entry.expected {
            Some(file) => file.path.clone(),
            None => self.root.join(EXPECTATIONS).join(format!("{}.yaml", entry.name)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use serde_json::Value;

    use super::*;
    use crate::harness::cases::upgrade::parse_expectation;

    /// Each key at any depth, with the keys that lead to it and with its value.
    fn keys<'a>(path: &str, value: &'a Value) -> Vec<(String, &'a str, &'a Value)> {
        let mut found = Vec::new();
        for item in value.as_array().into_iter().flatten() {
            found.extend(keys(path, item));
        }
        for (key, value) in value.as_object().into_iter().flatten() {
            let path = format!("{path}.{key}");
            found.extend(keys(&path, value));
            found.push((path, key, value));
        }
        found
    }

    #[test]
    fn no_file_among_the_built_in_cases_is_ignored() {
        assert_eq!(Corpus::built_in().unwrap().ignored, [""; 0]);
    }

    /// `yaml::parse_structs` relies on every type in an expectation for this.
    #[test]
    fn a_duplicate_or_unknown_key_is_refused_anywhere_in_an_expectation() {
        let mut tried = HashSet::new();
        for entry in Corpus::built_in().unwrap().entries() {
            // JSON is YAML too, and is easier to edit.
            let json = serde_json::to_value(entry.load_expectation().unwrap()).unwrap();
            for (path, key, value) in keys("", &json) {
                if tried.insert(path) {
                    let once = format!(r#""{key}":{value}"#);
                    let twice = json.to_string().replace(&once, &format!("{once},{once}"));
                    let error = parse_expectation(&twice).unwrap_err().to_string();
                    assert_eq!(error, format!("duplicate key `{key}` at line 1"), "{twice}");
                    let stray = json.to_string().replace(&once, &format!(r#"{once},"stray":1"#));
                    let error = parse_expectation(&stray).unwrap_err().to_string();
                    assert!(error.contains("stray"), "{stray}: {error}");
                }
            }
        }
        assert!(tried.contains(".clang.back_end.status"), "{tried:?}");
    }
}
