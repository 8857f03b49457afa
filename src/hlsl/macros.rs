//! Macros' definitions.

use std::cell::Cell;
use std::collections::HashMap;
use std::rc::Rc;

use super::lexer::{Kind, Symbol, Symbols, Token};

pub struct Macro {
    pub name: Token,
    /// How many parameters it has, if it is function-like. The last may be variadic.
    pub arity: Option<usize>,
    pub is_variadic: bool,
    /// Each token, with the parameter that it names.
    pub body: Vec<(Token, Option<usize>)>,
    /// Set while its expansion is being read, so that it does not expand itself.
    pub is_active: Cell<bool>,
}

impl Macro {
    /// `tokens` follow `#define`.
    pub fn parse(tokens: &[Token], symbols: &mut Symbols) -> Result<Self, &'static str> {
        let (&name, mut body) = tokens
            .split_first()
            .filter(|(name, _)| name.kind == Kind::Name)
            .ok_or("#define needs a name")?;
        let (mut parameters, mut arity, mut is_variadic) = (HashMap::new(), None, false);
        if symbols.is(body.first(), "(") && !body[0].after_space {
            let close = body
                .iter()
                .position(|it| symbols.text(it) == ")")
                .ok_or("the macro's parameters have no `)`")?;
            let (comma, rest) = (symbols.intern(","), symbols.intern("__VA_ARGS__"));
            for parameter in body[1..close].split(|it| it.symbol == comma).filter(|_| close > 1) {
                let was_variadic =
                    std::mem::replace(&mut is_variadic, symbols.is(parameter.last(), "..."));
                let symbol = match &parameter[..parameter.len() - usize::from(is_variadic)] {
                    [] if is_variadic => Some(rest),
                    [name] if name.kind == Kind::Name => Some(name.symbol),
                    _ => None,
                };
                let symbol = symbol.filter(|it| !was_variadic && !parameters.contains_key(it));
                parameters.insert(
                    symbol.ok_or("the macro's parameters are not a list of different names")?,
                    parameters.len(),
                );
            }
            (arity, body) = (Some(parameters.len()), &body[close + 1..]);
        }
        if symbols.is(body.first(), "##") || symbols.is(body.last(), "##") {
            return Err("`##` cannot start or end a macro");
        }
        let mut body: Vec<_> =
            body.iter().map(|token| (*token, parameters.get(&token.symbol).copied())).collect();
        if let Some((first, _)) = body.first_mut() {
            first.after_space = false;
        }
        Ok(Self { name, arity, is_variadic, body, is_active: Cell::new(false) })
    }

    pub fn tokens(&self) -> Vec<Token> {
        self.body.iter().map(|(token, _)| *token).collect()
    }
}

/// The macros that are defined. Every name in a shader is looked up here, so it is indexed and
/// not hashed.
#[derive(Default)]
pub struct Macros(Vec<Option<Rc<Macro>>>);

impl Macros {
    pub fn get(&self, name: Symbol) -> Option<&Rc<Macro>> {
        self.0.get(name.index())?.as_ref()
    }

    pub fn set(&mut self, name: Symbol, definition: Option<Rc<Macro>>) {
        self.0.resize(self.0.len().max(name.index() + 1), None);
        self.0[name.index()] = definition;
    }
}
