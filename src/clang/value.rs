//! clang's grammar for values: what follows `=`, and the number of a register.

use super::diagnostic::DiagnosticKind;
use super::keywords;
use super::lexer::{Token, TokenKind};
use super::number::{Literal, LiteralError};
use super::parser::{Failed, Parsed, Parser};
use crate::Span;
use crate::signature::keyword::{Field, Keyword, NamedFlags};
use crate::signature::{AddressMode, Version};

impl<'a> Parser<'a> {
    /// The number of the register just consumed.
    #[inline]
    pub(super) fn register(&mut self, simple: Option<u32>) -> Parsed<u32> {
        simple.map_or_else(|| self.integer(1), Ok)
    }

    /// ```text
    /// unsigned = ["+"] integer
    /// ```
    #[inline(always)]
    pub(super) fn unsigned(&mut self) -> Parsed<u32> {
        self.lexer.eat_simple_integer().map_or_else(|| self.any_unsigned(), Ok)
    }

    /// A number, or the keyword that means `u32::MAX`.
    #[inline(always)]
    pub(super) fn unsigned_or(&mut self, largest: Keyword) -> Parsed<u32> {
        match self.lexer.eat_simple_integer() {
            Some(number) => Ok(number),
            None if self.eat(TokenKind::Keyword(largest)) => Ok(u32::MAX),
            None => self.any_unsigned(),
        }
    }

    fn any_unsigned(&mut self) -> Parsed<u32> {
        let after = if self.lexer.eat(b'+') { '+' } else { '=' };
        if self.eat(TokenKind::Integer) {
            self.integer(0)
        } else {
            self.fail(DiagnosticKind::ExpectedInteger { after })
        }
    }

    /// ```text
    /// float = ["+" | "-"] (integer | floating)
    /// ```
    pub(super) fn float(&mut self) -> Parsed<f32> {
        let start = self.lexer.at;
        let negative = !self.lexer.eat(b'+') && self.lexer.eat(b'-');
        let Token { kind, span } = self.lexer.peek();
        if !matches!(kind, TokenKind::Integer | TokenKind::Float) {
            // clang forgets to report this, so the element fails without a diagnostic.
            self.failure.silent_errors.push(Span::new(start, span.end));
            return Err(Failed);
        }
        self.lexer.take(span);
        if kind == TokenKind::Float {
            let literal = self.literal(0)?;
            self.failure.fails_assertion |= !literal.has_mantissa();
            let magnitude = literal.float().or_else(|diagnostic| self.fail(diagnostic))?;
            Ok(if negative { -magnitude } else { magnitude })
        } else if negative {
            let negated = |magnitude| 0i32.checked_sub_unsigned(magnitude);
            match self.literal(0)?.unsigned().and_then(negated) {
                Some(integer) => Ok(integer as f32),
                None => self.fail(DiagnosticKind::NegativeOverflow),
            }
        } else {
            Ok(self.integer(0)? as f32)
        }
    }

    /// ```text
    /// flags = "0" | name {"|" name}
    /// ```
    pub(super) fn flags<F: NamedFlags>(&mut self, owner: &'static str) -> Parsed<F> {
        let mut flags = F::empty();
        if let Some(number) = self.lexer.eat_simple_integer() {
            return if number == 0 { Ok(flags) } else { self.fail(DiagnosticKind::NonZeroFlags) };
        }
        let mut token = self.lexer.next();
        if token == TokenKind::Integer {
            // A malformed number gets its own error, and then this one as well.
            let is_zero = matches!(self.integer(0), Ok(0));
            return if is_zero { Ok(flags) } else { self.fail(DiagnosticKind::NonZeroFlags) };
        }
        while let Some(flag) = value_of(token, F::from_keyword) {
            flags.insert(flag);
            if !self.lexer.eat(b'|') {
                return Ok(flags);
            }
            token = self.lexer.next();
        }
        self.fail(DiagnosticKind::InvalidValue(owner))
    }

    pub(super) fn address(&mut self, field: impl Into<Field>) -> Parsed<AddressMode> {
        self.enumerator(field, |keyword| match keyword {
            Keyword::MirrorOnceJoined => Some(AddressMode::MirrorOnce),
            other => other.address(),
        })
    }

    /// Consumes the next token even if it is wrong, so error recovery starts after it.
    #[inline(always)]
    pub(super) fn enumerator<T>(
        &mut self,
        field: impl Into<Field>,
        read: impl Fn(Keyword) -> Option<T>,
    ) -> Parsed<T> {
        let value = value_of(self.lexer.next(), read);
        value.map_or_else(|| self.fail(DiagnosticKind::InvalidValue(field.into().name())), Ok)
    }

    /// Consumes the next token if it is of this kind.
    fn eat(&mut self, wanted: TokenKind) -> bool {
        let Token { kind, span } = self.lexer.peek();
        if kind == wanted {
            self.lexer.take(span);
        }
        kind == wanted
    }

    /// The value of the token just consumed, whose number starts `prefix` bytes in.
    fn integer(&mut self, prefix: usize) -> Parsed<u32> {
        let literal = self.literal(prefix)?;
        self.failure.fails_assertion |= !literal.is_integer();
        literal.unsigned().map_or_else(|| self.fail(DiagnosticKind::IntegerOverflow), Ok)
    }

    #[inline]
    fn literal(&mut self, prefix: usize) -> Parsed<Literal<'a>> {
        let (source, token) = (self.lexer.source, Span::new(self.lexer.start, self.lexer.at));
        let next = source.as_bytes().get(token.end).copied();
        // clang reads the byte after the number even at the end of the text.
        self.failure.undefined |= next.is_none();
        Literal::new(&source[token.start + prefix..token.end], next).map_err(
            |LiteralError { kind, index }| {
                // The index leaves out a register's letter, so clang points one byte early there.
                self.failure.report_inside(kind, token, index);
                Failed
            },
        )
    }
}

/// The value of a keyword token, if `read` gives one and clang knows the keyword.
#[inline(always)]
fn value_of<T>(token: TokenKind, read: impl Fn(Keyword) -> Option<T>) -> Option<T> {
    let keyword = token.keyword()?;
    read(keyword).filter(|_| keywords::is_known(keyword))
}

fn parse_exact<'a, T>(text: &'a str, read: impl Fn(&mut Parser<'a>) -> Parsed<T>) -> Option<T> {
    let mut parser = Parser::new(text, Version::default());
    read(&mut parser).ok().filter(|_| parser.lexer.next() == TokenKind::End)
}

/// Parses all of `text` as an unsigned value, as clang does.
pub(crate) fn parse_exact_unsigned(text: &str) -> Option<u32> {
    parse_exact(text, Parser::unsigned)
}

/// Parses all of `text` as a float value, as clang does.
pub(crate) fn parse_exact_float(text: &str) -> Option<f32> {
    parse_exact(text, Parser::float)
}

/// Parses all of `text` as a register, as clang does.
pub(crate) fn parse_exact_register(text: &str) -> Option<u32> {
    parse_exact(text, |parser| {
        let TokenKind::Register { simple, .. } = parser.lexer.next() else { return Err(Failed) };
        parser.register(simple)
    })
}
