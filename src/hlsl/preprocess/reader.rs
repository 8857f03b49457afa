//! The stack of files that are being read, and the conditionals that are open in each.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::file::File;
use super::includes::Found;
use super::token::{SourceOffset, Token};

pub struct Frame {
    pub file: Arc<File>,
    pub found: Found,
    pub conditionals: Vec<Conditional>,
    next_chunk: usize,
    /// What is left of the current run of text.
    text: Range<usize>,
    /// Its index in [`Reader::visits`].
    visit: usize,
}

#[derive(Clone, Copy)]
pub struct Conditional {
    pub place: SourceOffset,
    pub is_active: bool,
    /// No later branch can be taken.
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
    pub frames: Vec<Frame>,
    pub visits: Vec<Visit>,
    pub choices: Vec<Choice>,
    visit_of: FxHashMap<SourceOffset, usize>,
}

pub enum Item {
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
    EndOfFile(Frame),
}

impl Reader {
    pub fn enter(&mut self, file: Arc<File>, found: Found) {
        let visit = *self.visit_of.entry(file.start).or_insert_with(|| {
            let is_taken = vec![false; file.lexed.chunks.len()];
            self.visits.push(Visit { file: Arc::clone(&file), is_taken });
            self.visits.len() - 1
        });
        let conditionals = Vec::new();
        self.frames.push(Frame { file, found, conditionals, next_chunk: 0, text: 0..0, visit });
    }

    /// What is left of the current run of text.
    pub fn text(&self) -> &[Token] {
        self.frames.last().map_or(&[], |frame| &frame.file.lexed.tokens[frame.text.clone()])
    }

    pub fn skip_text(&mut self, count: usize) {
        if let Some(frame) = self.frames.last_mut() {
            frame.text.start += count;
        }
    }

    /// Moves to the next chunk. `None` after the last file.
    pub fn advance(&mut self) -> Option<Item> {
        let frame = self.frames.last_mut()?;
        let index = frame.next_chunk;
        let Some(chunk) = frame.file.lexed.chunks.get(index) else {
            return self.frames.pop().map(Item::EndOfFile);
        };
        let is_active = frame.conditionals.last().is_none_or(|innermost| innermost.is_active);
        frame.next_chunk += 1;
        self.visits[frame.visit].is_taken[index] |= is_active;
        Some(if chunk.is_directive {
            Item::Directive { file: Arc::clone(&frame.file), chunk: index, is_active }
        } else if is_active {
            frame.text = chunk.tokens.clone();
            Item::Text { tokens: chunk.tokens.len(), place: frame.file.tokens(index)[0].place }
        } else {
            Item::Skipped
        })
    }

    /// The files that are being read, innermost first.
    pub fn includers(&self) -> impl Iterator<Item = &Found> {
        self.frames.iter().rev().map(|frame| &frame.found)
    }
}
