//! Source files, and locations in them.
//!
//! A location is a byte range and no more. A file on disk does not keep its text, so the results
//! for a large tree stay small: whoever prints a location reads the file again.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rustc_hash::FxBuildHasher;

use crate::support::encoding::{self, Encoding};
use crate::support::{files, limits, paths};

/// Two files are equal if they are the same file, by whichever path they were reached.
#[derive(Debug)]
pub struct SourceFile {
    path: PathBuf,
    storage: Storage,
    /// A hash of the text, which shows whether a file has changed since it was read.
    digest: u64,
}

#[derive(Debug, PartialEq)]
enum Storage {
    Disk {
        canonical_path: PathBuf,
    },
    Memory {
        text: String,
    },
    /// Text that was decoded from one line of a file, such as the source in a JSON request.
    Line {
        text: String,
        number: usize,
    },
}

impl SourceFile {
    /// Reads a file, and returns it with its text.
    pub fn open(path: &Path) -> Result<(Arc<Self>, String)> {
        let (text, _) = read(path)?;
        let storage = match std::fs::canonicalize(path) {
            Ok(canonical_path) if canonical_path.is_file() => Storage::Disk { canonical_path },
            // A pipe cannot be read twice.
            _ => Storage::Memory { text: text.clone() },
        };
        let digest = FxBuildHasher.hash_one(&text);
        Ok((Arc::new(Self { path: paths::simplified(path), storage, digest }), text))
    }

    pub fn in_memory(name: impl Into<PathBuf>, text: String) -> Arc<Self> {
        let digest = FxBuildHasher.hash_one(&text);
        Arc::new(Self { path: name.into(), storage: Storage::Memory { text }, digest })
    }

    /// Text that stands for line `number` of the file `name`, whatever line breaks it has.
    pub fn on_line(name: impl Into<PathBuf>, number: usize, text: String) -> Arc<Self> {
        let digest = FxBuildHasher.hash_one(&text);
        Arc::new(Self { path: name.into(), storage: Storage::Line { text, number }, digest })
    }

    /// The path by which it was reached, or the name of text in memory.
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn name(&self) -> String {
        files::shown(&self.path)
    }

    pub fn is_on_disk(&self) -> bool {
        matches!(self.storage, Storage::Disk { .. })
    }

    pub fn line_number(&self) -> Option<usize> {
        match self.storage {
            Storage::Line { number, .. } => Some(number),
            Storage::Disk { .. } | Storage::Memory { .. } => None,
        }
    }

    pub fn text(&self) -> Result<String> {
        match &self.storage {
            Storage::Disk { .. } => Ok(self.read_again()?.0),
            Storage::Memory { text } | Storage::Line { text, .. } => Ok(text.clone()),
        }
    }

    /// Fails if the file has changed, since locations in it would then be wrong.
    pub fn read_again(&self) -> Result<(String, Encoding)> {
        let (text, encoding) = read(&self.path)?;
        let is_unchanged = FxBuildHasher.hash_one(&text) == self.digest;
        ensure!(is_unchanged, "{}: the file changed while it was being checked", self.name());
        Ok((text, encoding))
    }
}

fn read(path: &Path) -> Result<(String, Encoding)> {
    encoding::decode(&files::read(path, limits::SHADER_FILE)?).with_context(|| files::shown(path))
}

impl PartialEq for SourceFile {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
            || (self.digest == other.digest
                && self.storage == other.storage
                && (self.is_on_disk() || self.path == other.path))
    }
}

impl Eq for SourceFile {}

impl Hash for SourceFile {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match &self.storage {
            Storage::Disk { canonical_path } => canonical_path.as_os_str().hash(state),
            Storage::Memory { .. } | Storage::Line { .. } => self.digest.hash(state),
        }
    }
}

/// The effect of a `#line`: the line that starts at `offset` has this number and file name.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct LineDirective {
    pub offset: usize,
    pub line: usize,
    pub name: String,
}

/// A range of bytes in a file's decoded text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    pub file: Arc<SourceFile>,
    pub range: Range<usize>,
    /// The `#line` in force there.
    pub line_directive: Option<Arc<LineDirective>>,
}

impl Location {
    pub fn new(file: &Arc<SourceFile>, range: Range<usize>) -> Self {
        Self { file: Arc::clone(file), range, line_directive: None }
    }

    #[must_use]
    pub fn with_range(&self, range: Range<usize>) -> Self {
        Self { range, ..self.clone() }
    }

    /// The name of the file, after `#line`.
    pub fn file_name(&self) -> String {
        self.line_directive.as_ref().map_or_else(|| self.file.name(), |line| line.name.clone())
    }
}
