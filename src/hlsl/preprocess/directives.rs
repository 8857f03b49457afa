//! Carries out directives, and so turns a shader's files into one stream of unexpanded tokens.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::condition::macro_name;
use super::conditionals::Branch;
use super::expand::{TokenSource, expand_all};
use super::file::File;
use super::includes::{self, FoundFile, HeaderName};
use super::macros::{Definition, Macro, Role, STRINGIFY_NEEDS_PARAMETER};
use super::reader::{ReadEvent, Reader};
use super::state::State;
use super::substitute::va_opt_group;
use super::token::{SourceOffset, Token, TokenKind};
use crate::Family;
use crate::divergence::Cause;
use crate::hlsl::problem::OrAborted;
use crate::hlsl::source::SourceFile;
use crate::support::limits;

/// What the shader does to the macro that the flags name as its signature.
#[derive(Default)]
pub struct MacroHistory {
    pub definitions: Vec<MacroDefinition>,
    /// The last `#undef`, if no definition follows it.
    pub undefined_at: Option<SourceOffset>,
}

pub struct MacroDefinition {
    pub name: Token,
    pub body: Vec<Token>,
    /// How many of the shader's tokens come before it.
    pub position: usize,
}

#[derive(Default)]
pub struct Directives {
    pub reader: Reader,
    pub signature_macro: MacroHistory,
    pub matrix_orders: Vec<(usize, bool)>,
    /// How many tokens the preprocessor has put out.
    pub position: usize,
    /// The files with `#pragma once`, and each spelling of their paths so far.
    included_once: FxHashMap<Arc<SourceFile>, Vec<String>>,
}

impl TokenSource for Directives {
    #[inline]
    fn next_token(&mut self, state: &mut State<'_>) -> OrAborted<Option<Token>> {
        if self.reader.text().is_empty() {
            self.advance_to_text(state)?;
        }
        let token = self.reader.text().first().copied();
        self.reader.skip_text(1);
        Ok(token)
    }

    fn upcoming(&self) -> &[Token] {
        self.reader.text()
    }

    fn skip_tokens(&mut self, count: usize) {
        self.reader.skip_text(count);
    }
}

impl Directives {
    pub fn new(state: &mut State<'_>) -> Self {
        let mut directives = Self::default();
        // The flags may name a predefined macro as the signature, which no directive will define.
        let name = state.flags.signature_macro_name().and_then(|it| state.map.symbols().get(it));
        if let Some(Definition::Macro(definition)) = name.and_then(|it| state.macros.get(it)) {
            directives.define(state, Arc::clone(definition));
        }
        directives
    }

    pub fn enter(&mut self, state: &mut State<'_>, file: Arc<File>, found: FoundFile) {
        // DXC does not replace trigraphs, so the two may read any part of this file differently.
        if let Some(place) = file.trigraph {
            state.follows_dxc(Cause::Trigraph, place);
        }
        self.reader.enter(file, found);
    }

    /// Carries out directives until some text comes next, or the shader ends.
    #[inline(never)]
    fn advance_to_text(&mut self, state: &mut State<'_>) -> OrAborted<()> {
        while self.reader.text().is_empty()
            && let Some(event) = self.reader.advance()
        {
            match event {
                ReadEvent::Skipped => {}
                ReadEvent::Text { tokens, place } => state.charge_budget(tokens, place)?,
                ReadEvent::Directive { file, chunk, is_active } => {
                    self.directive(state, &file, chunk, is_active)?;
                }
                ReadEvent::EndOfFile(open_file) => {
                    state.include_level = state.include_level.saturating_sub(1);
                    if let Some(place) = open_file.file.lexed.unterminated_comment {
                        state.error("unterminated /* comment", place);
                    } else if let Some(open) = open_file.conditionals.last() {
                        state.error("this conditional has no #endif", open.place);
                    }
                }
            }
        }
        Ok(())
    }

    fn directive(
        &mut self,
        state: &mut State<'_>,
        file: &File,
        chunk: usize,
        is_active: bool,
    ) -> OrAborted<()> {
        let tokens = file.tokens(chunk);
        let name = &tokens[0];
        let operand = &tokens[1..];
        let place = name.place;
        let branch = Branch::of(state, name);
        let cost = if is_active || branch.is_some() { tokens.len() } else { 1 };
        state.charge_budget(cost, place)?;
        if let Some(branch) = branch {
            return branch.apply(state, &mut self.reader, operand, place);
        }
        let next_line = file.lexed.chunks[chunk].end;
        let is_clang = state.dialect.family() == Family::Clang;
        match state.text(name) {
            _ if !is_active => {}
            "define" => match file.definition(chunk, state.map.symbols()) {
                Ok(definition) => self.define(state, definition),
                Err(message) => state.error_in_operand(message, place),
            },
            "undef" => self.undefine(state, operand, place),
            "include" => self.include(state, name, operand)?,
            "include_next" | "import" if is_clang => self.include(state, name, operand)?,
            "pragma" => self.pragma(state, &state.joined(operand), place),
            "error" => state.error(&format!("#error {}", state.joined(operand)), place),
            "line" => line(state, operand, place, next_line)?,
            "warning" => {}
            "ident" | "sccs" | "embed" if is_clang => {}
            _ if name.kind == TokenKind::Number => line(state, tokens, place, next_line)?,
            unknown => state.error(&format!("#{unknown} is not a directive"), place),
        }
        Ok(())
    }

    fn define(&mut self, state: &mut State<'_>, definition: Arc<Macro>) {
        let name = definition.name;
        if let Some(message) = va_opt_error(state, &definition) {
            return state.error_in_operand(message, name.place);
        }
        if state.flags.signature_macro_name() == Some(state.text(&name)) {
            let (body, position) = (definition.tokens(), self.position);
            self.signature_macro.definitions.push(MacroDefinition { name, body, position });
            self.signature_macro.undefined_at = None;
        }
        state.macros.set(name.symbol, Some(Definition::Macro(definition)));
    }

    fn undefine(&mut self, state: &mut State<'_>, operand: &[Token], place: SourceOffset) {
        let Some(name) = macro_name(state, operand, place) else { return };
        if state.flags.signature_macro_name() == Some(state.text(&name)) {
            self.signature_macro.undefined_at = Some(name.place);
        }
        state.macros.set(name.symbol, None);
    }

    fn include(
        &mut self,
        state: &mut State<'_>,
        directive: &Token,
        operand: &[Token],
    ) -> OrAborted<()> {
        let place = directive.place;
        if state.is_in_arguments {
            let message = "embedding a #include directive within macro arguments is not supported";
            state.error(message, place);
            return Ok(());
        }
        // Finding a file costs far more than reading a token, and may happen as often.
        state.charge_budget(64, place)?;
        let Some(header) = HeaderName::parse(state, operand, place)? else { return Ok(()) };
        let Some(found) = self.find(state, directive, &header) else { return Ok(()) };
        let has_trigraphs = !state.dialect.follows_dxc(Cause::Trigraph);
        let file = state.map.sources.load(&found.path, has_trigraphs);
        let file = file.map_err(|error| state.map.abort(format!("{error:#}"), place))?;
        // DXC knows a file by the spelling of its path, and clang by what it is on disk.
        if let Some(spellings) = self.included_once.get(&file.source)
            && (spellings.contains(&found.spelling)
                || !state.follows_dxc(Cause::PragmaOncePath, place))
        {
            return Ok(());
        }
        state.include_level += 1;
        if let Err(limit) = limits::INCLUDE_DEPTH.check(state.include_level) {
            let message = format!("{limit}: is there a cycle, or a header without a guard?");
            return Err(state.map.abort(message, place));
        }
        self.enter(state, file, found);
        if state.text(directive) == "import" {
            self.include_only_once();
        }
        Ok(())
    }

    /// Searches for the header as this compiler does, and reports it if it is missing.
    fn find(
        &self,
        state: &mut State<'_>,
        directive: &Token,
        header: &HeaderName,
    ) -> Option<FoundFile> {
        let found = if state.text(directive) == "include_next" {
            includes::find_next(state, header, self.reader.includers().next()?)
        } else {
            includes::find(state, header, self.reader.includers())
        };
        found.or_else(|| includes::guess(state, header, self.reader.includers())).or_else(|| {
            self.report_not_found(state, header);
            // After their error, both compilers try a name in angle brackets as a quoted one.
            let includers = self.reader.includers().filter(|_| header.is_angled);
            includes::find(state, &header.quoted(), includers)
        })
    }

    /// If the header is beside a file that is being read, the compile really fails, and the error
    /// says why. Otherwise we may only lack an `-I` folder, so it is reported as a missing include.
    fn report_not_found(&self, state: &mut State<'_>, header: &HeaderName) {
        let is_nearby = includes::is_beside_any(state, header, self.reader.includers());
        if !is_nearby || !includes::is_certain(state) {
            return includes::report_missing(state, &header.to_string(), header.place);
        }
        let reason = if header.is_angled {
            " with <angled> include; use \"quotes\" instead"
        } else {
            "; only DXC looks beside the files that include this one"
        };
        state.error(&format!("'{}' file not found{reason}", header.name), header.place);
    }

    fn include_only_once(&mut self) {
        if let Some(open_file) = self.reader.open_files.last() {
            let spellings =
                self.included_once.entry(Arc::clone(&open_file.file.source)).or_default();
            spellings.push(open_file.found.spelling.clone());
        }
    }

    /// Carries out the pragmas that bear on preprocessing. `text` follows `#pragma`.
    pub fn pragma(&mut self, state: &mut State<'_>, text: &str, place: SourceOffset) {
        let (name, operand) = text.split_at(text.find([' ', '(']).unwrap_or(text.len()));
        match name {
            // Both compilers ignore this in the shader itself.
            "once" if state.include_level > 0 => self.include_only_once(),
            "pack_matrix" if operand.contains("_major") => {
                self.matrix_orders.push((self.position, operand.contains("row_major")));
            }
            "push_macro" | "pop_macro" if state.follows_dxc(Cause::PushMacro, place) => {}
            "push_macro" | "pop_macro" => match parenthesized_string(operand) {
                Some(operand) => {
                    let symbol = state.map.sources.symbols_mut().intern(operand);
                    if name == "push_macro" {
                        state.macros.push(symbol);
                    } else {
                        state.macros.pop(symbol);
                    }
                }
                None => state.error_in_operand(
                    &format!("pragma {name} requires a parenthesized string"),
                    place,
                ),
            },
            _ => {}
        }
    }
}

fn parenthesized_string(text: &str) -> Option<&str> {
    let inside = text.trim().strip_prefix('(')?.split_once(')')?.0;
    inside.trim().strip_prefix('"')?.strip_suffix('"')
}

/// What is wrong with the macro's use of `__VA_OPT__`, if anything. To DXC that is an ordinary
/// name, so `#` cannot take it.
fn va_opt_error(state: &mut State<'_>, definition: &Macro) -> Option<&'static str> {
    if !definition.is_variadic {
        return None;
    }
    let body = &definition.body;
    for index in (0..body.len()).filter(|index| body[*index].role == Role::VaOpt) {
        if state.dialect.follows_dxc(Cause::VaOpt) {
            if body[..index].last().is_some_and(|before| before.role == Role::Stringify) {
                return Some(STRINGIFY_NEEDS_PARAMETER);
            }
        } else if va_opt_group(&body[index + 1..]).is_none() {
            return Some("__VA_OPT__ needs parentheses, and cannot be nested");
        }
    }
    None
}

/// Carries out `#line 10 "name"`, or its short form `# 10 "name"`.
fn line(
    state: &mut State<'_>,
    operand: &[Token],
    place: SourceOffset,
    next_line: SourceOffset,
) -> OrAborted<()> {
    let operand = expand_all(state, operand.to_vec())?;
    let number = operand.first().and_then(|number| state.text(number).parse::<u32>().ok());
    match (number, operand.get(1)) {
        (None, _) => {
            state.error_in_operand("#line directive requires a positive integer argument", place)
        }
        (_, Some(name)) if name.kind != TokenKind::String => {
            state.error_in_operand("invalid filename for #line directive", place);
        }
        (Some(number), name) => {
            let name = name.map(|name| state.text(name).trim_matches('"').replace("\\\\", "\\"));
            state.map.set_line(next_line, number as usize, name);
        }
    }
    Ok(())
}
