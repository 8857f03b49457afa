//! What an update did to a baseline. Notes and comments that it dropped are printed, so they are not lost.

use std::io::{self, Write};

use super::entry::KnownFailure;
use crate::support::text::{self, one_line};

#[derive(Default)]
pub struct Update {
    pub added: usize,
    pub changed: usize,
    pub dropped: Vec<KnownFailure>,
    pub dropped_comments: Vec<String>,
}

impl Update {
    /// Prints the notes and comments that the update removed from the file.
    pub fn write_losses(&self, out: &mut dyn Write) -> io::Result<()> {
        for KnownFailure { case, implementation, note, .. } in &self.dropped {
            if !note.is_empty() {
                let (case, implementation) = (one_line(case), one_line(implementation));
                writeln!(
                    out,
                    "dropped the note on {case} ({implementation}): {}",
                    text::lines(note).trim_end()
                )?;
            }
        }
        for comment in &self.dropped_comments {
            writeln!(out, "dropped the comment in: {}", one_line(comment))?;
        }
        Ok(())
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_losses(out)?;
        let Self { added, changed, .. } = self;
        writeln!(
            out,
            "baseline updated: {added} added, {changed} changed, {} dropped",
            self.dropped.len()
        )
    }
}
