//! DXC's lexer. Malformed input becomes a token that no production accepts.
//!
//! Keywords of every release are recognised here, and the parser rejects the unsupported ones. DXC
//! gives the same message for an unknown word and a misplaced keyword.

use super::number;
use super::token::{MAX_TOKEN_LENGTH, TokenKind};
use crate::Span;
use crate::signature::RangeKind;
use crate::signature::keyword::Keyword;
use crate::signature::scan::{digits_length, simple_integer, word_length};

/// Lexes on demand, so that checking for punctuation costs one byte comparison.
#[derive(Clone, Copy)]
pub(super) struct Lexer<'a> {
    source: &'a str,
    /// Where the last token from [`Self::next`] starts.
    start: usize,
    /// The first byte not yet consumed.
    at: usize,
    /// Whether the real compiler would have read uninitialised memory or overrun a buffer.
    pub undefined: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, start: 0, at: 0, undefined: false }
    }

    pub fn source(&self) -> &'a str {
        self.source
    }

    /// The token that [`Self::next`] has just returned.
    pub fn span(&self) -> Span {
        Span::new(self.start, self.at)
    }

    /// Consumes the next token if it is this punctuation.
    #[inline]
    pub fn eat(&mut self, punctuation: u8) -> bool {
        while let Some(&byte) = self.source.as_bytes().get(self.at) {
            if byte == punctuation {
                self.at += 1;
                return true;
            } else if byte != b' ' {
                break;
            }
            self.at += 1;
        }
        false
    }

    /// Consumes the next token, with fast paths for registers and keywords.
    #[inline(always)]
    pub fn next(&mut self) -> TokenKind {
        let rest = self.skip_spaces();
        if let [letter, b'0'..=b'9', ..] = rest
            && let Some(class) = RangeKind::from_letter(*letter)
            && let Some((number, length)) = simple_integer(&rest[1..])
        {
            self.at = self.start + 1 + length;
            TokenKind::Register(class, number)
        } else {
            self.keyword_or_any_token(rest)
        }
    }

    /// Consumes the next token, with a fast path for integers.
    #[inline(always)]
    pub fn next_number(&mut self) -> TokenKind {
        let rest = self.skip_spaces();
        self.eat_simple_integer(rest).unwrap_or_else(|| self.any_token(rest))
    }

    /// Consumes the next token, with fast paths for keywords and integers.
    #[inline(always)]
    pub fn next_flag(&mut self) -> TokenKind {
        let rest = self.skip_spaces();
        self.eat_simple_integer(rest).unwrap_or_else(|| self.keyword_or_any_token(rest))
    }

    #[inline(always)]
    fn eat_simple_integer(&mut self, rest: &[u8]) -> Option<TokenKind> {
        let (number, length) = simple_integer(rest)?;
        self.at = self.start + length;
        Some(TokenKind::Unsigned(number))
    }

    #[inline(always)]
    fn keyword_or_any_token(&mut self, rest: &[u8]) -> TokenKind {
        let Some((keyword, length)) = Keyword::lex_fast(rest) else { return self.any_token(rest) };
        self.at = self.start + length;
        TokenKind::Keyword(keyword)
    }

    #[inline(always)]
    fn skip_spaces(&mut self) -> &'a [u8] {
        let bytes = self.source.as_bytes();
        self.start = self.at;
        while bytes.get(self.start) == Some(&b' ') {
            self.start += 1;
        }
        &bytes[self.start..]
    }

    #[inline(never)]
    fn any_token(&mut self, rest: &[u8]) -> TokenKind {
        let window = &rest[..rest.len().min(MAX_TOKEN_LENGTH)];
        let (kind, length) = match window {
            [letter, b'0'..=b'9', ..] if let Some(class) = RangeKind::from_letter(*letter) => {
                // DXC reads the leading digits and ignores the rest of the word: `b12abc` is b12.
                let digits = &window[1..];
                let number = number::decimal(&digits[..digits_length(digits)]);
                (
                    number.map_or(TokenKind::Unknown, |number| TokenKind::Register(class, number)),
                    word_length(window),
                )
            }
            [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => {
                let (keyword, length) = Keyword::lex(window);
                (keyword.map_or(TokenKind::Unknown, TokenKind::Keyword), length)
            }
            [b'0'..=b'9' | b'+' | b'-' | b'.', ..] => {
                let (kind, length) = number::lex(&self.source[self.start..]);
                // DXC checks bounds only for digits: a point or a suffix overruns the buffer.
                self.undefined |= length >= MAX_TOKEN_LENGTH;
                (kind, length)
            }
            [byte @ (b',' | b'(' | b')' | b'=' | b'|' | b'\t' | b'\n'), ..] => {
                (TokenKind::Punctuation(*byte), 1)
            }
            [] | [0, ..] => (TokenKind::End, 0),
            // Any other byte starts a token that runs to the end of the text or the buffer.
            _ => (TokenKind::Unknown, window.len()),
        };
        self.at = self.start + length;
        kind
    }
}

/// Lexes `text` as DXC does, or returns `None` unless it is exactly one token.
pub(crate) fn lex_exact_token(text: &str) -> Option<TokenKind> {
    let mut lexer = Lexer::new(text);
    Some(lexer.next()).filter(|_| lexer.at == text.len())
}
