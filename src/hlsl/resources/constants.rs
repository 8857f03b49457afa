//! The value of an integer constant expression, such as the size of an array.

use super::names::{Item, Names};
use super::types::{self, Base};
use crate::hlsl::preprocess::{Token, TokenKind, evaluate_integer};
use crate::hlsl::syntax::{Path, ScopeId, ScopeKind, Specifiers};

/// `None` if it needs more than literals, constants, enumerators and C's operators.
pub fn evaluate(names: &Names<'_>, tokens: &[Token], scope: ScopeId) -> Option<u32> {
    /// Constants may refer to each other, in a circle or many times over.
    const MAX_STEPS: usize = 256;
    Evaluator { names, steps_left: MAX_STEPS }.expression(tokens, scope)?.try_into().ok()
}

struct Evaluator<'n, 'a> {
    names: &'n Names<'a>,
    steps_left: usize,
}

impl Evaluator<'_, '_> {
    fn expression(&mut self, mut tokens: &[Token], scope: ScopeId) -> Option<i64> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        let mut words = Vec::new();
        let is_type = |token: &Token| {
            let name = self.names.text(token);
            types::built_in(name) == Base::Numeric && (name.contains("int") || name == "dword")
        };
        let is_type: Vec<_> = tokens.iter().map(is_type).collect();
        while let Some(first) = tokens.first() {
            let is_type = &is_type[is_type.len() - tokens.len()..];
            tokens = match (tokens, is_type) {
                // A cast to an integer changes nothing here.
                ([open, _, close, rest @ ..], [_, true, ..]) if open.is('(') && close.is(')') => {
                    rest
                }
                ([_, rest @ ..], [true, ..]) => rest,
                _ if first.kind == TokenKind::Name || self.names.text(first) == "::" => {
                    let (path, rest) = self.path(tokens)?;
                    let value = self.constant(&path, scope)?;
                    let sign = if value < 0 { "-" } else { "+" };
                    words.extend([sign.into(), value.unsigned_abs().to_string()]);
                    rest
                }
                _ => {
                    words.push(self.names.text(first).to_owned());
                    &tokens[1..]
                }
            };
        }
        evaluate_integer(&Vec::from_iter(words.iter().map(String::as_str)))
    }

    fn path<'t>(&self, tokens: &'t [Token]) -> Option<(Path, &'t [Token])> {
        let is_separator =
            |token: Option<&Token>| token.is_some_and(|it| self.names.text(it) == "::");
        let is_absolute = is_separator(tokens.first());
        let (mut name, mut rest) = tokens[usize::from(is_absolute)..].split_first()?;
        let mut qualifiers = Vec::new();
        while is_separator(rest.first()) {
            qualifiers.push(*name);
            (name, rest) = rest[1..].split_first()?;
        }
        Some((Path { is_absolute, qualifiers, name: *name }, rest))
    }

    fn constant(&mut self, path: &Path, scope: ScopeId) -> Option<i64> {
        let Item::Variable(index) = self.names.resolve(scope, path)? else { return None };
        let (tree, variable) = (self.names.tree, &self.names.tree.variables[index]);
        if let ScopeKind::Enum = tree.scope(variable.scope).kind {
            // An enumerator without a value is one more than the one before it.
            let earlier =
                tree.variables[..=index].iter().rev().take_while(|it| it.scope == variable.scope);
            let (mut distance, mut start) = (-1, 0);
            for enumerator in earlier {
                distance += 1;
                if let Some(value) = enumerator.initializer {
                    start = self.expression(value, variable.scope)?;
                    break;
                }
            }
            return start.checked_add(distance);
        }
        if !variable.specifiers.contains(Specifiers::STATIC | Specifiers::CONST) {
            return None;
        }
        self.expression(variable.initializer?, variable.scope)
    }
}
