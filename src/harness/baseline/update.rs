//! What an update did to a baseline. Whatever a user wrote and it dropped is printed, so it is not lost.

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
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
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
            writeln!(out, "dropped the comment {}", one_line(comment))?;
        }
        let Self { added, changed, .. } = self;
        writeln!(
            out,
            "baseline updated: {added} added, {changed} changed, {} dropped",
            self.dropped.len()
        )
    }
}

/// The comments in the old text that the new one lacks. A `#` in a note is in both, or is printed with it.
pub fn dropped_comments(old: &str, new: &str, dropped: &[KnownFailure]) -> Vec<String> {
    let comments = old.lines().filter_map(|line| {
        let start = line
            .match_indices('#')
            .map(|(at, _)| at)
            .find(|at| *at == 0 || line[..*at].ends_with([' ', '\t']))?;
        Some(line[start..].trim_end())
    });
    let is_kept = |comment: &str| {
        let words = comment.trim_end_matches(['"', '\'']);
        new.contains(words)
            || dropped.iter().any(|it| it.note.contains(words) || it.observed.contains(words))
    };
    comments.filter(|comment| !is_kept(comment)).map(String::from).collect()
}
