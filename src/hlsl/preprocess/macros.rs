//! Macro definitions, and the table of those in force.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::symbol::{Symbol, SymbolSet, Symbols};
use super::token::{Token, TokenKind};

pub struct Macro {
    pub name: Token,
    /// How many parameters it has, if it is function-like. The last may be variadic.
    pub arity: Option<usize>,
    pub is_variadic: bool,
    pub body: Vec<BodyToken>,
}

#[derive(Clone, Copy)]
pub struct BodyToken {
    pub token: Token,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Plain,
    Parameter(usize),
    /// `#`
    Stringify,
    /// `##`
    Paste,
    /// `__VA_OPT__`, which only clang knows.
    VaOpt,
}

impl Macro {
    /// `tokens` follow `#define`.
    pub fn parse(tokens: &[Token], symbols: &Symbols) -> Result<Self, &'static str> {
        let (&name, mut rest) = tokens
            .split_first()
            .filter(|(name, _)| name.kind == TokenKind::Name)
            .ok_or("#define needs a name")?;
        if symbols.text(&name) == "defined" {
            return Err("'defined' cannot be used as a macro name");
        }
        let mut parameters = Parameters::default();
        let mut arity = None;
        if rest.first().is_some_and(|open| open.is('(') && !open.after_space) {
            let close = rest.iter().position(|token| token.is(')'));
            let close = close.ok_or("the macro's parameters have no `)`")?;
            parameters = Parameters::parse(&rest[1..close], symbols)
                .ok_or("the macro's parameters are not a list of different names")?;
            arity = Some(parameters.indices.len());
            rest = &rest[close + 1..];
        }
        let Parameters { indices, is_variadic } = parameters;
        let role = |token| match symbols.text(token) {
            "##" => Role::Paste,
            "#" if arity.is_some() => Role::Stringify,
            "__VA_OPT__" if is_variadic => Role::VaOpt,
            text => indices.get(text).map_or(Role::Plain, |index| Role::Parameter(*index)),
        };
        let mut body: Vec<_> =
            rest.iter().map(|token| BodyToken { token: *token, role: role(token) }).collect();
        check_operators(&body)?;
        if let Some(first) = body.first_mut() {
            first.token.after_space = false;
        }
        Ok(Self { name, arity, is_variadic, body })
    }

    pub fn tokens(&self) -> Vec<Token> {
        self.body.iter().map(|part| part.token).collect()
    }
}

/// The parameters of a function-like macro.
#[derive(Default)]
struct Parameters<'a> {
    indices: FxHashMap<&'a str, usize>,
    is_variadic: bool,
}

impl<'a> Parameters<'a> {
    /// `tokens` are what is between the parentheses. `None` if they are malformed.
    fn parse(tokens: &[Token], symbols: &'a Symbols) -> Option<Self> {
        let mut parameters = Self::default();
        if tokens.is_empty() {
            return Some(parameters);
        }
        for parameter in tokens.split(|token| token.is(',')) {
            let has_ellipsis = parameter.last().is_some_and(|last| symbols.text(last) == "...");
            let name = match &parameter[..parameter.len() - usize::from(has_ellipsis)] {
                [] if has_ellipsis => "__VA_ARGS__",
                [name] if name.kind == TokenKind::Name => symbols.text(name),
                _ => return None,
            };
            if parameters.is_variadic || parameters.indices.contains_key(name) {
                return None;
            }
            parameters.indices.insert(name, parameters.indices.len());
            parameters.is_variadic = has_ellipsis;
        }
        Some(parameters)
    }
}

pub const STRINGIFY_NEEDS_PARAMETER: &str = "'#' is not followed by a macro parameter";

fn check_operators(body: &[BodyToken]) -> Result<(), &'static str> {
    if [body.first(), body.last()].iter().flatten().any(|part| part.role == Role::Paste) {
        return Err("`##` cannot start or end a macro");
    }
    let lacks_operand = |(index, part): (usize, &BodyToken)| {
        let next = body.get(index + 1).map(|next| next.role);
        part.role == Role::Stringify && !matches!(next, Some(Role::Parameter(_) | Role::VaOpt))
    };
    if body.iter().enumerate().any(lacks_operand) { Err(STRINGIFY_NEEDS_PARAMETER) } else { Ok(()) }
}

/// A macro whose value the preprocessor computes.
#[derive(Clone, Copy, PartialEq)]
pub enum BuiltIn {
    Line,
    File,
    FileName,
    BaseFile,
    Counter,
    IncludeLevel,
    /// `__DATE__` and its like, which no signature can depend on.
    Clock,
    /// `_Pragma`
    Pragma,
    /// `__has_include` and the other tests, which conditions evaluate.
    Test,
}

#[derive(Clone)]
pub enum Definition {
    Macro(Arc<Macro>),
    BuiltIn(BuiltIn),
}

#[derive(Clone, Default)]
pub struct MacroTable {
    entries: FxHashMap<Symbol, DefinedMacro>,
    /// Most names have never been a macro, and testing this set is faster than a search of `entries`.
    ever_defined: SymbolSet,
    /// What `#pragma push_macro` has saved for each name.
    saved: FxHashMap<Symbol, Vec<Option<Definition>>>,
}

#[derive(Clone)]
struct DefinedMacro {
    definition: Definition,
    /// Set while its expansion is being read, so that it does not expand itself.
    is_expanding: bool,
}

impl MacroTable {
    pub fn get(&self, name: Symbol) -> Option<&Definition> {
        if !self.ever_defined.contains(name) {
            return None;
        }
        self.entries.get(&name).map(|entry| &entry.definition)
    }

    /// The tokens before the first one that may be a macro. Expansion leaves them as they are.
    pub fn plain_prefix<'t>(&self, tokens: &'t [Token]) -> &'t [Token] {
        let end = tokens.iter().position(|token| self.ever_defined.contains(token.symbol));
        &tokens[..end.unwrap_or(tokens.len())]
    }

    pub fn set(&mut self, name: Symbol, definition: Option<Definition>) {
        self.ever_defined.insert(name);
        match definition {
            Some(definition) => {
                self.entries.insert(name, DefinedMacro { definition, is_expanding: false })
            }
            None => self.entries.remove(&name),
        };
    }

    pub fn is_expanding(&self, name: Symbol) -> bool {
        self.ever_defined.contains(name)
            && self.entries.get(&name).is_some_and(|entry| entry.is_expanding)
    }

    pub fn set_expanding(&mut self, name: Symbol, is_expanding: bool) {
        if let Some(entry) = self.entries.get_mut(&name) {
            entry.is_expanding = is_expanding;
        }
    }

    pub fn push(&mut self, name: Symbol) {
        let definition = self.get(name).cloned();
        self.saved.entry(name).or_default().push(definition);
    }

    /// A pop with no push before it changes nothing.
    pub fn pop(&mut self, name: Symbol) {
        if let Some(definition) = self.saved.get_mut(&name).and_then(Vec::pop) {
            self.set(name, definition);
        }
    }
}
