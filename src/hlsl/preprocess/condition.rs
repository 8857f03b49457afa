//! The condition of `#if`: its macros, `defined`, and tests such as `__has_include`.

use std::vec::IntoIter;

use super::expand::Expander;
use super::includes::{self, FoundFile, HeaderName};
use super::macros::{BuiltIn, Definition};
use super::state::State;
use super::token::{SourceOffset, Token, TokenKind};
use super::{arithmetic, predefined};
use crate::Family;
use crate::hlsl::problem::{OrAborted, ShaderProblemKind};
use crate::support::text::shortened;

/// A malformed condition is reported, and counts as false. `includers` are innermost first.
pub fn evaluate(
    state: &mut State<'_>,
    tokens: &[Token],
    includers: &[&FoundFile],
    place: SourceOffset,
) -> OrAborted<bool> {
    let mut condition =
        Condition { input: Expander::new(Vec::from(tokens).into_iter()), includers };
    let mut terms = Vec::new();
    while let Some(token) = condition.input.next(state)? {
        terms.push(match condition.answer(state, &token)? {
            Some(true) => state.generate_value(TokenKind::Number, "1", token)?,
            Some(false) => state.generate_value(TokenKind::Number, "0", token)?,
            None => token,
        });
    }
    let words: Vec<_> = terms.iter().map(|token| state.text(token)).collect();
    let value =
        arithmetic::evaluate(&words).map_err(|limit| state.map.abort_at_limit(limit, place))?;
    if value.is_none() {
        state.error_in_operand("this condition is malformed, or divides by zero", place);
    }
    Ok(value == Some(true))
}

/// The name at the start of `tokens`, or `None` after reporting that there is none.
pub fn macro_name(state: &mut State<'_>, tokens: &[Token], place: SourceOffset) -> Option<Token> {
    match tokens.first() {
        Some(name) if name.kind == TokenKind::Name => return Some(*name),
        Some(other) => state.error("macro name must be an identifier", other.place),
        None => state.error_in_operand("macro name missing", place),
    }
    None
}

pub fn is_defined(state: &mut State<'_>, tokens: &[Token], place: SourceOffset) -> bool {
    macro_name(state, tokens, place).is_some_and(|name| state.macros.get(name.symbol).is_some())
}

struct Condition<'a> {
    input: Expander<IntoIter<Token>>,
    includers: &'a [&'a FoundFile],
}

impl Condition<'_> {
    /// If `token` is `defined` or a test, reads its operand and returns its answer.
    fn answer(&mut self, state: &mut State<'_>, token: &Token) -> OrAborted<Option<bool>> {
        let is_test =
            matches!(state.macros.get(token.symbol), Some(Definition::BuiltIn(BuiltIn::Test)));
        if !is_test && state.text(token) != "defined" {
            return Ok(None);
        }
        let operand = self.operand(state, token)?;
        if !is_test {
            return Ok(Some(is_defined(state, &operand, token.place)));
        }
        // A test searches a table or the disk, which costs far more than reading a token.
        state.charge_budget(64, token.site)?;
        let test = state.text(token).to_owned();
        if !test.starts_with("__has_include") {
            return Ok(Some(feature_test(state, &test, &operand, token.site)));
        }
        let found = HeaderName::parse(state, &operand, token.site)?.and_then(|header| {
            if test == "__has_include" {
                includes::find(state, &header, self.includers.iter().copied())
            } else {
                includes::find_next(state, &header, self.includers.first()?)
            }
        });
        Ok(Some(found.is_some()))
    }

    /// One token, or all that is between parentheses, unexpanded.
    fn operand(&mut self, state: &mut State<'_>, operator: &Token) -> OrAborted<Vec<Token>> {
        let first = self.input.next_unexpanded(state)?;
        if !first.is_some_and(|token| token.is('(')) {
            return Ok(first.into_iter().collect());
        }
        let mut tokens = Vec::new();
        let mut depth = 0usize;
        while let Some(token) = self.input.next_unexpanded(state)? {
            if depth == 0 && token.is(')') {
                return Ok(tokens);
            }
            depth = depth + usize::from(token.is('(')) - usize::from(token.is(')'));
            tokens.push(token);
        }
        state.error_in_operand(
            &format!("missing ')' after '{}'", state.text(operator)),
            operator.site,
        );
        Ok(tokens)
    }
}

/// Answers a test such as `__has_builtin(name)`. Where the compiler's answer is not recorded, takes
/// the likely one and reports the assumption.
fn feature_test(state: &mut State<'_>, test: &str, operand: &[Token], place: SourceOffset) -> bool {
    let family = state.dialect.family();
    let name = state.joined(operand);
    predefined::answer(family, test, &name).unwrap_or_else(|| {
        let assumed = match test {
            "__has_builtin" => family == Family::Clang && name.starts_with("__builtin_"),
            "__has_cpp_attribute" => name.starts_with("vk::"),
            "__is_target_arch" => name == "dxil",
            _ => matches!(test, "__has_warning" | "__is_identifier"),
        };
        let test = format!("{test}({})", shortened(&name, 300));
        state.report(ShaderProblemKind::AssumedCondition { test, assumed }, place);
        assumed
    })
}
