//! Limits the work of expanding a script's variables or a project's properties.

use anyhow::Result;

use crate::support::limits;

/// Longer than an abridged value, and than nearly any list of flags.
const LONG_VALUE: usize = 2048;

/// A command takes about as long to read as this many words.
const WORDS_PER_COMMAND: usize = 8;

#[derive(Default)]
pub struct Budget {
    /// In bytes, since `A=$A$A` on every line would soon fill any memory.
    pub spent: usize,
    longest_value: usize,
    /// How many long values were longer than all before them.
    growths: usize,
    words: usize,
    /// More than the script's own text can count for.
    free_words: usize,
}

impl Budget {
    pub fn charge(&mut self, bytes: usize) -> Result<()> {
        self.spent += bytes;
        Ok(limits::EXPANDED_VARIABLES.check(self.spent)?)
    }

    /// To use all of a value each time that it has grown costs the square of the number of lines,
    /// whatever the use and however many variables it passes through. So those times are counted.
    pub fn charge_value(&mut self, value: &str) -> Result<()> {
        if value.len() > self.longest_value.max(LONG_VALUE) {
            self.longest_value = value.len();
            self.growths += 1;
            limits::GROWTHS.check(self.growths)?;
        }
        self.charge(value.len())
    }

    /// Leaves room for a script's own commands, so that only what it expands to meets the limit.
    pub fn allow_for(&mut self, script: &str) {
        self.free_words += 2 * WORDS_PER_COMMAND * script.len();
    }

    /// Bytes alone would let `a&a&a` in a variable stand for a hundred million commands.
    pub fn charge_command(&mut self, words: usize) -> Result<()> {
        self.words += WORDS_PER_COMMAND + words;
        Ok(limits::ADDED_WORDS.check(self.words.saturating_sub(self.free_words))?)
    }
}
