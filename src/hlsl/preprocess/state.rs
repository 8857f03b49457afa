//! What directives and macro expansion share while one shader is preprocessed.

use std::collections::BTreeSet;
use std::mem::discriminant;
use std::path::PathBuf;

use super::dialect::Dialect;
use super::macros::MacroTable;
use super::prelude::PRELUDE;
use super::source_map::SourceMap;
use super::token::{SourceOffset, Token, TokenKind};
use crate::divergence::Cause;
use crate::hlsl::invocation::Flags;
use crate::hlsl::problem::{OrAborted, Quirk, ShaderProblem, ShaderProblemKind};
use crate::support::limits;
use crate::support::text::shortened;

/// A cap on the problems that are kept, since a header that includes itself repeats them many times.
const MAX_REPORTS: usize = 100;

pub struct State<'a> {
    pub map: SourceMap<'a>,
    pub flags: &'a Flags,
    pub dialect: Dialect,
    pub macros: MacroTable,
    pub problems: Vec<ShaderProblem>,
    /// See [`Trace::inexact_problems`](super::Trace::inexact_problems).
    pub inexact_problems: BTreeSet<usize>,
    pub quirks: Vec<Quirk>,
    pub assumed_folders: BTreeSet<PathBuf>,
    pub base_file: PathBuf,
    pub include_level: usize,
    pub counter: usize,
    /// How many macro arguments are being expanded, one inside another.
    pub nesting: usize,
    /// Whether a macro's arguments are being read. An `#include` among them is an error.
    pub is_in_arguments: bool,
    tokens_charged: usize,
    generated_bytes: usize,
}

impl<'a> State<'a> {
    pub fn new(map: SourceMap<'a>, base_file: PathBuf, dialect: Dialect, flags: &'a Flags) -> Self {
        Self {
            map,
            flags,
            dialect,
            macros: PRELUDE.macros(dialect.family()).clone(),
            problems: Vec::new(),
            inexact_problems: BTreeSet::new(),
            quirks: Vec::new(),
            assumed_folders: BTreeSet::new(),
            base_file,
            include_level: 0,
            counter: 0,
            nesting: 0,
            is_in_arguments: false,
            tokens_charged: 0,
            generated_bytes: 0,
        }
    }

    pub fn text(&self, token: &Token) -> &str {
        self.map.text(token)
    }

    /// The start of the tokens' text, which is enough for a message or a file name.
    pub fn joined(&self, tokens: &[Token]) -> String {
        let pieces = |token: &Token| [if token.after_space { " " } else { "" }, self.text(token)];
        let text: String = tokens.iter().flat_map(pieces).flat_map(str::chars).take(4096).collect();
        text.trim_start().into()
    }

    /// Counts work on this many tokens, and fails once the shader has taken too much.
    pub fn charge_budget(&mut self, tokens: usize, place: SourceOffset) -> OrAborted<()> {
        self.tokens_charged += tokens;
        self.map.check_limit(limits::SHADER_TOKENS, self.tokens_charged, place)
    }

    /// Past [`MAX_REPORTS`], only the first problem of each kind is kept.
    pub fn report(&mut self, kind: ShaderProblemKind, place: SourceOffset) {
        let is_other_kind =
            |problem: &ShaderProblem| discriminant(&problem.kind) != discriminant(&kind);
        if self.problems.len() < MAX_REPORTS || self.problems.iter().all(is_other_kind) {
            self.problems.push(ShaderProblem { kind, location: self.map.locate(place) });
        }
    }

    pub fn error(&mut self, message: &str, place: SourceOffset) {
        self.report(ShaderProblemKind::Preprocessor(shortened(message, 400).into()), place);
    }

    /// An error that we show at a directive's name, and the compilers somewhere after it.
    pub fn error_in_operand(&mut self, message: &str, place: SourceOffset) {
        let index = self.problems.len();
        self.error(message, place);
        self.inexact_problems.extend(index..self.problems.len());
    }

    /// Whether to take DXC's side of a divergence that has come up at `place`. If so, a quirk is
    /// recorded there.
    pub fn follows_dxc(&mut self, cause: Cause, place: SourceOffset) -> bool {
        let follows = self.dialect.follows_dxc(cause);
        if follows && self.quirks.iter().filter(|it| it.cause == cause).count() < MAX_REPORTS {
            self.quirks.push(Quirk { cause, location: self.map.locate(place) });
        }
        follows
    }

    /// Fails if this much more generated text would be too much.
    pub fn check_generated(&self, bytes: usize, place: SourceOffset) -> OrAborted<()> {
        self.map.check_limit(limits::GENERATED_TEXT, self.generated_bytes + bytes, place)
    }

    /// A token that takes the place of `original`. `places` has one for each byte of `text`.
    pub fn generate(
        &mut self,
        kind: TokenKind,
        text: &str,
        places: Vec<SourceOffset>,
        original: Token,
    ) -> OrAborted<Token> {
        self.check_generated(text.len(), original.place)?;
        self.generated_bytes += text.len();
        let symbol = self.map.sources.symbols_mut().intern(text);
        let generated = Some(self.map.add_generated(places));
        Ok(Token { kind, symbol, generated, is_continued: false, is_frozen: false, ..original })
    }

    /// A token with the value of the built-in macro or the test at `name`.
    pub fn generate_value(&mut self, kind: TokenKind, text: &str, name: Token) -> OrAborted<Token> {
        self.generate(kind, text, vec![name.place; text.len()], name)
    }
}
