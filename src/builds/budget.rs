//! Limits the work of expanding a script's variables or a project's properties.

use anyhow::{Context, Result};

use crate::support::limits;
use crate::support::text::shortened;

/// Longer than an abridged value, and than nearly any list of flags.
const LONG_VALUE: usize = 2048;

/// To split a command from the next takes about as long as to read this many words, and so does to
/// decide what it runs. Each is charged.
const WORDS_PER_COMMAND: usize = 8;

#[derive(Default)]
pub struct Budget {
    /// Limited, since `A=$A$A` on every line would soon fill any memory.
    bytes: usize,
    longest_value: usize,
    /// How many long values were longer than all before them.
    growths: usize,
    words: usize,
    /// More than the script's own text can count for.
    free_words: usize,
}

impl Budget {
    /// For work that cannot fail. The next charge does.
    pub fn spend(&mut self, bytes: usize) {
        self.bytes += bytes;
    }

    /// To use all of a value each time that it has grown costs the square of the number of lines,
    /// whatever the use and however many variables it passes through. So those times are counted.
    pub fn spend_on_value(&mut self, value: &str) {
        if value.len() > self.longest_value.max(LONG_VALUE) {
            self.longest_value = value.len();
            self.growths += 1;
        }
        self.spend(value.len());
    }

    pub fn charge(&mut self, bytes: usize) -> Result<()> {
        self.spend(bytes);
        limits::GROWTHS.check(self.growths)?;
        Ok(limits::EXPANDED_VARIABLES.check(self.bytes)?)
    }

    /// `spelling` is how the value was asked for, such as `$FLAGS`.
    pub fn charge_value(&mut self, spelling: &str, value: &str) -> Result<()> {
        self.spend_on_value(value);
        limits::GROWTHS.check(self.growths).with_context(|| shortened(spelling, 40).to_string())?;
        self.charge(0)
    }

    /// Leaves room for a script's own commands, so that only what it expands to meets the limit.
    /// The densest text is `a&a&`, in which every two bytes are charged for three times.
    pub fn allow_for(&mut self, script: &str) {
        self.free_words += 2 * WORDS_PER_COMMAND * script.len();
    }

    /// Bytes alone would let `a&a&a` in a variable stand for a hundred million commands.
    pub fn charge_command(&mut self, words: usize) -> Result<()> {
        self.charge_words(WORDS_PER_COMMAND + words)
    }

    pub fn charge_words(&mut self, words: usize) -> Result<()> {
        self.words += words;
        Ok(limits::ADDED_WORDS.check(self.words.saturating_sub(self.free_words))?)
    }
}
