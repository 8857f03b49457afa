//! Parameters and local variables. They are parsed only in the functions that are looked into.

use super::cursor::{Brackets, Cursor};
use super::parser::Parser;
use super::tree::{Specifiers, Type, Variable};
use crate::hlsl::preprocess::{Symbols, Token};

/// One variable for each parameter. One without a name has its first token for a name.
///
/// ```text
/// parameters = ["void" | parameter {"," parameter}]
/// parameter = attributes specifiers type [declarator]
/// ```
pub fn parse_parameters<'t>(tokens: &'t [Token], symbols: &Symbols) -> Vec<Variable<'t>> {
    if matches!(tokens, [only] if symbols.text(only) == "void") {
        return Vec::new();
    }
    let brackets = Brackets::new(tokens, None);
    let mut parser = Parser::without_tree(Cursor::new(tokens, &brackets, symbols));
    let mut parameters = Vec::new();
    while let Some(&first) = parser.cursor.peek(0) {
        let mut specifiers = Specifiers::empty();
        if let Some(ty) = parser.local_type(&mut specifiers) {
            let name = parser.cursor.name().unwrap_or(first);
            let dimensions = parser.dimensions();
            let annotations = parser.annotations();
            let initializer = parser.cursor.eat('=').then(|| parser.default_argument());
            let scope = parser.scope;
            parameters.push(Variable {
                scope,
                specifiers,
                ty,
                name,
                dimensions,
                annotations,
                initializer,
            });
        }
        parser.default_argument();
        parser.cursor.eat(',');
    }
    parameters
}

/// The variables of the declaration that comes next. If none does, nothing is consumed.
///
/// ```text
/// local-declaration = specifiers type declarator {"," declarator} ";"
/// ```
pub fn parse_locals<'t>(cursor: &mut Cursor<'t, '_>) -> Option<Vec<Variable<'t>>> {
    let mut parser = Parser::without_tree(*cursor);
    let mut specifiers = Specifiers::empty();
    let ty = parser.local_type(&mut specifiers)?;
    let mut variables = Vec::new();
    loop {
        let name = parser.cursor.name()?;
        variables.push(parser.variable(specifiers, ty.clone(), name));
        if parser.cursor.eat(';') {
            *cursor = parser.cursor;
            return Some(variables);
        } else if !parser.cursor.eat(',') {
            return None;
        }
    }
}

impl<'t> Parser<'t, '_> {
    /// A struct that is defined on the spot would be in no tree, so it is left to the caller.
    fn local_type(&mut self, specifiers: &mut Specifiers) -> Option<Type> {
        self.specified_type(&mut Vec::new(), specifiers).filter(|ty| matches!(ty, Type::Named(_)))
    }

    /// All up to the next parameter.
    fn default_argument(&mut self) -> &'t [Token] {
        let start = self.cursor.at;
        while !self.cursor.is_done() && !self.cursor.is(',') {
            if self.cursor.template_arguments().is_none() {
                self.cursor.skip();
            }
        }
        self.cursor.since(start)
    }
}
