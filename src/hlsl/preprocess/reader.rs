//! The stack of files that are being read, and the conditionals that are open in each.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::file::File;
use super::includes::FoundFile;
use super::token::{SourceOffset, Token};

pub struct OpenFile {
    pub file: Arc<File>,
    pub found: FoundFile,
    pub conditionals: Vec<Conditional>,
    next_chunk: usize,
    /// What is left of the current run of text.
    text: Range<usize>,
    /// The index of the file in [`Reader::visits`].
    visit: usize,
}

#[derive(Clone, Copy)]
pub struct Conditional {
    pub place: SourceOffset,
    pub is_active: bool,
    /// Whether every later branch is skipped, since one was taken or the whole conditional is.
    pub is_settled: bool,
    pub has_else: bool,
    /// The directive of the branch that was taken.
    pub taken: Option<SourceOffset>,
}

/// Which branch of one conditional was taken.
#[derive(Clone, Copy)]
pub struct Choice {
    /// The `#if`.
    pub start: SourceOffset,
    /// The `#endif`.
    pub end: SourceOffset,
    pub taken: Option<SourceOffset>,
}

/// A file that the shader includes, and which of its chunks were ever active.
pub struct Visit {
    pub file: Arc<File>,
    pub is_taken: Vec<bool>,
}

#[derive(Default)]
pub struct Reader {
    /// Innermost last.
    pub open_files: Vec<OpenFile>,
    pub visits: Vec<Visit>,
    pub choices: Vec<Choice>,
    /// The index in `visits` of each file, by its first offset.
    visit_of: FxHashMap<SourceOffset, usize>,
}

/// What [`Reader::advance`] has come to.
pub enum ReadEvent {
    Text {
        tokens: usize,
        place: SourceOffset,
    },
    Directive {
        file: Arc<File>,
        chunk: usize,
        is_active: bool,
    },
    /// A run of text in a branch that is not taken.
    Skipped,
    EndOfFile(OpenFile),
}

impl Reader {
    pub fn enter(&mut self, file: Arc<File>, found: FoundFile) {
        let visit = *self.visit_of.entry(file.start).or_insert_with(|| {
            let is_taken = vec![false; file.lexed.chunks.len()];
            self.visits.push(Visit { file: Arc::clone(&file), is_taken });
            self.visits.len() - 1
        });
        let conditionals = Vec::new();
        self.open_files.push(OpenFile {
            file,
            found,
            conditionals,
            next_chunk: 0,
            text: 0..0,
            visit,
        });
    }

    /// What is left of the current run of text.
    pub fn text(&self) -> &[Token] {
        self.open_files
            .last()
            .map_or(&[], |current| &current.file.lexed.tokens[current.text.clone()])
    }

    pub fn skip_text(&mut self, count: usize) {
        if let Some(current) = self.open_files.last_mut() {
            current.text.start += count;
        }
    }

    /// Moves to the next chunk. `None` after the last file.
    pub fn advance(&mut self) -> Option<ReadEvent> {
        let current = self.open_files.last_mut()?;
        let index = current.next_chunk;
        let Some(chunk) = current.file.lexed.chunks.get(index) else {
            return self.open_files.pop().map(ReadEvent::EndOfFile);
        };
        let is_active = current.conditionals.last().is_none_or(|innermost| innermost.is_active);
        current.next_chunk += 1;
        self.visits[current.visit].is_taken[index] |= is_active;
        Some(if chunk.is_directive {
            ReadEvent::Directive { file: Arc::clone(&current.file), chunk: index, is_active }
        } else if is_active {
            current.text = chunk.tokens.clone();
            ReadEvent::Text {
                tokens: chunk.tokens.len(),
                place: current.file.tokens(index)[0].place,
            }
        } else {
            ReadEvent::Skipped
        })
    }

    /// The files that are being read, innermost first.
    pub fn includers(&self) -> impl Iterator<Item = &FoundFile> {
        self.open_files.iter().rev().map(|current| &current.found)
    }
}
