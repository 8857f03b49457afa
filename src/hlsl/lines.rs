//! Lines and columns, which are worked out only when a location is printed.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;

use super::source::{LineDirective, Location, SourceFile};

/// Finds the line and the column of an offset in logarithmic time, however long the line is.
pub(super) struct LineIndex {
    line_starts: Vec<u32>,
    /// The offset of each byte that is not the first of its character.
    continuation_bytes: Vec<u32>,
}

impl LineIndex {
    pub fn new(text: &str) -> Self {
        let mut index = Self { line_starts: vec![0], continuation_bytes: Vec::new() };
        let bytes = text.as_bytes();
        for (offset, byte) in bytes.iter().enumerate() {
            match byte {
                b'\r' if bytes.get(offset + 1) == Some(&b'\n') => {}
                b'\r' | b'\n' => index.line_starts.push(offset as u32 + 1),
                0x80..0xc0 => index.continuation_bytes.push(offset as u32),
                _ => {}
            }
        }
        index
    }

    /// The number of the line, from 1 or from the `#line` in force.
    pub fn line(&self, offset: usize, directive: Option<&LineDirective>) -> usize {
        let physical = |offset| self.line_starts.partition_point(|start| *start as usize <= offset);
        match directive {
            Some(directive) => directive.line + physical(offset) - physical(directive.offset),
            None => physical(offset),
        }
    }

    fn line_start(&self, offset: usize) -> usize {
        self.line_starts[self.line(offset, None) - 1] as usize
    }

    /// In characters, from 1.
    fn column(&self, offset: usize) -> usize {
        let start = self.line_start(offset);
        let before = |end| self.continuation_bytes.partition_point(|at| (*at as usize) < end);
        offset - start - (before(offset) - before(start)) + 1
    }
}

/// The bytes of the line with this number, without its indentation and its line break.
pub fn range_of_line(text: &str, number: usize) -> Range<usize> {
    let start =
        LineIndex::new(text).line_starts.get(number - 1).map_or(text.len(), |it| *it as usize);
    let line = text[start..].split(['\r', '\n']).next().unwrap_or_default();
    let end = start + line.len();
    end - line.trim_start().len()..end
}

/// Where a location is, for a person.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Position {
    pub file: String,
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
}

/// As much of a location's first line as a person needs.
#[derive(Debug, PartialEq)]
pub struct Excerpt {
    pub text: String,
    /// The part of `text` that the location covers.
    pub marked: Range<usize>,
}

/// The files that were printed from most recently.
#[derive(Default)]
pub struct Lines {
    files: HashMap<Arc<SourceFile>, (String, LineIndex)>,
    size: usize,
}

impl Lines {
    pub fn position(&mut self, location: &Location) -> Result<Position> {
        let (text, index) = self.load(&location.file)?;
        let offset = text.floor_char_boundary(location.range.start);
        let line = index.line(offset, location.line_directive.as_deref());
        Ok(Position {
            file: location.file_name(),
            line: location.file.line_number().unwrap_or(line),
            column: index.column(offset),
        })
    }

    /// The line and the column as a compiler prints them, which counts bytes.
    pub fn line_and_byte(&mut self, location: &Location) -> Result<(usize, usize)> {
        let (_, index) = self.load(&location.file)?;
        let offset = location.range.start;
        let line = index.line(offset, location.line_directive.as_deref());
        Ok((line, offset - index.line_start(offset) + 1))
    }

    /// The part of the location on each of its lines, without the line breaks.
    pub fn split(&mut self, location: &Location) -> Result<Vec<Location>> {
        let (text, _) = self.load(&location.file)?;
        let mut parts = Vec::new();
        let mut start = location.range.start;
        let bytes = text.as_bytes().get(location.range.clone()).unwrap_or_default();
        for line in bytes.split(|byte| matches!(byte, b'\r' | b'\n')) {
            parts.push(location.with_range(start..start + line.len()));
            start += line.len() + 1;
        }
        Ok(parts)
    }

    /// A location that starts at a line break is about that break, so it is shown too.
    pub fn excerpt(&mut self, location: &Location) -> Result<Excerpt> {
        const CONTEXT: usize = 200;
        let (text, index) = self.load(&location.file)?;
        let start = text.floor_char_boundary(location.range.start);
        let from = text.floor_char_boundary(start.saturating_sub(CONTEXT));
        let from = from.max(index.line_start(start));
        let rest = &text[start..text.ceil_char_boundary(start + 2 * CONTEXT)];
        let rest = match rest.find(['\r', '\n']) {
            Some(0) if !location.range.is_empty() => &rest[..1],
            Some(end) => &rest[..end],
            None => rest,
        };
        let marked = rest.ceil_char_boundary(location.range.len().min(CONTEXT));
        let end = start + rest.ceil_char_boundary(marked + CONTEXT);
        Ok(Excerpt { text: text[from..end].into(), marked: start - from..start - from + marked })
    }

    fn load(&mut self, file: &Arc<SourceFile>) -> Result<&(String, LineIndex)> {
        const MAX_SIZE: usize = 8 << 20;
        // A finding may point into two files, and both must stay however large they are.
        const MIN_FILES: usize = 4;
        if !self.files.contains_key(file) {
            if self.size > MAX_SIZE && self.files.len() >= MIN_FILES {
                *self = Self::default();
            }
            let text = file.text()?;
            let index = LineIndex::new(&text);
            // Each file costs its bookkeeping too, even if it is empty.
            self.size += text.len() + 256;
            self.files.insert(Arc::clone(file), (text, index));
        }
        Ok(&self.files[file])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str, range: Range<usize>) -> Location {
        Location::new(&SourceFile::in_memory("a.hlsl", text.into()), range)
    }

    #[test]
    fn every_kind_of_line_break_counts_once_and_columns_count_characters() {
        let position =
            Lines::default().position(&at("a\r\nb\rc\n\u{e9}\u{3000}x", 12..13)).unwrap();
        assert_eq!((position.line, position.column), (4, 3));
    }

    #[test]
    fn a_line_directive_renames_and_renumbers() {
        let directive = LineDirective { offset: 2, line: 40, name: "made.fx".into() };
        let location = Location { line_directive: Some(directive.into()), ..at("a\nb\nc", 4..5) };
        let position = Lines::default().position(&location).unwrap();
        assert_eq!(position, Position { file: "made.fx".into(), line: 41, column: 1 });
    }

    #[test]
    fn an_excerpt_keeps_to_one_line_and_to_whole_characters() {
        let excerpt = |text, range| Lines::default().excerpt(&at(text, range)).unwrap();
        assert_eq!(excerpt("a\nbcd\ne", 3..7), Excerpt { text: "bcd".into(), marked: 1..3 });
        assert_eq!(excerpt("ab\ncd", 2..3), Excerpt { text: "ab\n".into(), marked: 2..3 });
        assert_eq!(excerpt("\u{e9}", 1..9), Excerpt { text: "\u{e9}".into(), marked: 0..2 });
        assert_eq!(excerpt("ab", 5..6), Excerpt { text: "ab".into(), marked: 2..2 });
    }
}
