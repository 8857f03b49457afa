//! Limits the work of expanding a script's variables or a project's properties.

use anyhow::Result;

use crate::support::limits;

/// Longer than an abridged value, and than nearly any list of flags.
const LONG_VALUE: usize = 2048;

#[derive(Default)]
pub struct Budget {
    /// In bytes, since `A=$A$A` on every line would soon fill any memory.
    pub spent: usize,
    longest_value: usize,
    /// How many long values were longer than all before them.
    growths: usize,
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
}
