//! What is under one folder, kept so that many patterns can be matched with it.

use std::cell::OnceCell;
use std::path::Path;

use anyhow::Result;
use rustc_hash::FxHashMap;
use walkdir::WalkDir;

use super::PathPattern;
use crate::support::files;

type Trigram = [u8; 3];

pub struct Listing {
    /// Relative to the folder, and in order of their names.
    paths: Vec<Box<Path>>,
    /// For each three bytes in a row, the paths that have them.
    index: OnceCell<FxHashMap<Trigram, Vec<usize>>>,
}

impl Listing {
    /// A folder that does not exist is empty.
    pub fn read(folder: &Path, depth: usize) -> Result<Self> {
        let root = Path::new(".").join(folder);
        let walk = WalkDir::new(&root).follow_links(true).min_depth(1).max_depth(depth);
        let is_fatal = |error: &std::io::Error| error.kind() != std::io::ErrorKind::NotFound;
        let mut paths = Vec::new();
        for entry in walk.sort_by_file_name() {
            match entry {
                Ok(entry) => paths.push(entry.path().strip_prefix(&root)?.into()),
                Err(error) if error.io_error().is_some_and(is_fatal) => return Err(error.into()),
                Err(_) => {}
            }
        }
        Ok(Self { paths, index: OnceCell::new() })
    }

    /// The paths that match a pattern. A match contains every trigram of the pattern that has no wildcard,
    /// so only the paths with the rarest of those are tried.
    pub fn matches(&self, text: &str) -> Result<Vec<&Path>> {
        let pattern = PathPattern::new(text)?;
        let has_wildcard = |trigram: &Trigram| trigram.contains(&b'*') || trigram.contains(&b'?');
        let plain = trigrams(text).into_iter().filter(|trigram| !has_wildcard(trigram));
        let having = |trigram| self.index().get(&trigram).map_or(&[][..], Vec::as_slice);
        let mut paths: Vec<&Path> = match plain.map(having).min_by_key(|indices| indices.len()) {
            Some(indices) => indices.iter().map(|index| &*self.paths[*index]).collect(),
            None => self.paths.iter().map(|path| &**path).collect(),
        };
        paths.retain(|path| pattern.matches(&files::shown(path)));
        Ok(paths)
    }

    fn index(&self) -> &FxHashMap<Trigram, Vec<usize>> {
        self.index.get_or_init(|| {
            let mut index = FxHashMap::<_, Vec<_>>::default();
            for (number, path) in self.paths.iter().enumerate() {
                for trigram in trigrams(&files::shown(path)) {
                    let having = index.entry(trigram).or_default();
                    if having.last() != Some(&number) {
                        having.push(number);
                    }
                }
            }
            index
        })
    }
}

/// Every three bytes in a row, in lower case. A slash is added at each end, so that the path `a` has
/// the trigram `/a/` of the pattern `**/a`.
fn trigrams(path: &str) -> Vec<Trigram> {
    format!("/{path}/").to_ascii_lowercase().as_bytes().array_windows().copied().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_index_loses_no_match() {
        let paths = ["a", "a/B.hlsl", "a/b/é.hlsl", "ab/aaaa.fx", "b.hlsl", "[x]/a/b"];
        let listing =
            Listing { paths: paths.map(|it| Path::new(it).into()).into(), index: OnceCell::new() };
        for text in ["**", "**/a", "A/**/b.HLSL", "**/?.hlsl", "**/é*", "*/aaa*", "[x]/**", "**/z"]
        {
            let pattern = PathPattern::new(text).unwrap();
            let wanted = paths.iter().filter(|path| pattern.matches(path)).map(Path::new);
            assert_eq!(listing.matches(text).unwrap(), Vec::from_iter(wanted), "{text}");
        }
    }
}
