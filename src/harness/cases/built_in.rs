//! The project's corpus, built into the library.

use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};

use super::corpus::Corpus;

static FOLDERS: [(&str, Dir<'static>); 2] = [
    ("corpus", include_dir!("$CARGO_MANIFEST_DIR/corpus")),
    ("expected", include_dir!("$CARGO_MANIFEST_DIR/expected")),
];

impl Corpus {
    /// The project's own cases, as they were when this crate was built.
    pub fn built_in() -> Self {
        let mut files = Vec::new();
        FOLDERS.iter().for_each(|(name, folder)| collect(Path::new(name), folder, &mut files));
        Self::embedded(files)
    }
}

fn collect(top: &Path, folder: &'static Dir<'static>, files: &mut Vec<(PathBuf, &'static [u8])>) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(folder) => collect(top, folder, files),
            DirEntry::File(file) => files.push((top.join(file.path()), file.contents())),
        }
    }
}
