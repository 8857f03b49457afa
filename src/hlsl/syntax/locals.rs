//! Parameters, local variables and template arguments. They are parsed only where they are needed.

use super::brackets::Brackets;
use super::cursor::Cursor;
use super::parser::Parser;
use super::tree::{Path, Specifiers, Type, Variable};
use crate::hlsl::preprocess::{Symbol, Symbols, Token};

/// The parts between the commas that are in no brackets.
pub fn split_list<'t>(tokens: &'t [Token], symbols: &Symbols) -> Vec<&'t [Token]> {
    let brackets = Brackets::new(tokens);
    let mut cursor = Cursor::new(tokens, &brackets, symbols);
    let mut parts = Vec::new();
    while !cursor.is_done() {
        let start = cursor.at;
        while !cursor.is_done() && !cursor.is(',') {
            if cursor.template_arguments().is_none() {
                cursor.skip();
            }
        }
        parts.push(cursor.since(start));
        cursor.bump();
    }
    parts
}

/// One variable for each parameter.
///
/// ```text
/// parameters = ["void" | parameter {"," parameter}]
/// ```
pub fn parse_parameters<'t>(tokens: &'t [Token], symbols: &Symbols) -> Vec<Variable<'t>> {
    if matches!(tokens, [only] if symbols.text(only) == "void") {
        return Vec::new();
    }
    split_list(tokens, symbols)
        .into_iter()
        .filter_map(|part| parse_parameter(part, symbols))
        .collect()
}

/// A parameter, or a type that is a template argument. One with no name is given a space as
/// its name, which no identifier can match.
///
/// ```text
/// parameter = attributes specifiers type [name] dimensions annotations ["=" ...]
/// ```
pub fn parse_parameter<'t>(tokens: &'t [Token], symbols: &Symbols) -> Option<Variable<'t>> {
    let brackets = Brackets::new(tokens);
    let mut parser = Parser::without_tree(Cursor::new(tokens, &brackets, symbols));
    let mut specifiers = Specifiers::empty();
    let unnamed = Token { symbol: symbols.get(" ")?, ..*tokens.first()? };
    let ty = parser.local_type(&mut specifiers).unwrap_or(Type::Named(Path::of(unnamed)));
    let name = parser.cursor.name().unwrap_or(unnamed);
    let dimensions = parser.dimensions();
    let annotations = parser.annotations();
    let initializer = parser.cursor.eat('=').then(|| parser.cursor.rest());
    Some(Variable {
        dimensions,
        annotations,
        initializer,
        ..parser.new_variable(specifiers, ty, name)
    })
}

/// The name that comes next. `a < b > c` has template arguments here, whatever `a` is.
pub fn parse_path<'t>(cursor: &mut Cursor<'t, '_>) -> Option<Path<'t>> {
    let mut parser = Parser::without_tree(*cursor);
    let path = parser.path()?;
    *cursor = parser.cursor;
    Some(path)
}

/// The name that comes next, as far as its first `<`.
pub fn parse_plain_path<'t>(cursor: &mut Cursor<'t, '_>) -> Option<Path<'t>> {
    let is_absolute = cursor.eat_scope();
    let mut path = Path { is_absolute, ..Path::of(cursor.name()?) };
    while cursor.is_name(1) && cursor.eat_scope() {
        cursor.eat_symbol(Symbol::TEMPLATE);
        path.qualifiers.push(std::mem::replace(&mut path.name, cursor.name()?));
    }
    Some(path)
}

/// The variables of the declaration that comes next. If none does, nothing is consumed.
///
/// ```text
/// local-declaration = specifiers type declarator {"," declarator} [";"]
/// ```
pub fn parse_locals<'t>(cursor: &mut Cursor<'t, '_>) -> Option<Vec<Variable<'t>>> {
    let mut parser = Parser::without_tree(*cursor);
    let mut specifiers = Specifiers::empty();
    let ty = parser.local_type(&mut specifiers)?;
    let mut variables = Vec::new();
    loop {
        let name = parser.cursor.name()?;
        variables.push(parser.variable(specifiers, ty.clone(), name));
        if parser.cursor.eat(';') || parser.cursor.is_done() {
            *cursor = parser.cursor;
            return Some(variables);
        } else if !parser.cursor.eat(',') {
            return None;
        }
    }
}

impl<'t> Parser<'t, '_> {
    /// `None` for a struct that is defined on the spot, since this parser's tree is thrown away.
    fn local_type(&mut self, specifiers: &mut Specifiers) -> Option<Type<'t>> {
        self.specified_type(&mut Vec::new(), specifiers).filter(|ty| matches!(ty, Type::Named(_)))
    }
}
