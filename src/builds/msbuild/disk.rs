//! Finds a project's files as Windows does, in any letter case, and reads each only once.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::Result;

use super::xml::Element;
use crate::builds::budget::{Budget, WORD_SIZE};
use crate::builds::unknown;
use crate::support::files;
use crate::support::paths::FileFinder;
use crate::support::wildcards::{self, PathPattern};

/// What all the projects and configurations of a run share.
#[derive(Default)]
pub struct Disk {
    pub finder: FileFinder,
    pub imports: HashMap<PathBuf, Rc<Element>>,
    /// The files that match a pattern such as `folder/**` or `folder/*/*`.
    listings: HashMap<PathBuf, PathIndex<PathBuf>>,
}

impl Disk {
    /// The nearest file of this name, in the folder or above it.
    pub fn find_above(&mut self, folder: &Path, name: &str) -> Option<PathBuf> {
        folder
            .ancestors()
            .find_map(|above| self.finder.find(&above.join(name)).map(|_| above.into()))
    }

    /// The files that match, each with its path from the last folder before the wildcards.
    pub fn matching(&mut self, pattern: &Path, budget: &Budget) -> Result<Vec<(PathBuf, String)>> {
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
        for file in found.into_iter().filter(|path| path.is_file()) {
            index.add(&file, file.clone());
        }
        let found = index.matching(pattern, budget)?;
        let inside = |path: &Path| files::shown(path.strip_prefix(&folder).unwrap_or(path));
        Ok(found.iter().map(|path| (path.clone(), inside(path))).collect())
    }
}

/// Values that are looked up by a path or by a pattern.
#[derive(Default)]
pub struct PathIndex<T>(BTreeMap<String, Vec<T>>);

impl<T: Clone> PathIndex<T> {
    pub fn add(&mut self, path: &Path, value: T) {
        self.0.entry(path_key(path)).or_default().push(value);
    }

    /// The values, in the order of their paths.
    pub fn matching(&self, pattern: &Path, budget: &Budget) -> Result<Vec<T>> {
        let key = path_key(pattern);
        let found = if has_wildcards(pattern) {
            self.matching_wildcards(&key, budget)?
        } else {
            self.0.get(&key).cloned().unwrap_or_default()
        };
        budget.charge(WORD_SIZE * found.len())?;
        Ok(found)
    }

    fn matching_wildcards(&self, pattern: &str, budget: &Budget) -> Result<Vec<T>> {
        let before_wildcards = pattern.split(['*', '?']).next().unwrap_or_default();
        let rest = &pattern[folder_part(before_wildcards).len()..];
        let folder_length = pattern.len() - rest.len();
        // As in DOS, `*.*` also matches a name with no dot.
        let matcher = match rest.strip_suffix("*.*") {
            Some(start) => PathPattern::new(&format!("{start}*"))?,
            None => PathPattern::new(rest)?,
        };
        let mut found = Vec::new();
        let from_start = self.0.range(before_wildcards.to_owned()..);
        for (path, values) in from_start.take_while(|(path, _)| path.starts_with(before_wildcards))
        {
            let inside = &path[folder_length..];
            // At worst, the whole pattern is tried at each character.
            budget.charge(WORD_SIZE + inside.len() * rest.len().div_ceil(WORD_SIZE))?;
            if matcher.matches(inside) {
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
    has_wildcards(Path::new(name)) && !unknown::is_in(name)
}

/// MSBuild takes a path for a plain name if it has `**` inside a name, as `**.hlsl` does.
fn has_wildcards(path: &Path) -> bool {
    let text = path.to_string_lossy();
    let is_malformed = |name: &str| name.contains("**") && name != "**";
    wildcards::is_pattern(path) && !text.split(['/', '\\']).any(is_malformed)
}

/// Up to and with the last separator.
pub fn folder_part(path: &str) -> &str {
    path.trim_end_matches(|it| it != '/' && it != '\\')
}
