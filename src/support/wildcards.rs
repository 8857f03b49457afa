//! Paths with `*` and `?` in them, which cmd and PowerShell pass on as they are.

mod listing;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use glob::{MatchOptions, Pattern};

use self::listing::Listing;
use super::files;
use super::paths::{self, FileFinder};

/// As on Windows, letter case does not matter. Only `**` crosses folders.
const OPTIONS: MatchOptions = MatchOptions {
    case_sensitive: false,
    require_literal_separator: true,
    require_literal_leading_dot: false,
};

pub fn is_pattern(path: &Path) -> bool {
    // A prefix such as `\\?\C:` is no wildcard.
    let names = path.components().filter(|it| matches!(it, std::path::Component::Normal(_)));
    names.map(|name| name.as_os_str().to_string_lossy()).any(|it| it.contains(['*', '?']))
}

/// A relative path with `*`, `?` and `**`, and with `/` between its names. A bracket is an ordinary
/// character in it.
pub struct PathPattern(Vec<PatternPart>);

enum PatternPart {
    Name(Pattern),
    /// `**`.
    AnyFolders,
}

impl PathPattern {
    pub fn new(text: &str) -> Result<Self> {
        // No file has a longer name, and `glob` recurses at each `*`.
        const MAX_NAME: usize = 1024;
        let mut parts = Vec::new();
        for name in text.split('/') {
            ensure!(name.len() <= MAX_NAME, "a name in a pattern is over {MAX_NAME} bytes long");
            parts.push(match name {
                "**" => PatternPart::AnyFolders,
                _ => PatternPart::Name(Pattern::new(&name.replace('[', "[[]"))?),
            });
        }
        if matches!(parts.last(), Some(PatternPart::AnyFolders)) {
            parts.push(PatternPart::Name(Pattern::new("*")?));
        }
        Ok(Self(parts))
    }

    /// Matches one name of the path at a time, since `glob` takes exponential time over a folder such as `*a*a*a*b/`.
    pub fn matches(&self, path: &str) -> bool {
        let names: Vec<_> = path.split('/').collect();
        // How many of the path's names the parts so far can have matched, in rising order. After a `**`,
        // there are several possibilities.
        let mut counts = vec![0];
        for part in &self.0 {
            let Some(&least) = counts.first() else { return false };
            match part {
                PatternPart::AnyFolders => counts = (least..names.len()).collect(),
                PatternPart::Name(pattern) => {
                    let fits = |name: &&str| pattern.matches_with(name, OPTIONS);
                    counts.retain(|count| names.get(*count).is_some_and(fits));
                    for count in &mut counts {
                        *count += 1;
                    }
                }
            }
        }
        counts.contains(&names.len())
    }
}

/// The files and folders that match, in order of their names.
pub fn matches(path: &Path) -> Result<Vec<PathBuf>> {
    Matcher::default().matches(path)
}

/// Matches many patterns, and lists each folder only once.
#[derive(Default)]
pub struct Matcher {
    pub finder: FileFinder,
    /// The listings made so far, by folder and depth.
    listings: HashMap<(PathBuf, usize), Listing>,
}

impl Matcher {
    /// The files and folders that match, in order of their names.
    pub fn matches(&mut self, path: &Path) -> Result<Vec<PathBuf>> {
        let path = PathBuf::from(path.to_string_lossy().replace('\\', "/"));
        let start = path.ancestors().find(|start| !is_pattern(start)).unwrap_or(Path::new(""));
        let rest = files::shown(path.strip_prefix(start)?);
        let depth = if rest.contains("**") { usize::MAX } else { rest.split('/').count() };
        let start = self.finder.find_entry(start).unwrap_or(start.into());
        let listing = match self.listings.entry((start.clone(), depth)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(slot) => {
                slot.insert(Listing::read(&start, depth).with_context(|| files::shown(&path))?)
            }
        };
        let found = listing.matches(&rest).with_context(|| files::shown(&path))?;
        Ok(found.iter().map(|inside| paths::simplified(&start.join(inside))).collect())
    }
}

/// A pattern of paths to leave out.
#[derive(Clone, Debug)]
pub struct Exclusion {
    pattern: Pattern,
    /// The absolute folder that paths are taken from, if it is not the working folder.
    base: Option<PathBuf>,
}

impl FromStr for Exclusion {
    type Err = glob::PatternError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.replace('\\', "/");
        Pattern::new(text.trim_start_matches("./").trim_end_matches('/'))
            .map(|pattern| Self { pattern, base: None })
    }
}

impl Exclusion {
    #[must_use]
    pub(crate) fn relative_to(self, folder: &Path) -> Self {
        Self { base: Some(absolute(folder)), ..self }
    }

    /// Whether it matches any run of the path's names, so `tests` covers `a/tests/b.hlsl`.
    pub fn covers(&self, path: &Path) -> bool {
        let inside = self
            .base
            .as_ref()
            .and_then(|base| Some(files::shown(absolute(path).strip_prefix(base).ok()?)));
        let path = inside.unwrap_or_else(|| files::relative(&paths::normalized(path)));
        let starts = [0].into_iter().chain(path.match_indices('/').map(|(index, _)| index + 1));
        starts.map(|start| &path[start..]).any(|tail| {
            let ends = tail.match_indices('/').map(|(index, _)| index).chain([tail.len()]);
            ends.map(|end| &tail[..end]).any(|run| self.pattern.matches_with(run, OPTIONS))
        })
    }
}

fn absolute(path: &Path) -> PathBuf {
    paths::normalized(&std::env::current_dir().unwrap_or_default().join(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_stars_and_question_marks_are_wildcards() {
        for (pattern, path, wanted) in [
            ("*.hlsl", "A.HLSL", true),
            ("*.hlsl", "sub/a.hlsl", false),
            ("?.hlsl", "é.hlsl", true),
            ("**/a/**/*.hlsl", "a/b.hlsl", true),
            ("**/a/*.hlsl", "a/x/a/b.hlsl", true),
            ("a/**", "a/b/c", true),
            ("a/**", "a", false),
            ("[x]{a,b}*", "[x]{a,b}.hlsl", true),
            ("{a,b}*", "a.hlsl", false),
        ] {
            assert_eq!(
                PathPattern::new(pattern).unwrap().matches(path),
                wanted,
                "{pattern} {path}"
            );
        }
    }

    #[test]
    fn many_stars_in_a_folder_do_not_hang() {
        let pattern = PathPattern::new(&format!("{}b/x", "*a".repeat(30))).unwrap();
        assert!(!pattern.matches(&format!("{}/x", "a".repeat(100))));
    }
}
