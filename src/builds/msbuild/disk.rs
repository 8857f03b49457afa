//! Finds a project's files as Windows does, in any letter case, and reads each only once.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::Result;
use indexmap::IndexMap;
use regex::Regex;

use super::xml::Element;
use crate::builds::unknown;
use crate::support::paths::FileFinder;
use crate::support::{files, limits, wildcards};

/// What all the projects and configurations of a run share.
#[derive(Default)]
pub struct Disk {
    pub finder: FileFinder,
    pub imports: HashMap<PathBuf, Rc<Element>>,
    /// The files that match a pattern such as `folder/**` or `folder/*/*`.
    listings: HashMap<PathBuf, PathIndex<PathBuf>>,
    /// How many paths the current configuration has compared with a pattern.
    pub comparisons: usize,
}

impl Disk {
    /// The nearest file of this name, in the folder or above it.
    pub fn find_above(&mut self, folder: &Path, name: &str) -> Option<PathBuf> {
        folder.ancestors().find_map(|it| self.finder.find(&it.join(name)).map(|_| it.into()))
    }

    /// The files that match, each with its path from the last folder before the wildcards.
    pub fn matching(&mut self, pattern: &Path) -> Result<Vec<(PathBuf, String)>> {
        let start = pattern.ancestors().find(|it| !wildcards::is_pattern(it)).unwrap_or(pattern);
        let Some(folder) = self.finder.find_entry(start) else { return Ok(Vec::new()) };
        let rest = files::shown(pattern.strip_prefix(start)?);
        let all =
            if rest.contains("**") { "**".into() } else { "*/".repeat(rest.split('/').count()) };
        let all = folder.join(all.trim_end_matches('/'));
        let mut found = Vec::new();
        if !self.listings.contains_key(&all) {
            found = wildcards::matches(&all)?;
        }
        let index = self.listings.entry(all).or_default();
        found.into_iter().filter(|it| it.is_file()).for_each(|it| index.add(&it, it.clone()));
        let found = index.matching(pattern, &mut self.comparisons)?;
        let inside = |path: &Path| files::shown(path.strip_prefix(&folder).unwrap_or(path));
        Ok(found.iter().map(|path| (path.clone(), inside(path))).collect())
    }
}

/// Values that are looked up by a path, or by a pattern without a search of them all.
#[derive(Default)]
pub struct PathIndex<T> {
    values: IndexMap<String, Vec<T>>,
    /// The positions of the paths that have each three bytes in a row. Only a pattern fills it.
    by_trigram: HashMap<[u8; 3], Vec<u32>>,
    /// How many paths are in `by_trigram`.
    indexed: u32,
}

impl<T: Clone> PathIndex<T> {
    pub fn add(&mut self, path: &Path, value: T) {
        self.values.entry(path_key(path)).or_default().push(value);
    }

    /// The values, in the order of their paths.
    pub fn matching(&mut self, pattern: &Path, comparisons: &mut usize) -> Result<Vec<T>> {
        let key = path_key(pattern);
        let mut found: Vec<_> =
            match key.find(['*', '?']).filter(|_| wildcards::is_pattern(pattern)) {
                None => self.values.get_key_value(&key).into_iter().collect(),
                Some(first_wildcard) => {
                    // As in DOS, `*.*` also matches a name with no dot.
                    let key = key.strip_suffix("*.*").map_or(key.clone(), |it| format!("{it}*"));
                    let (start, rest) = key.split_at(first_wildcard);
                    let rest =
                        regex::escape(rest).replace(r"\*\*/", "(?:.*/)?").replace(r"\*\*", ".*");
                    let rest = rest.replace(r"\*", "[^/]*").replace(r"\?", "[^/]");
                    let rest = Regex::new(&format!("^{rest}$"))?;
                    let candidates = self.candidates(&key);
                    *comparisons += candidates.len();
                    let entries =
                        candidates.into_iter().filter_map(|at| self.values.get_index(at as usize));
                    entries
                        .filter(|it| it.0.strip_prefix(start).is_some_and(|it| rest.is_match(it)))
                        .collect()
                }
            };
        *comparisons += found.iter().map(|it| it.1.len()).sum::<usize>();
        limits::PATH_COMPARISONS.check(*comparisons)?;
        found.sort_by_key(|it| it.0);
        Ok(found.into_iter().flat_map(|it| it.1.iter().cloned()).collect())
    }

    /// The paths that have the rarest trigram of the pattern's plain text.
    fn candidates(&mut self, pattern: &str) -> Vec<u32> {
        for path in self.values[self.indexed as usize..].keys() {
            for trigram in path.as_bytes().array_windows() {
                let positions = self.by_trigram.entry(*trigram).or_default();
                positions.extend(Some(self.indexed).filter(|it| positions.last() != Some(it)));
            }
            self.indexed += 1;
        }
        let pieces = pattern.split("**/").flat_map(|it| it.split(['*', '?']));
        let trigrams = pieces.flat_map(|it| it.as_bytes().array_windows::<3>());
        let lists = trigrams.map(|it| self.by_trigram.get(it).map_or(&[][..], Vec::as_slice));
        lists.min_by_key(|it| it.len()).map_or_else(|| (0..self.indexed).collect(), Vec::from)
    }
}

/// A spelling by which paths can be compared as Windows compares them.
pub fn path_key(path: &Path) -> String {
    files::shown(path).to_lowercase()
}

pub fn is_pattern(name: &str) -> bool {
    wildcards::is_pattern(Path::new(name)) && !unknown::is_in(name)
}
