//! The tokens of the grammar. A number runs on through whatever could be part of one, so that
//! `1-2` and `0x10` are each one mistake.

use crate::Span;
use crate::signature::RangeKind;
use crate::signature::keyword::Keyword;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    Keyword(Keyword),
    Register(RangeKind),
    Number,
    Punctuation(u8),
    /// Any other word, or one character that is part of no token.
    Unknown,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub span: Span,
}

impl Token<'_> {
    pub fn is(&self, punctuation: u8) -> bool {
        self.kind == TokenKind::Punctuation(punctuation)
    }

    /// Whether it ends an item of a list.
    pub fn is_separator(&self) -> bool {
        self.is(b',') || self.is(b')') || self.kind == TokenKind::End
    }
}

/// The first token at or after `offset`. The end of the text is a token of one byte.
pub fn token_at(text: &str, offset: usize) -> Token<'_> {
    let is_space = |it: char| it.is_ascii_whitespace() || it == '\x0b';
    let rest = text.get(offset..).unwrap_or_default().trim_start_matches(is_space);
    let in_number = |it: char| it.is_ascii_alphanumeric() || "_.+-".contains(it);
    let number_length = || rest.find(|character| !in_number(character)).unwrap_or(rest.len());
    let (kind, length) = match rest.as_bytes() {
        [] => (TokenKind::End, 0),
        [letter, b'0'..=b'9', ..] if let Some(class) = RangeKind::from_letter(*letter) => {
            (TokenKind::Register(class), number_length())
        }
        [b'0'..=b'9' | b'.', ..] => (TokenKind::Number, number_length()),
        word @ [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => {
            let (keyword, length) = Keyword::lex(word);
            (keyword.map_or(TokenKind::Unknown, TokenKind::Keyword), length)
        }
        [byte, ..] if b",()=|+-".contains(byte) => (TokenKind::Punctuation(*byte), 1),
        _ => (TokenKind::Unknown, rest.ceil_char_boundary(1)),
    };
    let start = text.len() - rest.len();
    Token { kind, text: &rest[..length], span: Span::new(start, start + length.max(1)) }
}
