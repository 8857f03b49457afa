//! Finding files as Windows does, and spelling their paths plainly.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::{Component, Path, PathBuf};

/// The path without `.` and `..`, going by its spelling alone.
pub fn normalized(path: &Path) -> PathBuf {
    let mut result = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if result.file_name().is_some() => {
                result.pop();
            }
            _ => result.push(component),
        }
    }
    result
}

/// As [`normalized`], unless a `..` leads out of a linked folder and so must stay.
pub fn simplified(path: &Path) -> PathBuf {
    let plain = normalized(path);
    let goes_up = path.components().any(|component| component == Component::ParentDir);
    let is_same = || plain.canonicalize().ok() == path.canonicalize().ok();
    if !goes_up || is_same() { plain } else { path.into() }
}

/// An absolute path is [`simplified`], and made relative if it is under the working folder.
pub fn from_here(path: &Path) -> PathBuf {
    if path.is_relative() {
        return path.into();
    }
    let path = simplified(path);
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).map_or(path.clone(), Path::to_owned)
}

/// Whether the two name one file, which need not exist.
pub fn is_same_place(left: &Path, right: &Path) -> bool {
    let place = |path: &Path| {
        path.canonicalize().or_else(|_| std::path::absolute(path).map(|it| normalized(&it))).ok()
    };
    let name = |path: &Path| path.file_name().map(|name| name.to_ascii_lowercase());
    name(left) == name(right) && place(left) == place(right)
}

/// Finds files whatever the letter case of their paths. Each folder is listed at most once.
#[derive(Default)]
pub struct FileFinder {
    /// For each folder, its entries by their names in lower case.
    listings: HashMap<PathBuf, HashMap<String, OsString>>,
}

impl FileFinder {
    /// The file at this path, in any letter case. Like Windows, this drops `folder/..` whether or not the folder exists.
    pub fn find(&mut self, path: &Path) -> Option<PathBuf> {
        self.find_in_any_case(path).or_else(|| self.find_in_any_case(&normalized(path)))
    }

    fn find_in_any_case(&mut self, path: &Path) -> Option<PathBuf> {
        if path.is_file() {
            return Some(if cfg!(windows) { in_stored_case(path) } else { path.into() });
        }
        self.find_entry(path).filter(|found| found.is_file())
    }

    /// The file or folder at this path, in any letter case.
    pub fn find_entry(&mut self, path: &Path) -> Option<PathBuf> {
        let mut found = PathBuf::new();
        for component in path.components() {
            let exact = found.join(component);
            found = if exact.exists() {
                exact
            } else {
                let listing = self.listings.entry(found.clone()).or_insert_with(|| list(&found));
                found.join(listing.get(&component.as_os_str().to_string_lossy().to_lowercase())?)
            };
        }
        Some(found)
    }
}

/// Gives the end of the path the letter case that it has on disk, so that findings, baselines and
/// patches name a file alike on every platform. It stops at a `..` or a link.
fn in_stored_case(path: &Path) -> PathBuf {
    let real = path.canonicalize().unwrap_or_default();
    let folded = |name: &OsStr| name.to_string_lossy().to_lowercase();
    let mut components: Vec<_> = path.components().collect();
    for (given, stored) in components.iter_mut().rev().zip(real.components().rev()) {
        match (*given, stored) {
            (Component::Normal(a), Component::Normal(b)) if folded(a) == folded(b) => {
                *given = stored
            }
            _ => break,
        }
    }
    components.into_iter().collect()
}

fn list(folder: &Path) -> HashMap<String, OsString> {
    let entries = Path::new(".").join(folder).read_dir().into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.file_name()).collect();
    // Of names that differ only in case, the same one must win on every run.
    names.sort();
    names.into_iter().rev().map(|name| (name.to_string_lossy().to_lowercase(), name)).collect()
}
