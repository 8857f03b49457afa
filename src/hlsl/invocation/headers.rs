//! The files of a folder that is checked with no `-I`, among which a missing header may be.

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};

use crate::support::paths;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HeaderIndex {
    /// By file name, in lower case.
    paths: HashMap<String, Vec<PathBuf>>,
}

fn lower_case(part: impl AsRef<std::ffi::OsStr>) -> String {
    part.as_ref().to_string_lossy().to_lowercase()
}

impl HeaderIndex {
    pub fn add(&mut self, path: &Path) {
        let same_name = self.paths.entry(lower_case(path.file_name().unwrap_or_default()));
        same_name.or_default().push(paths::normalized(path));
    }

    /// The `-I` folder in which `name` would be found, if there is exactly one.
    pub fn folder_of(&self, name: &str) -> Option<&Path> {
        let name = paths::normalized(Path::new(&name.replace('\\', "/")));
        let ends_with_name = |path: &&PathBuf| {
            let mut rest = path.components();
            let is_next =
                |part: Component<'_>| rest.next_back().map(lower_case) == Some(lower_case(part));
            name.components().rev().all(is_next)
        };
        let depth = name.components().count();
        let candidates = self.paths.get(&lower_case(name.file_name()?))?;
        let mut folders =
            candidates.iter().filter(ends_with_name).filter_map(|path| path.ancestors().nth(depth));
        // A folder may have been named twice, or inside another.
        folders.next().filter(|first| folders.all(|other| other == *first))
    }
}
