//! How clang skips ahead after an error, and how that can loop for ever.

use super::lexer::{Token, TokenKind};
use super::parser::{Failed, Parsed, Parser};
use crate::signature::keyword::Keyword;

impl Parser<'_> {
    /// Skips to the next keyword that starts an element, whatever the nesting. clang's list of
    /// those lacks `RootConstants`, so it is skipped unchecked.
    pub(super) fn skip_to_element(&mut self) -> Parsed<()> {
        self.skip_until(|kind| match kind {
            TokenKind::Keyword(Keyword::Resource(class)) => class.root_descriptor().is_some(),
            TokenKind::Keyword(
                Keyword::RootFlags | Keyword::DescriptorTable | Keyword::StaticSampler,
            ) => true,
            _ => false,
        })
    }

    /// Skips through the next `)`, even if the clause's own is already consumed.
    pub(super) fn abandon_clause<T>(&mut self) -> Parsed<T> {
        self.skip_until(|kind| kind == TokenKind::Punctuation(b')'))?;
        self.lexer.eat(b')');
        Err(Failed)
    }

    /// Skips through the `)` that closes a table, even one never opened, and one token more.
    pub(super) fn abandon_table<T>(&mut self) -> Parsed<T> {
        let mut depth = 1usize;
        while depth != 0 {
            self.skip_until(|kind| matches!(kind, TokenKind::Punctuation(b'(' | b')')))?;
            depth = if self.lexer.next() == TokenKind::Punctuation(b'(') {
                depth + 1
            } else {
                depth - 1
            };
        }
        self.lexer.next();
        Err(Failed)
    }

    /// Stops at the end of the text too. Fails where the real compiler would never return.
    fn skip_until(&mut self, stop: impl Fn(TokenKind) -> bool) -> Parsed<()> {
        loop {
            let Token { kind, span } = self.lexer.peek();
            if kind == TokenKind::StrayByte {
                self.failure.hung_at = Some(span.start);
                return Err(Failed);
            }
            if kind == TokenKind::End || stop(kind) {
                return Ok(());
            }
            self.lexer.take(span);
        }
    }
}
