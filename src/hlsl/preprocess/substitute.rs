//! Puts a macro's arguments into its body. Each byte keeps the place where it was written,
//! through `#` and `##` too.

use super::lexer;
use super::macros::{BodyToken, Macro, Role};
use super::state::State;
use super::token::{SourceOffset, Token, TokenKind};
use crate::divergence::Cause;
use crate::hlsl::problem::OrAborted;

/// One use of a macro.
pub struct MacroCall<'a> {
    pub definition: &'a Macro,
    /// The variadic argument is missing, and not just empty, if no comma comes before it.
    pub arguments: &'a [Vec<Token>],
    pub site: SourceOffset,
    pub caret: SourceOffset,
}

/// Expands the macros in an argument.
pub type Expand = fn(&mut State<'_>, Vec<Token>) -> OrAborted<Vec<Token>>;

pub fn substitute(
    state: &mut State<'_>,
    call: &MacroCall<'_>,
    expand: Expand,
) -> OrAborted<Vec<Token>> {
    state.charge_budget(call.definition.body.len() + 1, call.site)?;
    let body = &call.definition.body;
    // Most macros are constants, whose bodies are only copied.
    if body.iter().all(|part| part.role == Role::Plain) {
        state.charge_budget(body.len(), call.site)?;
        return Ok(body.iter().map(|part| Token { caret: call.caret, ..part.token }).collect());
    }
    let expanded = vec![None; call.definition.arity.unwrap_or(0)];
    Substitution { state, call, expand, expanded }.sequence(body)
}

struct Substitution<'s, 'a> {
    state: &'s mut State<'a>,
    call: &'s MacroCall<'s>,
    expand: Expand,
    /// Each argument with its macros expanded, once that has been needed.
    expanded: Vec<Option<Vec<Token>>>,
}

impl Substitution<'_, '_> {
    fn sequence(&mut self, mut body: &[BodyToken]) -> OrAborted<Vec<Token>> {
        let mut output: Vec<Token> = Vec::with_capacity(body.len());
        let mut after_paste = false;
        // Whether the left operand of the next `##` has no tokens, as with an empty argument.
        let mut left_is_empty = false;
        while let Some(&BodyToken { token, role }) = body.split_off_first() {
            let token = Token { caret: self.call.caret, ..token };
            let before_paste = body.first().is_some_and(|next| next.role == Role::Paste);
            let start = output.len();
            match role {
                Role::Paste => {
                    after_paste = true;
                    continue;
                }
                Role::Plain => output.push(token),
                Role::Stringify => output.push(self.stringify_operand(token, &mut body)?),
                Role::Parameter(index)
                    if (after_paste || before_paste) && !self.is_legacy(token) =>
                {
                    output.extend(self.argument(index));
                }
                Role::Parameter(index) => output.extend(self.expanded_argument(index)?),
                Role::VaOpt if self.state.follows_dxc(Cause::VaOpt, token.place) => {
                    output.push(token);
                }
                Role::VaOpt => output.extend(self.va_opt(&mut body)?),
            }
            let is_empty = output.len() == start;
            self.state.charge_budget(output.len() - start, self.call.site)?;
            if let Some(first) = output.get_mut(start) {
                first.after_space = token.after_space && !after_paste;
            }
            if after_paste && !left_is_empty && start > 0 {
                self.join(&mut output, start, role)?;
            }
            left_is_empty = is_empty && (left_is_empty || !after_paste);
            after_paste = false;
        }
        Ok(output)
    }

    fn argument(&self, index: usize) -> &[Token] {
        self.call.arguments.get(index).map_or(&[], Vec::as_slice)
    }

    fn expanded_argument(&mut self, index: usize) -> OrAborted<&[Token]> {
        if self.expanded[index].is_none() {
            let argument = self.argument(index).to_vec();
            self.expanded[index] = Some((self.expand)(self.state, argument)?);
        }
        Ok(self.expanded[index].as_deref().unwrap_or_default())
    }

    /// Under `-flegacy-macro-expansion`, DXC expands the operands of `##` as fxc did.
    fn is_legacy(&mut self, operand: Token) -> bool {
        self.state.flags.has_legacy_macro_expansion
            && self.state.follows_dxc(Cause::LegacyMacroExpansion, operand.place)
    }

    /// Applies `##` to the tokens on each side of `at`.
    fn join(&mut self, output: &mut Vec<Token>, at: usize, right_role: Role) -> OrAborted<()> {
        let MacroCall { definition, arguments, .. } = self.call;
        let variadic = definition.arity.filter(|_| definition.is_variadic).map(|arity| arity - 1);
        if let Some(index) = variadic.filter(|index| right_role == Role::Parameter(*index))
            && output[at - 1].is(',')
        {
            // `, ## __VA_ARGS__` pastes nothing. It drops the comma if the argument is left out.
            if arguments.get(index).is_none_or(|argument| index == 0 && argument.is_empty()) {
                output.remove(at - 1);
            }
        } else if let Some(&right) = output.get(at)
            && let Some(pasted) = self.paste(output[at - 1], right)?
        {
            output.splice(at - 1..=at, [pasted]);
        }
        Ok(())
    }

    /// `None` after reporting that the two do not make one token.
    fn paste(&mut self, left: Token, right: Token) -> OrAborted<Option<Token>> {
        let text = [self.state.text(&left), self.state.text(&right)].concat();
        let places = [left, right].map(|token| self.state.map.places(&token)).concat();
        let (kind, length) = lexer::measure(&text);
        let pasted =
            self.state.generate(kind, &text, places, Token { caret: self.call.caret, ..left })?;
        if length < text.len() {
            let message = format!("`##` makes `{text}`, which is not one token");
            self.state.error(&message, self.call.site);
            return Ok(None);
        }
        Ok(Some(pasted))
    }

    /// Takes the group that follows `__VA_OPT__`, and keeps it if the variadic argument has tokens.
    fn va_opt(&mut self, body: &mut &[BodyToken]) -> OrAborted<Vec<Token>> {
        let group = va_opt_group(body).unwrap_or_default();
        *body = body.get(group.len() + 2..).unwrap_or_default();
        let has_arguments = !self.expanded_argument(self.expanded.len() - 1)?.is_empty();
        if has_arguments { self.sequence(group) } else { Ok(Vec::new()) }
    }

    fn stringify_operand(&mut self, hash: Token, body: &mut &[BodyToken]) -> OrAborted<Token> {
        let operand = match body.split_off_first().map(|operand| operand.role) {
            Some(Role::Parameter(index)) => self.argument(index).to_vec(),
            _ => self.va_opt(body)?,
        };
        let mut text = b"\"".to_vec();
        let mut places = vec![hash.place];
        for (index, token) in operand.iter().enumerate() {
            self.state.check_generated(text.len(), hash.place)?;
            if token.after_space && index > 0 {
                text.push(b' ');
                places.push(token.place);
            }
            let is_literal = matches!(token.kind, TokenKind::String | TokenKind::Character);
            for (byte, place) in self.state.text(token).bytes().zip(self.state.map.places(token)) {
                if is_literal && matches!(byte, b'"' | b'\\') {
                    text.push(b'\\');
                }
                text.push(byte);
                places.resize(text.len(), place);
            }
        }
        text.push(b'"');
        places.push(places.last().copied().unwrap_or(hash.place));
        self.state.generate(TokenKind::String, &String::from_utf8_lossy(&text), places, hash)
    }
}

/// What is inside the parentheses that start `body`. `None` if they are missing, never close, or
/// hold another `__VA_OPT__`, all of which clang refuses.
pub fn va_opt_group(body: &[BodyToken]) -> Option<&[BodyToken]> {
    if !body.first()?.token.is('(') {
        return None;
    }
    let mut depth = 0usize;
    for (index, part) in body.iter().enumerate() {
        if part.role == Role::VaOpt {
            return None;
        }
        depth = depth + usize::from(part.token.is('(')) - usize::from(part.token.is(')'));
        if depth == 0 {
            return Some(&body[1..index]);
        }
    }
    None
}
