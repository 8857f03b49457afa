//! From the tokens of one compilation back to the bytes that were written.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::lexer;
use super::sources::Sources;
use super::symbol::Symbols;
use super::token::{GeneratedId, SourceOffset, Token, TokenKind};
use crate::hlsl::problem::{Aborted, OrAborted};
use crate::hlsl::source::{LineDirective, Location};
use crate::signature::scan::word_length;
use crate::support::limits::Limit;

/// One byte of a token's spelling.
#[derive(Clone, Copy)]
pub struct SpeltByte {
    pub value: u8,
    pub place: SourceOffset,
    /// Whether this very byte is written at `place`, inside a string literal. If so, a fix can edit
    /// it there without changing anything else.
    pub is_verbatim: bool,
}

pub struct SourceMap<'a> {
    pub(super) sources: &'a mut Sources,
    /// For each generated token, where each of its bytes was written.
    generated: Vec<Vec<SourceOffset>>,
    line_directives: BTreeMap<SourceOffset, Arc<LineDirective>>,
    /// For the name of each macro that is used with arguments, the `)` after them.
    use_ends: FxHashMap<SourceOffset, SourceOffset>,
}

impl<'a> SourceMap<'a> {
    pub fn new(sources: &'a mut Sources) -> Self {
        Self {
            sources,
            generated: Vec::new(),
            line_directives: BTreeMap::new(),
            use_ends: FxHashMap::default(),
        }
    }

    pub fn symbols(&self) -> &Symbols {
        self.sources.symbols()
    }

    pub fn text(&self, token: &Token) -> &str {
        self.symbols().text(token)
    }

    pub fn locate_bytes(&self, place: SourceOffset, length: usize) -> Location {
        let file = self.sources.file_at(place);
        let directive = self.line_directives.range(file.start..=place).next_back();
        Location {
            line_directive: directive.map(|(_, directive)| Arc::clone(directive)),
            ..Location::new(&file.source, file.offset(place)..file.offset(place) + length)
        }
    }

    /// The name or the character at `place`.
    pub fn locate(&self, place: SourceOffset) -> Location {
        let file = self.sources.file_at(place);
        let rest = &file.text.as_bytes()[file.offset(place)..];
        let at_line_end = matches!(rest, [] | [b'\r' | b'\n', ..]);
        self.locate_bytes(place, word_length(rest).max(usize::from(!at_line_end)))
    }

    /// The location is cut off at the end of the file that the range starts in.
    pub fn locate_range(&self, Range { start, end }: Range<SourceOffset>) -> Location {
        let file = self.sources.file_at(start);
        let end = end.clamp(start, file.start.plus(file.text.len()));
        self.locate_bytes(start, file.offset(end) - file.offset(start))
    }

    pub(super) fn note_use(&mut self, name: &Token, close: &Token) {
        if !close.is_from_macro() {
            self.use_ends.insert(name.caret, close.place);
        }
    }

    /// To the compilers, a token starts at any line continuation that touches it.
    pub fn start_of_token(&self, place: SourceOffset) -> SourceOffset {
        let file = self.sources.file_at(place);
        let mut before = &file.text.as_bytes()[..file.offset(place)];
        while let [rest @ .., b'\\', b'\n'] | [rest @ .., b'\\', b'\r', b'\n'] = before {
            before = rest;
        }
        file.start.plus(before.len())
    }

    /// The byte after the use of the macro whose name is at `name`.
    pub fn end_of_use(&self, name: SourceOffset) -> SourceOffset {
        match self.use_ends.get(&name) {
            Some(close) => close.plus(1),
            None => name.plus(self.locate(name).range.len()),
        }
    }

    /// The byte after the token, or after the use of the macro that gave it.
    pub fn end_of(&self, token: &Token) -> SourceOffset {
        if token.is_from_macro() {
            return self.end_of_use(token.caret);
        }
        let file = self.sources.file_at(token.place);
        let offsets = &file.lexed.offsets;
        let last = offsets.spliced(file.offset(token.place)) + self.text(token).len() - 1;
        file.start.plus(offsets.written(last) + 1)
    }

    /// The byte after the token that would be lexed from `place`, which may be inside a literal.
    pub fn end_of_token_from(&self, place: SourceOffset) -> SourceOffset {
        let file = self.sources.file_at(place);
        match file.text.get(file.offset(place)..) {
            Some(rest) if rest.starts_with(|first: char| !first.is_whitespace()) => {
                let line = rest.split(['\r', '\n']).next().unwrap_or_default();
                place.plus(lexer::measure(line).1)
            }
            _ => place,
        }
    }

    /// Where a compiler puts the end of the file that holds `place`: before its last line break.
    pub fn end_of_file(&self, place: SourceOffset) -> SourceOffset {
        let file = self.sources.file_at(place);
        let text = file.text.as_str();
        let kept = text.strip_suffix("\r\n").or(text.strip_suffix(['\r', '\n']));
        file.start.plus(kept.unwrap_or(text).len())
    }

    /// Whether both places are in one file, with no directive between them.
    pub fn no_directive_between(&self, first: SourceOffset, second: SourceOffset) -> bool {
        // Each directive starts a new chunk.
        let chunk_end = |place| {
            let chunks = &self.sources.file_at(place).lexed.chunks;
            chunks.get(chunks.partition_point(|chunk| chunk.end <= place)).map(|chunk| chunk.end)
        };
        chunk_end(first) == chunk_end(second)
    }

    pub(super) fn line(&self, place: SourceOffset) -> usize {
        let location = self.locate_bytes(place, 0);
        let lines = self.sources.file_at(place).lines();
        lines.line(location.range.start, location.line_directive.as_deref())
    }

    pub(super) fn set_line(&mut self, next_line: SourceOffset, line: usize, name: Option<String>) {
        let location = self.locate_bytes(next_line, 0);
        let name = name.unwrap_or_else(|| location.file_name());
        let directive = LineDirective { offset: location.range.start, line, name };
        self.line_directives.insert(next_line, Arc::new(directive));
    }

    #[cold]
    pub fn abort(&self, message: String, place: SourceOffset) -> Box<Aborted> {
        Box::new(Aborted { message, location: self.locate(place) })
    }

    #[inline]
    pub fn check_limit(&self, limit: Limit, amount: usize, place: SourceOffset) -> OrAborted<()> {
        limit.check(amount).map_err(|limit| self.abort_at_limit(limit, place))
    }

    #[cold]
    pub(super) fn abort_at_limit(&self, limit: Limit, place: SourceOffset) -> Box<Aborted> {
        self.abort(limit.to_string(), place)
    }

    /// Where each byte of the token's spelling was written.
    pub(super) fn places(&self, token: &Token) -> Vec<SourceOffset> {
        if let Some(GeneratedId(number)) = token.generated {
            return self.generated[number.get() as usize - 1].clone();
        }
        let file = self.sources.file_at(token.place);
        let offsets = &file.lexed.offsets;
        let start = offsets.spliced(file.offset(token.place));
        let length = self.text(token).len();
        // Nearly every token is written in one piece, with no trigraph or line continuation.
        if offsets.written(start + length) == file.offset(token.place) + length {
            return (0..length).map(|index| token.place.plus(index)).collect();
        }
        (start..start + length).map(|offset| file.start.plus(offsets.written(offset))).collect()
    }

    pub fn spelling(&self, token: &Token) -> Vec<SpeltByte> {
        let is_literal = token.generated.is_none() && token.kind == TokenKind::String;
        let file = self.sources.file_at(token.place);
        let byte = |(value, place)| SpeltByte {
            value,
            place,
            is_verbatim: is_literal && file.text.as_bytes()[file.offset(place)] == value,
        };
        self.text(token).bytes().zip(self.places(token)).map(byte).collect()
    }

    /// The spelling with its trigraphs and line continuations back, as a raw string has it.
    pub fn raw_spelling(&self, token: &Token) -> Vec<SpeltByte> {
        let spelling = self.spelling(token);
        let Some(last) = spelling.last().filter(|_| token.generated.is_none()) else {
            return spelling;
        };
        let byte = |place| SpeltByte { value: self.written_byte(place), place, is_verbatim: true };
        (token.place.0..=last.place.0).map(SourceOffset).map(byte).collect()
    }

    pub fn written_byte(&self, place: SourceOffset) -> u8 {
        let file = self.sources.file_at(place);
        file.text.as_bytes()[file.offset(place)]
    }

    /// Whether an identifier is written directly after this byte.
    pub fn is_followed_by_name(&self, place: SourceOffset) -> bool {
        let file = self.sources.file_at(place);
        let next = file.text.as_bytes().get(file.offset(place) + 1);
        next.is_some_and(|byte| byte.is_ascii_alphabetic() || *byte == b'_')
    }

    pub(super) fn add_generated(&mut self, places: Vec<SourceOffset>) -> GeneratedId {
        self.generated.push(places);
        GeneratedId(NonZeroU32::MIN.saturating_add(self.generated.len() as u32 - 1))
    }
}
