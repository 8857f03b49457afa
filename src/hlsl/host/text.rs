//! A signature's text, which knows where each of its bytes was written.

use std::sync::Arc;

use crate::Span;
use crate::hlsl::preprocess::{SourceMap, SourceOffset, SpeltByte};
use crate::hlsl::source::{Location, SourceFile};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Text {
    pub value: String,
    pieces: Vec<Piece>,
    /// The closing quote, where an error at the end of the text is shown.
    end: Location,
}

/// A run of bytes that were written one after another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Where it starts in the text.
    pub offset: usize,
    pub location: Location,
    /// The bytes stand there as themselves inside a literal, so they can be edited.
    pub is_verbatim: bool,
}

impl Text {
    /// Text that is in no shader, and is all that `file` holds.
    pub fn bare(file: &Arc<SourceFile>, value: String) -> Self {
        let location = Location::new(file, 0..value.len());
        let end = location.with_range(value.len()..value.len());
        Self { value, pieces: vec![Piece { offset: 0, location, is_verbatim: true }], end }
    }

    /// Each byte that is not UTF-8 becomes U+FFFD, which both compilers reject as they would it.
    pub(super) fn new(bytes: &[SpeltByte], end: SourceOffset, map: &SourceMap<'_>) -> Self {
        let values: Vec<_> = bytes.iter().map(|byte| byte.value).collect();
        let mut value = String::new();
        // For each byte of `value`, the written byte that it comes from.
        let mut origins = Vec::new();
        let mut bytes = bytes.iter();
        for chunk in values.utf8_chunks() {
            value += chunk.valid();
            origins.extend(bytes.by_ref().take(chunk.valid().len()));
            for invalid in bytes.by_ref().take(chunk.invalid().len()) {
                value.push(char::REPLACEMENT_CHARACTER);
                origins.resize(value.len(), invalid);
            }
        }
        let runs = origins.chunk_by(|first, second| {
            second.place.is_directly_after(first.place) && first.is_verbatim == second.is_verbatim
        });
        let mut pieces = Vec::new();
        let mut offset = 0;
        for run in runs {
            let location = map.locate_bytes(run[0].place, run.len());
            pieces.push(Piece { offset, location, is_verbatim: run[0].is_verbatim });
            offset += run.len();
        }
        pieces.shrink_to_fit();
        Self { value, pieces, end: map.locate_bytes(end, 1) }
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    fn piece_at(&self, offset: usize) -> Option<&Piece> {
        let count = self.pieces.partition_point(|piece| piece.offset <= offset);
        self.pieces[..count].last().filter(|_| offset < self.value.len())
    }

    /// A span that was written in several pieces is located as far as the first goes.
    pub fn locate(&self, span: Span) -> Location {
        let Some(Piece { offset, location, .. }) = self.piece_at(span.start) else {
            return self.end.clone();
        };
        let start = location.range.start + (span.start - offset);
        location.with_range(start..location.range.end.min(start + span.range().len().max(1)))
    }

    /// The first word of the text.
    pub fn start(&self) -> Location {
        self.locate(Span::new(0, crate::signature::scan::word_length(self.value.as_bytes())))
    }

    /// Where the byte at `offset` can be edited, if it can.
    pub fn editable_byte(&self, offset: usize) -> Option<Location> {
        let is_verbatim = self.piece_at(offset)?.is_verbatim;
        is_verbatim.then(|| self.locate(Span::new(offset, offset + 1)))
    }
}
