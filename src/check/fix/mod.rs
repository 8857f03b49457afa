//! Writes portable spellings back into the files that signatures came from.

mod patch;
mod plan;

use std::sync::Arc;

use anyhow::Result;
pub use patch::{Root, patch};
pub use plan::{Declined, plan};

use crate::hlsl::compare::edits::{EditSet, replace_bytes};
use crate::hlsl::source::SourceFile;
use crate::support::files;

/// One file before and after its edits, in its own encoding.
pub struct Change {
    pub file: Arc<SourceFile>,
    old: Vec<u8>,
    new: Vec<u8>,
}

/// In the order of the files' names.
pub fn changes(edits: &EditSet) -> impl Iterator<Item = Result<Change>> {
    let mut files: Vec<_> = edits.files().collect();
    files.sort_by_key(|file| file.path());
    files.into_iter().map(|file| {
        let (text, encoding) = file.read_again()?;
        let edited = replace_bytes(&text, edits.within(file, 0..text.len()));
        Ok(Change {
            file: Arc::clone(file),
            old: encoding.encode(&text),
            new: encoding.encode(&edited),
        })
    })
}

impl Change {
    pub fn write(&self) -> Result<()> {
        files::write(self.file.path(), &self.new)
    }
}
