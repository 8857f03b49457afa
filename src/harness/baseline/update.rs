//! What an update did to a baseline. Whatever a user wrote and it dropped is printed, so it is not lost.

use std::collections::HashSet;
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
    /// The notes and comments that are in the file no more.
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

/// Each line of the old text that has a comment, and that the new one lacks. A `#` inside a note looks
/// like one too, and to print that as well does no harm.
pub fn dropped_comments(old: &str, new: &str) -> Vec<String> {
    let kept: HashSet<_> = new.lines().map(str::trim).collect();
    let has_comment =
        |line: &&str| line.starts_with('#') || line.contains(" #") || line.contains("\t#");
    old.lines()
        .map(str::trim)
        .filter(has_comment)
        .filter(|line| !kept.contains(line))
        .map(String::from)
        .collect()
}
