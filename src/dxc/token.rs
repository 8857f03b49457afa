//! The kinds of token that DXC has, and the limit on their length.

use crate::signature::RangeKind;
use crate::signature::keyword::Keyword;

/// DXC copies each token into a buffer of this size, and the rest starts the next token.
pub(crate) const MAX_TOKEN_LENGTH: usize = 127;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TokenKind {
    /// The end of the text, or a NUL.
    End,
    Punctuation(u8),
    Keyword(Keyword),
    Register(RangeKind, u32),
    Unsigned(u32),
    Negative(i32),
    Float(f32),
    /// A number that lacks required digits, such as `-` or `1e`.
    IncompleteNumber,
    Unknown,
}

impl TokenKind {
    pub(crate) fn keyword(self) -> Option<Keyword> {
        if let Self::Keyword(keyword) = self { Some(keyword) } else { None }
    }

    /// DXC accepts any kind of number as a float.
    pub(crate) fn as_float(self) -> Option<f32> {
        match self {
            Self::Unsigned(number) => Some(number as f32),
            Self::Negative(number) => Some(number as f32),
            Self::Float(number) => Some(number),
            _ => None,
        }
    }
}
