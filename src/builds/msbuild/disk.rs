//! Finds a project's files as Windows does, in any letter case, and reads each only once.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::Result;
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
        if !self.listings.contains_key(&all) {
            let found = wildcards::matches(&all)?.into_iter().filter(|path| path.is_file());
            let index = self.listings.entry(all.clone()).or_default();
            found.for_each(|path| index.add(&path, path.clone()));
        }
        let found = self.listings[&all].matching(pattern, &mut self.comparisons)?;
        let inside = |path: &Path| files::shown(path.strip_prefix(&folder).unwrap_or(path));
        Ok(found.iter().map(|path| (path.clone(), inside(path))).collect())
    }
}

/// Values that are looked up by a path, or by a pattern without a search of them all.
#[derive(Default)]
pub struct PathIndex<T>(BTreeMap<String, Vec<T>>);

impl<T: Clone> PathIndex<T> {
    pub fn add(&mut self, path: &Path, value: T) {
        self.0.entry(path_key(path)).or_default().push(value);
    }

    pub fn matching(&self, pattern: &Path, comparisons: &mut usize) -> Result<Vec<T>> {
        let key = path_key(pattern);
        let first_wildcard = key.find(['*', '?']).filter(|_| wildcards::is_pattern(pattern));
        let (start, rest) = key.split_at(first_wildcard.unwrap_or(key.len()));
        // As in DOS, `*.*` also matches a name with no dot.
        let rest =
            regex::escape(&rest.strip_suffix("*.*").map_or(rest.into(), |it| format!("{it}*")));
        let rest = rest.replace(r"\*\*/", "(?:.*/)?").replace(r"\*\*", ".*");
        let rest = rest.replace(r"\*", "[^/]*").replace(r"\?", "[^/]");
        let rest = first_wildcard.map(|_| Regex::new(&format!("^{rest}$"))).transpose()?;
        let is_candidate =
            |it: &str| if rest.is_some() { it.starts_with(start) } else { it == start };
        let mut found = Vec::new();
        for (key, values) in self.0.range(start.to_owned()..).take_while(|it| is_candidate(it.0)) {
            *comparisons += values.len();
            limits::PATH_COMPARISONS.check(*comparisons)?;
            if rest.as_ref().is_none_or(|rest| rest.is_match(&key[start.len()..])) {
                found.extend_from_slice(values);
            }
        }
        Ok(found)
    }
}

/// A spelling by which paths can be compared as Windows compares them.
pub fn path_key(path: &Path) -> String {
    files::shown(path).to_lowercase()
}

pub fn is_pattern(name: &str) -> bool {
    wildcards::is_pattern(Path::new(name)) && !unknown::is_in(name)
}
