//! The one cap on what a build expands to.
//!
//! A few lines such as `A=$A$A` or `@(A);@(A)` would fill any memory, so whatever a reader copies
//! or repeats is counted, in bytes. The sizes below stand for what costs more than its text.

use std::cell::Cell;
use std::rc::Rc;

use anyhow::Result;

use crate::support::limits::{self, Limit};

/// A word, or an element of a list.
pub const WORD_SIZE: usize = 16;
/// A command, or an operator between two.
pub const COMMAND_SIZE: usize = 64;
/// Something that stays in memory, such as a variable or an item.
pub const ENTRY_SIZE: usize = 256;

/// What text counts for, if it may be split into words.
pub fn size_of_words(text: &str) -> usize {
    let separators = text.bytes().filter(|byte| *byte <= b' ' || *byte == b';').count();
    text.len() + WORD_SIZE * separators
}

/// Clones share one count, so the scripts inside a project or a database do not each start afresh.
#[derive(Clone)]
pub struct Budget {
    spent: Rc<Cell<usize>>,
    limit: Limit,
}

impl Default for Budget {
    fn default() -> Self {
        Self::of(limits::EXPANSION.max)
    }
}

impl Budget {
    pub fn of(bytes: usize) -> Self {
        let mut limit = limits::EXPANSION;
        limit.max = bytes;
        Self { spent: Rc::default(), limit }
    }

    /// Starts on another file, or another configuration of a project.
    pub fn reset(&self) {
        self.spent.set(0);
    }

    /// Counts bytes where no error can be returned. If they pass the cap, the next check fails.
    pub fn spend(&self, bytes: usize) {
        self.spent.set(self.spent.get().saturating_add(bytes));
    }

    pub fn check(&self) -> Result<(), Limit> {
        self.limit.check(self.spent.get())
    }

    pub fn charge(&self, bytes: usize) -> Result<()> {
        self.spend(bytes);
        Ok(self.check()?)
    }

    pub fn charge_words(&self, text: &str) -> Result<()> {
        self.charge(size_of_words(text))
    }
}
