//! Attributes, in single or double square brackets.

use super::parser::Parser;
use super::tree::{Attribute, AttributePositions, AttributeTarget, MisplacedAttribute};
use crate::hlsl::preprocess::{Symbol, TokenKind};

pub const ROOT_SIGNATURE: &str = "RootSignature";

impl<'t> Parser<'t, '_> {
    /// ```text
    /// attributes = { "[" attribute-list "]" | "[" "[" attribute-list "]" "]" }
    /// ```
    #[inline]
    pub fn attributes(&mut self, found: &mut Vec<Attribute<'t>>, follows_specifier: bool) {
        if self.cursor.is('[') {
            self.attribute_lists(found, follows_specifier);
        }
    }

    fn attribute_lists(&mut self, found: &mut Vec<Attribute<'t>>, follows_specifier: bool) {
        let lists_start = self.cursor.at;
        let first_new = found.len();
        while let Some(mut list) = self.cursor.group('[') {
            let brackets = list.at - 1..self.cursor.at;
            let mut first_end = None;
            let inner = list.group('[');
            let mut list = inner.unwrap_or(list);
            self.parsed_attributes.insert(list.at - 1);
            let length = list.rest().len();
            // clang needs no comma between two attributes.
            while !list.is_done() {
                let start = list.at;
                let Some(first) = list.name() else {
                    list.skip();
                    continue;
                };
                let second = if list.eat_scope() { list.name() } else { None };
                let arguments = list.group('(').map(|inside| inside.rest());
                let end = if second.is_some() { start + 1 } else { list.at };
                let positions = AttributePositions {
                    own: start..list.at,
                    brackets: brackets.clone(),
                    lists: lists_start..brackets.end,
                    first_end: *first_end.get_or_insert(end),
                };
                found.push(Attribute {
                    namespace: second.map(|_| first),
                    name: second.unwrap_or(first),
                    arguments,
                    has_double_brackets: inner.is_some(),
                    shares_brackets: list.at - start < length,
                    follows_specifier,
                    positions,
                });
            }
        }
        for attribute in &mut found[first_new..] {
            attribute.positions.lists.end = self.cursor.at;
        }
    }

    /// Records a root signature attribute whose `[` is never closed, and returns whether one was next.
    pub fn unclosed_attribute(&mut self) -> bool {
        let mut cursor = self.cursor;
        if cursor.group('[').is_some() {
            return false;
        }
        cursor.bump();
        let Some(name) = cursor.name() else { return false };
        let missing = if cursor.group('(').is_some() { ']' } else { ')' };
        if missing == ')' && cursor.eat('(') {
            while cursor.peek(0).is_some_and(|token| token.kind == TokenKind::String) {
                cursor.bump();
            }
        }
        let brackets = self.cursor.at..cursor.at;
        let positions = AttributePositions {
            own: brackets.start + 1..brackets.end,
            lists: brackets.clone(),
            first_end: brackets.end,
            brackets,
        };
        let attribute = Attribute {
            namespace: None,
            name,
            arguments: None,
            has_double_brackets: false,
            shares_brackets: false,
            follows_specifier: false,
            positions,
        };
        self.misplace(&mut vec![attribute], AttributeTarget::Unclosed(missing));
        true
    }

    /// Takes the attributes of something that is not a function, and records any root signature
    /// among them as misplaced.
    pub fn misplace(&mut self, attributes: &mut Vec<Attribute<'t>>, target: AttributeTarget) {
        for attribute in attributes.drain(..) {
            if attribute.name.symbol == Symbol::ROOT_SIGNATURE {
                let misplaced = MisplacedAttribute { scope: self.scope, attribute, target };
                self.tree.misplaced_attributes.push(misplaced);
            }
        }
    }
}
