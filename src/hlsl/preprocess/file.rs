//! One lexed file.

use std::sync::{Arc, OnceLock};

use anyhow::{Result, ensure};

use super::lexer::{self, Lexed};
use super::macros::Macro;
use super::splice;
use super::symbol::Symbols;
use super::token::{SourceOffset, Token};
use crate::hlsl::lines::LineIndex;
use crate::hlsl::source::SourceFile;
use crate::support::limits;

/// A lexed file, and whatever else about it is the same in every shader.
pub(super) struct File {
    pub source: Arc<SourceFile>,
    pub text: String,
    pub start: SourceOffset,
    pub lexed: Lexed,
    /// The first trigraph. Only clang replaces them, so a file with one is lexed twice.
    pub trigraph: Option<SourceOffset>,
    /// The chunks that have the word `RootSignature` or the name of a subobject type.
    pub chunks_with_signatures: Vec<usize>,
    lines: OnceLock<LineIndex>,
    /// For each chunk that is a `#define`, its macro once it has been needed.
    macros: Vec<OnceLock<Result<Arc<Macro>, &'static str>>>,
}

impl File {
    /// Lexes `text`, whose first byte gets the offset `start`.
    pub fn lex(
        source: Arc<SourceFile>,
        text: String,
        start: SourceOffset,
        has_trigraphs: bool,
        symbols: &mut Symbols,
    ) -> Result<Self> {
        // The lexer skips a NUL as the compilers do, so in UTF-32 it would see no word at all.
        let has_many_nuls = text.contains('\0') && text.matches('\0').count() * 4 > text.len();
        ensure!(!has_many_nuls, "not read, because it is full of NUL characters; save it as UTF-8");
        limits::SHADER_TEXT.check(start.0 as usize + text.len())?;
        let lexed = lexer::lex(&text, start, has_trigraphs, symbols);
        limits::SHADER_TOKENS.check(lexed.tokens.len())?;

        let keywords = ["RootSignature", "GlobalRootSignature", "LocalRootSignature"]
            .map(|keyword| symbols.intern(keyword));
        let has_signature = |index: &usize| {
            let tokens = &lexed.tokens[lexed.chunks[*index].tokens.clone()];
            tokens.iter().any(|token| keywords.contains(&token.symbol))
        };
        let is_trigraph = |at: &usize| splice::trigraph(&text.as_bytes()[*at..]).is_some();
        let trigraph = text.match_indices('?').map(|(at, _)| at).find(is_trigraph);
        Ok(Self {
            source,
            start,
            trigraph: trigraph.map(|offset| start.plus(offset)),
            chunks_with_signatures: (0..lexed.chunks.len()).filter(has_signature).collect(),
            lines: OnceLock::new(),
            macros: lexed.chunks.iter().map(|_| OnceLock::new()).collect(),
            text,
            lexed,
        })
    }

    /// The first offset that is free for another file.
    pub fn end(&self) -> SourceOffset {
        self.start.plus(self.text.len() + 1)
    }

    pub fn tokens(&self, chunk: usize) -> &[Token] {
        &self.lexed.tokens[self.lexed.chunks[chunk].tokens.clone()]
    }

    pub fn offset(&self, place: SourceOffset) -> usize {
        (place.0 - self.start.0) as usize
    }

    pub fn lines(&self) -> &LineIndex {
        self.lines.get_or_init(|| LineIndex::new(&self.text))
    }

    pub fn definition(&self, chunk: usize, symbols: &Symbols) -> Result<Arc<Macro>, &'static str> {
        let parse = || Macro::parse(&self.tokens(chunk)[1..], symbols).map(Arc::new);
        self.macros[chunk].get_or_init(parse).clone()
    }
}
