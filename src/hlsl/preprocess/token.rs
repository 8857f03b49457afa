//! Tokens. They are small, since a shader's headers have some hundred thousand of them.

use std::num::NonZeroU32;

use super::symbol::{Symbol, Symbols};

/// A byte of some file. Each lexed file has its own range of offsets, so one number gives both the
/// file and the position in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SourceOffset(pub(super) u32);

impl SourceOffset {
    pub fn plus(self, bytes: usize) -> Self {
        Self(self.0 + bytes as u32)
    }

    pub fn is_directly_after(self, other: Self) -> bool {
        self == other.plus(1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Name,
    Number,
    /// With its prefix and quotes.
    String,
    Character,
    /// Punctuation, or a byte that starts no token.
    Other,
}

/// Identifies the text of a token that `#`, `##` or a built-in macro generated.
#[derive(Clone, Copy, Debug)]
pub struct GeneratedId(pub(super) NonZeroU32);

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub symbol: Symbol,
    /// Where the token was written. For a token from a macro's body, that is in the `#define`.
    pub place: SourceOffset,
    /// Where the token was used: the name of the outermost macro that it came from, or else `place`.
    pub site: SourceOffset,
    /// Where a compiler's diagnostic points for the token. This is `site`, unless the token came
    /// from that macro's arguments: for the `x` of `F(x)`, `site` is at `F` and `caret` is at `x`.
    pub caret: SourceOffset,
    pub generated: Option<GeneratedId>,
    pub after_space: bool,
    /// Whether a line continuation is inside the token, or directly before it.
    pub is_continued: bool,
    /// Whether the token named a macro inside that macro's own expansion, and so is never expanded.
    pub is_frozen: bool,
}

impl Token {
    /// Whether the token comes from a macro's body or was generated. The `x` of `F(x)` does not.
    pub fn is_from_macro(&self) -> bool {
        self.caret != self.place || self.generated.is_some()
    }

    /// The token's text, if that is one ASCII character.
    pub fn punctuation(&self) -> Option<char> {
        u8::try_from(self.symbol.0).ok().filter(u8::is_ascii).map(char::from)
    }

    /// Whether the token is this one ASCII character.
    pub fn is(&self, character: char) -> bool {
        self.symbol.0 == character as u32
    }
}

impl Symbols {
    #[inline(always)]
    pub fn text(&self, token: &Token) -> &str {
        self.spelling(token.symbol)
    }
}
