//! Finds the uses of macros in a stream of tokens, and rescans their expansions.

use std::vec::IntoIter;

use super::macros::{BuiltIn, Definition, Macro, MacroTable};
use super::state::State;
use super::substitute::{MacroCall, substitute};
use super::symbol::Symbol;
use super::token::{Token, TokenKind};
use crate::hlsl::problem::OrAborted;
use crate::support::{files, limits};

/// Unexpanded tokens: those of a list, or those of a shader's files.
pub trait TokenSource {
    fn next_token(&mut self, state: &mut State<'_>) -> OrAborted<Option<Token>>;
    /// The tokens up to the next directive or the end of a file.
    fn upcoming(&self) -> &[Token];
    /// Moves past this many of the [upcoming](Self::upcoming) tokens.
    fn skip_tokens(&mut self, count: usize);
}

impl TokenSource for IntoIter<Token> {
    fn next_token(&mut self, _: &mut State<'_>) -> OrAborted<Option<Token>> {
        Ok(self.next())
    }

    fn upcoming(&self) -> &[Token] {
        self.as_slice()
    }

    fn skip_tokens(&mut self, count: usize) {
        if count > 0 {
            self.nth(count - 1);
        }
    }
}

/// What is left to rescan of one use of a macro.
struct Expansion {
    name: Symbol,
    tokens: IntoIter<Token>,
}

pub struct Expander<S> {
    pub source: S,
    /// Innermost last. They are read before any more of the source.
    expansions: Vec<Expansion>,
}

fn take_plain_prefix(source: &mut impl TokenSource, macros: &MacroTable, output: &mut Vec<Token>) {
    let plain = macros.plain_prefix(source.upcoming());
    output.extend_from_slice(plain);
    source.skip_tokens(plain.len());
}

/// Expands `tokens` as though they were all the input that there is.
pub fn expand_all(state: &mut State<'_>, tokens: Vec<Token>) -> OrAborted<Vec<Token>> {
    let Some(first) = tokens.first() else { return Ok(tokens) };
    state.map.check_limit(limits::NESTING, state.nesting + 1, first.site)?;
    state.charge_budget(tokens.len(), first.site)?;
    if state.macros.plain_prefix(&tokens).len() == tokens.len() {
        return Ok(tokens);
    }
    state.nesting += 1;
    let mut expander = Expander::new(tokens.into_iter());
    let expanded = std::iter::from_fn(|| expander.next(state).transpose()).collect();
    state.nesting -= 1;
    expanded
}

impl<S: TokenSource> Expander<S> {
    pub fn new(source: S) -> Self {
        Self { source, expansions: Vec::new() }
    }

    /// Closes the expansions that are used up, and returns whether the source is read next.
    #[inline(always)]
    fn is_idle(&mut self, state: &mut State<'_>) -> bool {
        while let Some(finished) = self.expansions.pop_if(|last| last.tokens.len() == 0) {
            state.macros.set_expanding(finished.name, false);
        }
        self.expansions.is_empty()
    }

    /// Moves the tokens that come next to `output`, for as long as none of them can be a macro.
    pub fn take_plain_tokens(&mut self, state: &mut State<'_>, output: &mut Vec<Token>) {
        while let Some(innermost) = self.expansions.last_mut() {
            take_plain_prefix(&mut innermost.tokens, &state.macros, output);
            if innermost.tokens.len() > 0 {
                return;
            }
            state.macros.set_expanding(innermost.name, false);
            self.expansions.pop();
        }
        take_plain_prefix(&mut self.source, &state.macros, output);
    }

    pub fn next(&mut self, state: &mut State<'_>) -> OrAborted<Option<Token>> {
        let mut after_space = false;
        while let Some(mut token) = self.next_unexpanded(state)? {
            token.after_space |= after_space;
            if token.kind != TokenKind::Name || token.is_frozen {
                return Ok(Some(token));
            }
            let definition = match state.macros.get(token.symbol).cloned() {
                None => return Ok(Some(token)),
                Some(Definition::BuiltIn(name)) => return built_in(state, name, token).map(Some),
                Some(Definition::Macro(definition)) => definition,
            };
            let arguments = match definition.arity {
                None => Some(Vec::new()),
                Some(arity) => self.arguments(state, &definition, arity, &token)?,
            };
            let Some(arguments) = arguments else { return Ok(Some(token)) };
            let call = MacroCall {
                definition: &definition,
                arguments: &arguments,
                site: token.site,
                caret: token.caret,
            };
            let mut tokens = substitute(state, &call, expand_all)?;
            for expanded in &mut tokens {
                expanded.site = token.site;
            }
            // The space before the macro's name goes to the next token, even if the body is empty.
            if let Some(first) = tokens.first_mut() {
                first.after_space = false;
            }
            after_space = token.after_space;
            state.macros.set_expanding(token.symbol, true);
            self.expansions.push(Expansion { name: token.symbol, tokens: tokens.into_iter() });
        }
        Ok(None)
    }

    #[inline(always)]
    pub fn next_unexpanded(&mut self, state: &mut State<'_>) -> OrAborted<Option<Token>> {
        let token = if self.is_idle(state) {
            self.source.next_token(state)?
        } else {
            self.expansions.last_mut().and_then(|expansion| expansion.tokens.next())
        };
        Ok(token.map(|mut token| {
            token.is_frozen |=
                token.kind == TokenKind::Name && state.macros.is_expanding(token.symbol);
            token
        }))
    }

    pub fn next_is(&mut self, state: &mut State<'_>, punctuation: char) -> bool {
        let next = if self.is_idle(state) {
            self.source.upcoming().first()
        } else {
            self.expansions.last().and_then(|expansion| expansion.tokens.upcoming().first())
        };
        next.is_some_and(|token| token.is(punctuation))
    }

    /// Reads from `(` to `)`. `None` if there is no `(`, or after reporting a malformed call.
    fn arguments(
        &mut self,
        state: &mut State<'_>,
        definition: &Macro,
        arity: usize,
        name: &Token,
    ) -> OrAborted<Option<Vec<Vec<Token>>>> {
        if !self.next_is(state, '(') {
            return Ok(None);
        }
        self.next_unexpanded(state)?;
        let was_in_arguments = std::mem::replace(&mut state.is_in_arguments, true);
        let mut arguments = Vec::new();
        let mut current = Vec::new();
        let mut depth = 0usize;
        let is_closed = loop {
            let Some(token) = self.next_unexpanded(state)? else { break false };
            let is_in_variadic = definition.is_variadic && arguments.len() + 1 == arity;
            if depth == 0 && token.is(')') {
                state.map.note_use(name, &token);
                break true;
            } else if depth == 0 && token.is(',') && !is_in_variadic {
                arguments.push(std::mem::take(&mut current));
            } else {
                depth = depth + usize::from(token.is('(')) - usize::from(token.is(')'));
                current.push(token);
            }
        };
        state.is_in_arguments = was_in_arguments;
        // `F()` has one empty argument, unless `F` takes none.
        if arity > 0 || !current.is_empty() || !arguments.is_empty() {
            arguments.push(current);
        }
        let allowed_counts = arity - usize::from(definition.is_variadic)..=arity;
        if is_closed && allowed_counts.contains(&arguments.len()) {
            return Ok(Some(arguments));
        }
        let fault = if is_closed { "has the wrong number of arguments" } else { "has no `)`" };
        state.error(&format!("this use of `{}` {fault}", state.text(name)), name.site);
        Ok(None)
    }
}

fn built_in(state: &mut State<'_>, built_in: BuiltIn, name: Token) -> OrAborted<Token> {
    let file = || state.map.locate(name.site).file_name();
    let number = |value: usize| (TokenKind::Number, value.to_string());
    let string = |value: &str| (TokenKind::String, format!("{value:?}"));
    let (kind, text) = match built_in {
        BuiltIn::Line => number(state.map.line(name.site)),
        BuiltIn::File => string(&file()),
        BuiltIn::FileName => string(file().rsplit('/').next().unwrap_or_default()),
        BuiltIn::BaseFile => string(&files::shown(&state.base_file)),
        BuiltIn::Clock => string("??:??:??"),
        BuiltIn::IncludeLevel => number(state.include_level),
        BuiltIn::Counter => {
            state.counter += 1;
            number(state.counter - 1)
        }
        BuiltIn::Pragma | BuiltIn::Test => return Ok(name),
    };
    state.generate_value(kind, &text, name)
}
