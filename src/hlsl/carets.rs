//! From the marks of a signature's declaration to the locations that a real compiler prints.

use std::ops::Range;

use super::host::{Literal, Mark, SignatureDeclaration, Text, Written};
use super::lines::Lines;
use super::preprocess::FLAG_INDENT;
use super::source::Location;
use crate::{Caret, Diagnostic, Family, Highlight, Span};

/// The name of a shader's own file, when a real compiler is given it.
pub const SHADER_NAME: &str = "in.hlsl";

/// A location as a compiler printed it. Builds spell one path in several ways, as `./inc\a.h`.
pub fn printed_caret(file: &str, line: usize, column: usize) -> Caret {
    let mut parts = Vec::new();
    for part in file.split(['/', '\\']) {
        match part {
            "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => {
                parts.pop();
            }
            _ => parts.push(part),
        }
    }
    match parts.join("/").as_str() {
        SHADER_NAME => Caret::in_shader(line, column),
        // DXC defines the macros of `-D` after its own.
        Caret::COMMAND_LINE | "<built-in>" => Caret::CommandLine { column },
        Caret::SCRATCH => Caret::Scratch { column },
        name => Caret::File { name: Some(name.into()), line, column },
    }
}

/// A stretch of source. It has a range for each line, so that it holds no column past a line's end.
#[derive(Clone, Debug, PartialEq)]
pub struct Extent(pub Vec<Range<Caret>>);

impl Extent {
    pub fn contains(&self, caret: &Caret) -> bool {
        self.0.iter().any(|line| line.contains(caret))
    }
}

/// Resolves the locations of one shader in memory.
pub struct Carets {
    family: Family,
    lines: Lines,
}

impl Carets {
    pub fn new(family: Family) -> Self {
        Self { family, lines: Lines::default() }
    }

    pub fn of(&mut self, location: &Location) -> Caret {
        let Ok((line, column)) = self.lines.line_and_byte(location) else { return Caret::Nowhere };
        match printed_caret(&location.file_name(), line, column) {
            Caret::CommandLine { column } if location.file.name() == Caret::COMMAND_LINE => {
                Caret::CommandLine { column: column.saturating_sub(FLAG_INDENT) }
            }
            caret => caret,
        }
    }

    /// The extent of a location. It includes one more byte on each line, where a missing bracket is
    /// reported.
    pub fn extent(&mut self, location: &Location) -> Extent {
        let lines = self.lines.split(location).unwrap_or_default();
        let range = |line: &Location| {
            let start = self.of(line);
            let mut end = self.of(line);
            match &mut end {
                Caret::File { column, .. }
                | Caret::CommandLine { column }
                | Caret::Scratch { column } => *column += line.range.len() + 1,
                Caret::Nowhere => {}
            }
            start..end
        };
        Extent(lines.iter().map(range).collect())
    }

    /// Gives their locations to the diagnostics of a signature, in place of offsets.
    pub fn locate(&mut self, diagnostics: &mut [Diagnostic], declaration: &SignatureDeclaration) {
        let SignatureDeclaration { reading, marks, .. } = declaration;
        let mut of_host_errors = marks.errors.iter().cloned();
        for diagnostic in diagnostics {
            let span = diagnostic.span.take();
            let offset = diagnostic.offset.take();
            let mark = match (span.zip(reading.text.as_ref()), offset) {
                (None, _) => of_host_errors.next().unwrap_or_default(),
                (Some(_), None) => marks.anchor.clone(),
                (Some((token, text)), Some(offset)) => {
                    as_clang_reports(text, &marks.literals, token.start, offset)
                }
            };
            self.set(diagnostic, &mark);
        }
    }

    /// Only clang's macros and ranges are compared. DXC has no flag that prints a range as numbers,
    /// and never points into a signature's text.
    pub fn set(&mut self, diagnostic: &mut Diagnostic, mark: &Mark) {
        let (at, written_at) = self.resolve(mark);
        diagnostic.at = Some(at);
        if self.family == Family::Clang {
            let highlight = mark.highlight.as_ref().and_then(|range| self.highlight(range));
            diagnostic.written_at = written_at;
            diagnostic.ranges = Some(Vec::from_iter(highlight));
        }
    }

    /// The caret, and where the text was written if the caret is at a macro's use.
    pub fn resolve(&mut self, mark: &Mark) -> (Caret, Option<Caret>) {
        let at = mark.caret.as_ref().map_or(Caret::Nowhere, |caret| self.of(caret));
        let written_at = mark.written.as_ref().map(|written| match written {
            Written::At(location) => self.of(location),
            Written::Generated(offset) => Caret::Scratch { column: offset + 1 },
        });
        (at, written_at)
    }

    /// clang ignores `#line` in a range.
    fn highlight(&mut self, location: &Location) -> Option<Highlight> {
        let location = &Location::new(&location.file, location.range.clone());
        let end = location.with_range(location.range.end..location.range.end);
        let mut point = |location| self.lines.line_and_byte(location).ok();
        Some(Highlight { start: point(location)?, end: point(&end)? })
    }
}

/// The true location of a byte of the text, or of the last closing quote for its end.
pub fn mark_of_byte(text: &Text, literals: &[Literal], offset: usize) -> Mark {
    let Some(literal) = literal_at(literals, offset) else { return Mark::default() };
    let location = text.locate(Span::new(offset, offset));
    let written = match literal.start.written {
        None => return Mark { caret: Some(location), ..Mark::default() },
        Some(Written::At(_)) => Written::At(location),
        Some(Written::Generated(_)) => {
            let in_spelling = literal.generated_offsets.get(offset - literal.bytes.start);
            Written::Generated(in_spelling.copied().unwrap_or_default())
        }
    };
    Mark { written: Some(written), ..literal.start.clone() }
}

fn literal_at(literals: &[Literal], offset: usize) -> Option<&Literal> {
    literals.get(literals.partition_point(|it| it.bytes.end <= offset)).or(literals.last())
}

/// Where clang reports the byte at `offset`, in the token of the signature that starts at `token`.
fn as_clang_reports(text: &Text, literals: &[Literal], token: usize, offset: usize) -> Mark {
    let true_mark = |offset| mark_of_byte(text, literals, offset);
    match literal_at(literals, token) {
        // clang takes the prefix of `L"..."` for the opening quote, and the quote for the first byte.
        Some(literal) if literal.is_wide && offset == literal.bytes.start => {
            advanced(literal.start.clone(), 1)
        }
        Some(literal) if literal.is_wide => true_mark(offset - 1),
        // clang finds a bad digit by counting from the start of the number in the source, though the
        // number may go on in another literal: in `"b0" "9"` it points at the quote.
        Some(literal) if offset >= literal.bytes.end => advanced(true_mark(token), offset - token),
        _ => true_mark(offset),
    }
}

/// The mark of the byte that was written so much further on.
fn advanced(mut mark: Mark, bytes: usize) -> Mark {
    match (&mut mark.written, &mut mark.caret) {
        (Some(Written::Generated(offset)), _) => *offset += bytes,
        (Some(Written::At(location)), _) | (None, Some(location)) => {
            location.range = location.range.start + bytes..location.range.end + bytes;
        }
        (None, None) => {}
    }
    mark
}
