//! clang's tokens. Numbers are only delimited here; `number` evaluates them when the parser asks.

use crate::Span;
use crate::signature::RangeKind;
use crate::signature::keyword::Keyword;
use crate::signature::scan::{digits_length, simple_integer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    End,
    Punctuation(u8),
    Keyword(Keyword),
    Register {
        class: RangeKind,
        /// The register's number, if the fast path could read it.
        simple: Option<u32>,
    },
    Integer,
    Float,
    UnknownWord,
    /// A byte that the real lexer never moves past, so that skipping it loops for ever.
    StrayByte,
}

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub kind: TokenKind,
    pub span: Span,
}

impl TokenKind {
    pub fn keyword(self) -> Option<Keyword> {
        if let Self::Keyword(keyword) = self { Some(keyword) } else { None }
    }
}

#[inline(always)]
pub(crate) fn is_space(byte: u8) -> bool {
    /// A table lookup is cheaper than the pattern's several comparisons.
    static SPACES: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0);
        while byte < table.len() {
            table[byte] = matches!(byte as u8, b' ' | b'\t'..=b'\r');
            byte += 1;
        }
        table
    };
    SPACES[usize::from(byte)]
}

/// Lexes on demand, so that checking for punctuation costs one byte comparison.
#[derive(Clone, Copy)]
pub(super) struct Lexer<'a> {
    pub source: &'a str,
    /// The start of the last token consumed, which is where clang reports errors.
    pub start: usize,
    /// The first byte not yet consumed. White space after the last token may already be skipped.
    pub at: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, start: 0, at: 0 }
    }

    /// The last token consumed.
    pub fn previous(&self) -> Span {
        Self { at: self.start, ..*self }.peek().span
    }

    /// The next token, without consuming it.
    #[inline(never)]
    pub fn peek(&self) -> Token {
        let (start, rest) = self.rest();
        let (kind, length) = any_token(rest);
        Token { kind, span: Span::new(start, start + length) }
    }

    /// Consumes a token that [`Self::peek`] has returned.
    pub fn take(&mut self, token: Span) {
        (self.start, self.at) = (token.start, token.end);
    }

    /// Consumes the next token if it is this punctuation.
    #[inline]
    pub fn eat(&mut self, punctuation: u8) -> bool {
        while let Some(&byte) = self.source.as_bytes().get(self.at) {
            if byte == punctuation {
                self.take(Span::new(self.at, self.at + 1));
                return true;
            } else if !is_space(byte) {
                break;
            }
            self.at += 1;
        }
        false
    }

    /// Consumes the next token if it is an integer that the fast path handles.
    #[inline(always)]
    pub fn eat_simple_integer(&mut self) -> Option<u32> {
        let (start, rest) = self.rest();
        let (value, length) = simple_integer(rest)?;
        self.take(Span::new(start, start + length));
        Some(value)
    }

    #[inline(always)]
    pub fn next(&mut self) -> TokenKind {
        let (start, rest) = self.rest();
        self.start = start;
        if let [letter, b'0'..=b'9', ..] = rest
            && let Some(class) = RangeKind::from_letter(*letter)
            && let Some((number, length)) = simple_integer(&rest[1..])
        {
            self.at = start + 1 + length;
            TokenKind::Register { class, simple: Some(number) }
        } else if let Some((keyword, length)) = Keyword::lex_fast(rest) {
            self.at = start + length;
            TokenKind::Keyword(keyword)
        } else {
            let (kind, length) = any_token(rest);
            self.at = start + length;
            kind
        }
    }

    /// Where the next token starts, and the text from there on.
    #[inline(always)]
    fn rest(&self) -> (usize, &'a [u8]) {
        let (bytes, mut start) = (self.source.as_bytes(), self.at);
        while bytes.get(start).is_some_and(|byte| is_space(*byte)) {
            start += 1;
        }
        (start, &bytes[start..])
    }
}

#[inline(never)]
fn any_token(rest: &[u8]) -> (TokenKind, usize) {
    match rest {
        [letter, b'0'..=b'9', ..] if let Some(class) = RangeKind::from_letter(*letter) => {
            (TokenKind::Register { class, simple: None }, 1 + number_length(&rest[1..]))
        }
        // A word needs a second byte: clang cannot lex a single letter at the end of the text.
        [b'a'..=b'z' | b'A'..=b'Z' | b'_', _, ..] => {
            let (keyword, length) = Keyword::lex(rest);
            (keyword.map_or(TokenKind::UnknownWord, TokenKind::Keyword), length)
        }
        [b'0'..=b'9' | b'.', ..] => {
            let length = number_length(rest);
            (
                if length == digits_length(rest) { TokenKind::Integer } else { TokenKind::Float },
                length,
            )
        }
        [byte @ (b',' | b'(' | b')' | b'=' | b'|' | b'+' | b'-'), ..] => {
            (TokenKind::Punctuation(*byte), 1)
        }
        [] => (TokenKind::End, 0),
        _ => (TokenKind::StrayByte, 0),
    }
}

/// The run is greedy, so `1-2` and `1..` are each one number.
fn number_length(text: &[u8]) -> usize {
    let in_number =
        |byte: &u8| matches!(byte, b'0'..=b'9' | b'.' | b'e' | b'E' | b'f' | b'F' | b'+' | b'-');
    text.iter().position(|byte| !in_number(byte)).unwrap_or(text.len())
}
