//! Finds functions, their attributes and subobjects among preprocessed tokens.
//!
//! It follows brackets and little else, so HLSL that it does not know is no error.

use super::lexer::{Kind, Symbols, Token};
use crate::Context;

pub const ATTRIBUTE: &str = "RootSignature";

pub struct Attribute<'a> {
    /// It may be in the wrong letter case.
    pub name: Token,
    pub argument: &'a [Token],
    pub shares_brackets: bool,
    pub has_double_brackets: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Definition,
    Prototype,
    /// A variable, or anything else.
    Other,
}

pub struct Declaration<'a> {
    pub form: Form,
    pub name: Token,
    /// It is in no namespace or struct.
    pub is_global: bool,
    /// It has `[shader(...)]`, which makes it an entry point of a library.
    pub is_shader: bool,
    pub attributes: Vec<Attribute<'a>>,
    /// How many tokens come before its end.
    pub position: usize,
}

pub struct Subobject<'a> {
    pub keyword: Token,
    pub name: Token,
    pub context: Context,
    pub argument: &'a [Token],
}

#[derive(Default)]
pub struct Scan<'a> {
    /// Every function, and whatever else has the attribute.
    pub declarations: Vec<Declaration<'a>>,
    pub subobjects: Vec<Subobject<'a>>,
}

/// The declaration that is being read.
#[derive(Default)]
struct Partial<'a> {
    attributes: Vec<Attribute<'a>>,
    is_shader: bool,
    function: Option<Token>,
    /// After `:` or `=`, parentheses no longer follow the function's name.
    is_past_name: bool,
    has_initializer: bool,
}

pub fn scan<'a>(tokens: &'a [Token], symbols: &Symbols) -> Scan<'a> {
    let mut scanner = Scanner {
        tokens,
        symbols,
        at: 0,
        scopes: 0,
        partial: Partial::default(),
        found: Scan::default(),
    };
    while scanner.at < tokens.len() {
        scanner.step();
    }
    scanner.finish(Form::Prototype);
    scanner.found
}

struct Scanner<'a, 's> {
    tokens: &'a [Token],
    symbols: &'s Symbols,
    at: usize,
    scopes: usize,
    partial: Partial<'a>,
    found: Scan<'a>,
}

impl<'a> Scanner<'a, '_> {
    fn text(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| self.symbols.text(token))
    }

    fn step(&mut self) {
        let at = self.at;
        self.at += 1;
        match self.text(at) {
            "[" => self.brackets(at),
            "(" => {
                let before =
                    at.checked_sub(1).map(|it| self.tokens[it]).filter(|it| it.kind == Kind::Name);
                if !self.partial.is_past_name && before.is_some() {
                    self.partial.function = before;
                }
                self.at = self.group_end(at);
            }
            ":" => self.partial.is_past_name = true,
            "=" => (self.partial.is_past_name, self.partial.has_initializer) = (true, true),
            ";" => self.finish(Form::Prototype),
            "{" if self.partial.has_initializer => self.at = self.group_end(at),
            "{" if self.partial.function.is_some() => {
                self.finish(Form::Definition);
                self.at = self.group_end(at);
            }
            "{" => {
                self.finish(Form::Other);
                self.scopes += 1;
            }
            "}" => self.scopes = self.scopes.saturating_sub(1),
            "GlobalRootSignature" => self.subobject(at, Context::Global),
            "LocalRootSignature" => self.subobject(at, Context::Local),
            _ => {}
        }
    }

    /// The index after the bracket that closes the one at `open`. A bracket that is never closed
    /// must not hide what follows, so the search ends at any sign of that.
    fn group_end(&self, open: usize) -> usize {
        self.group_end_before(open, self.tokens.len())
    }

    fn group_end_before(&self, open: usize, limit: usize) -> usize {
        let opening = self.text(open);
        let closing = match opening {
            "(" => ")",
            "[" => "]",
            _ => "}",
        };
        let mut depth = 0usize;
        for at in open..limit {
            match self.text(at) {
                "[" if at > open + 1 && self.text(at + 1) == ATTRIBUTE => return at,
                "{" | ";" if opening != "{" => return at,
                text if text == opening => depth += 1,
                text if text == closing && depth == 1 => return at + 1,
                text if text == closing => depth -= 1,
                _ => {}
            }
        }
        limit
    }

    /// What is between the bracket at `open` and the one before `end`.
    fn inside(&self, open: usize, end: usize) -> &'a [Token] {
        let is_closed = matches!(self.text(end - 1), ")" | "}");
        self.tokens.get(open + 1..end - usize::from(is_closed)).unwrap_or_default()
    }

    fn brackets(&mut self, open: usize) {
        self.at = self.group_end(open);
        let has_double_brackets = self.text(open + 1) == "[";
        let mut at = open + 1 + usize::from(has_double_brackets);
        let mut shares_brackets = false;
        while at < self.at {
            let has_argument = self.text(at + 1) == "(";
            let end = if has_argument { self.group_end_before(at + 1, self.at) } else { at + 1 };
            let goes_on = self.text(end) == ",";
            shares_brackets |= goes_on;
            self.partial.is_shader |= has_argument && self.text(at).eq_ignore_ascii_case("shader");
            if self.text(at) == ATTRIBUTE
                || (has_argument && self.text(at).eq_ignore_ascii_case(ATTRIBUTE))
            {
                let argument = if has_argument { self.inside(at + 1, end) } else { &[] };
                self.partial.attributes.push(Attribute {
                    name: self.tokens[at],
                    argument,
                    shares_brackets,
                    has_double_brackets,
                });
            }
            at = if goes_on { end + 1 } else { self.at };
        }
    }

    /// ```text
    /// keyword name "=" "{" literals [","] "}"
    /// ```
    fn subobject(&mut self, at: usize, context: Context) {
        if self.text(at + 2) == "=" && self.text(at + 3) == "{" {
            self.at = self.group_end(at + 3);
            let argument = self.inside(at + 3, self.at);
            let argument =
                &argument[..argument.len() - usize::from(self.symbols.is(argument.last(), ","))];
            self.found.subobjects.push(Subobject {
                keyword: self.tokens[at],
                name: self.tokens[at + 1],
                context,
                argument,
            });
        }
    }

    fn finish(&mut self, form: Form) {
        let Partial { attributes, is_shader, function, .. } = std::mem::take(&mut self.partial);
        let form = if function.is_some() { form } else { Form::Other };
        if let Some(name) = function.or(attributes.first().map(|it| it.name)) {
            let (is_global, position) = (self.scopes == 0, self.at);
            self.found.declarations.push(Declaration {
                form,
                name,
                is_global,
                is_shader,
                attributes,
                position,
            });
        }
    }
}
