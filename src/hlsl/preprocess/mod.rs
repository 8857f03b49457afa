//! From a shader's files to its tokens, as each compiler does it. Every token knows where it was
//! written.
//!
//! ```text
//! file ─ splice ─ lexer ─▶ sources (cached) ─ reader ─ directives ─ expand ─▶ Unit
//! ```

mod arithmetic;
mod condition;
mod conditionals;
mod dialect;
mod directives;
mod escape;
mod expand;
mod file;
mod includes;
mod lexer;
mod macros;
mod mentions;
mod predefined;
mod prelude;
mod reader;
mod source_map;
mod sources;
mod splice;
mod state;
mod substitute;
mod symbol;
#[cfg(test)]
mod tests;
mod token;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
pub use arithmetic::{PRECEDENCE, integer_literal};
pub use dialect::Dialect;
pub use directives::{MacroDefinition, MacroHistory};
pub use escape::{Escape, EscapeKind};
pub use mentions::SignatureMention;
pub use predefined::FLAG_INDENT;
#[cfg(feature = "cli")]
pub use predefined::target_macros;
pub use reader::Choice;
pub use source_map::{SourceMap, SpeltByte};
pub use sources::Sources;
#[cfg(feature = "cli")]
pub use sources::Workspace;
pub use symbol::{Symbol, SymbolSet, Symbols};
pub use token::{SourceOffset, Token, TokenKind};

use self::directives::Directives;
use self::expand::{Expander, expand_all};
use self::includes::FoundFile;
use self::macros::{BuiltIn, Definition, Macro, MacroTable};
use self::state::State;
use super::invocation::Flags;
use super::problem::{OrAborted, Quirk, ShaderProblem};
use super::source::SourceFile;
use crate::divergence::Cause;

/// A shader after preprocessing.
pub struct Unit<'a> {
    pub map: SourceMap<'a>,
    pub tokens: Vec<Token>,
    /// The shader's first byte, where a problem with it as a whole is reported.
    pub start: SourceOffset,
    pub problems: Vec<ShaderProblem>,
    pub signature_macro: MacroHistory,
    /// That macro as it stands at the end of the shader, with its body expanded.
    pub final_signature_macro: Option<MacroDefinition>,
    /// The expanded body of the macro that `-binding-table-define` names.
    pub binding_table: Option<MacroDefinition>,
    /// The position of each `#pragma pack_matrix`, and whether it asks for row-major order.
    pub matrix_orders: Vec<(usize, bool)>,
    pub trace: Trace,
    /// As they stand at the end of the shader.
    macros: MacroTable,
}

impl Unit<'_> {
    /// Whether the token is a string literal, or names a macro that starts with one. Such a name is
    /// left unexpanded if the macro is defined further down.
    pub fn stands_for_string(&self, token: &Token) -> bool {
        /// A macro may start with its own name.
        const MAX_DEPTH: usize = 8;
        let first_of_body = |name: &&Token| Some(&self.last_macro(name)?.body.first()?.token);
        let mut starts = std::iter::successors(Some(token), first_of_body).take(MAX_DEPTH);
        starts.any(|start| start.kind == TokenKind::String)
    }

    /// Whether the name is that of a macro with parameters, at the end of the shader.
    pub fn is_function_like_macro(&self, name: &Token) -> bool {
        self.last_macro(name).is_some_and(|definition| definition.arity.is_some())
    }

    fn last_macro(&self, name: &Token) -> Option<&Macro> {
        match self.macros.get(name.symbol)? {
            Definition::Macro(definition) => Some(definition),
            Definition::BuiltIn(_) => None,
        }
    }
}

#[cfg(test)]
impl Unit<'_> {
    /// Without the declarations of DXC's built-in types.
    pub fn own_tokens(&self) -> &[Token] {
        let is_built_in = |it: &Token| self.map.locate(it.site).file.name() == "<built-in>";
        &self.tokens[self.tokens.partition_point(is_built_in)..]
    }
}

/// The files, conditionals and quirks of one shader, which are kept after its tokens are dropped.
#[derive(Default)]
pub struct Trace {
    /// Where DXC's preprocessor followed a rule that clang's does not have.
    pub quirks: Vec<Quirk>,
    /// The shader first, then the definitions made before it and every file that it includes.
    pub files: Vec<Arc<SourceFile>>,
    pub mentions: Vec<SignatureMention>,
    pub choices: Vec<Choice>,
    /// The `-I` folders that were guessed.
    pub assumed_folders: BTreeSet<PathBuf>,
    /// The indices of the problems that the compilers report at another column than we do.
    pub inexact_problems: BTreeSet<usize>,
}

/// Fails if the shader itself cannot be read, or with [`Aborted`](super::problem::Aborted).
pub fn preprocess<'a>(
    sources: &'a mut Sources,
    path: &Path,
    dialect: Dialect,
    flags: &'a Flags,
) -> Result<Unit<'a>> {
    let shader = sources.load(path, !dialect.follows_dxc(Cause::Trigraph))?;
    let predefined = predefined::files(sources, dialect.compiler, flags)?;
    let mut state = State::new(SourceMap::new(sources), path.into(), dialect, flags);
    let start = shader.start;
    let mut directives = Directives::new(&mut state);
    directives.enter(&mut state, shader, FoundFile::shader(path));
    for file in predefined.into_iter().rev() {
        directives.reader.enter(file, FoundFile::shader(path));
    }

    let mut expander = Expander::new(directives);
    let tokens = read_all(&mut state, &mut expander).map_err(|aborted| *aborted)?;
    state.map.sources.most_tokens = state.map.sources.most_tokens.max(tokens.len());
    let end = tokens.len();
    let mut expand_at_end = |name| expand_macro(&mut state, name, end).map_err(|aborted| *aborted);
    let final_signature_macro = expand_at_end(flags.signature_macro_name())?;
    let binding_table = expand_at_end(flags.binding_table_macro.as_deref())?;
    let Directives { reader, signature_macro, matrix_orders, .. } = expander.source;
    let State { map, macros, problems, inexact_problems, quirks, assumed_folders, .. } = state;
    let mentions = mentions::find(&map, &reader.visits);
    let files = reader.visits.iter().map(|visit| Arc::clone(&visit.file.source)).collect();
    let trace = Trace {
        quirks,
        files,
        mentions,
        choices: reader.choices,
        assumed_folders,
        inexact_problems,
    };
    Ok(Unit {
        map,
        tokens,
        start,
        problems,
        signature_macro,
        final_signature_macro,
        binding_table,
        matrix_orders,
        trace,
        macros,
    })
}

fn read_all(state: &mut State<'_>, expander: &mut Expander<Directives>) -> OrAborted<Vec<Token>> {
    let mut tokens = Vec::with_capacity(state.map.sources.most_tokens);
    loop {
        // Most tokens are not macros, and are copied a run at a time.
        expander.take_plain_tokens(state, &mut tokens);
        expander.source.position = tokens.len();
        let Some(token) = expander.next(state)? else { return Ok(tokens) };
        match state.macros.get(token.symbol) {
            Some(Definition::BuiltIn(BuiltIn::Pragma)) => pragma_operator(state, expander, token)?,
            _ => tokens.push(token),
        }
    }
}

/// `_Pragma("...")`
fn pragma_operator(
    state: &mut State<'_>,
    expander: &mut Expander<Directives>,
    name: Token,
) -> OrAborted<()> {
    let operand = [expander.next(state)?, expander.next(state)?, expander.next(state)?];
    match operand {
        [Some(open), Some(text), Some(close)]
            if open.is('(') && text.kind == TokenKind::String && close.is(')') =>
        {
            let quoted = state.text(&text).split_once('"').unwrap_or_default().1;
            let text = quoted.strip_suffix('"').unwrap_or(quoted).replace("\\\"", "\"");
            expander.source.pragma(state, text.trim(), name.site);
        }
        _ => state.error("_Pragma takes a parenthesized string literal", name.site),
    }
    Ok(())
}

/// The macro called `name`, if there is one, with the macros in its body expanded.
fn expand_macro(
    state: &mut State<'_>,
    name: Option<&str>,
    position: usize,
) -> OrAborted<Option<MacroDefinition>> {
    let symbol = name.and_then(|name| state.map.symbols().get(name));
    let definition = symbol.and_then(|symbol| state.macros.get(symbol)).cloned();
    let Some(Definition::Macro(definition)) = definition else { return Ok(None) };
    let body = expand_all(state, definition.tokens())?;
    Ok(Some(MacroDefinition { name: definition.name, body, position }))
}
