//! Tokens. They are small, since a shader's headers have some hundred thousand of them.

use std::num::NonZeroU32;
use std::sync::Arc;

use rustc_hash::FxHashMap;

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

/// The interned spelling of a token, without its line continuations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(u32);

impl Symbol {
    /// `::`. The parser tests for this and for `operator` at every name, so they have fixed numbers.
    pub const SCOPE: Self = Self(128);
    pub const OPERATOR: Self = Self(129);
    /// No token has this symbol.
    pub const NONE: Self = Self(u32::MAX);
}

/// A set of symbols, which is faster than a hash set for a pass over all the tokens.
#[derive(Clone, Default)]
pub struct SymbolSet(Vec<bool>);

impl SymbolSet {
    pub fn insert(&mut self, Symbol(index): Symbol) {
        match self.0.get_mut(index as usize) {
            Some(is_member) => *is_member = true,
            None => self.insert_past_end(index as usize),
        }
    }

    #[cold]
    fn insert_past_end(&mut self, index: usize) {
        self.0.resize(index, false);
        self.0.push(true);
    }

    pub fn contains(&self, Symbol(index): Symbol) -> bool {
        self.0.get(index as usize) == Some(&true)
    }
}

/// The first symbols are the ASCII characters, so punctuation is recognised without a lookup.
pub struct Symbols {
    /// The table that this one extends, which extends no other. Its symbols come first.
    base: Option<&'static Symbols>,
    base_spellings: &'static [Arc<str>],
    spellings: Vec<Arc<str>>,
    by_spelling: FxHashMap<Arc<str>, Symbol>,
}

impl Symbols {
    /// A table of the ASCII characters and the constants of [`Symbol`].
    pub(super) fn fixed() -> Self {
        let spellings = (0..128u8).map(|byte| char::from(byte).to_string().into()).collect();
        let mut symbols =
            Self { base: None, base_spellings: &[], spellings, by_spelling: FxHashMap::default() };
        assert_eq!(symbols.intern("::"), Symbol::SCOPE);
        assert_eq!(symbols.intern("operator"), Symbol::OPERATOR);
        symbols
    }

    pub(super) fn extending(base: &'static Self) -> Self {
        Self {
            base: Some(base),
            base_spellings: &base.spellings,
            spellings: Vec::new(),
            by_spelling: FxHashMap::default(),
        }
    }

    pub fn get(&self, spelling: &str) -> Option<Symbol> {
        match spelling.as_bytes() {
            [byte] => Some(Symbol((*byte).into())),
            _ => self.by_spelling.get(spelling).copied().or_else(|| self.base?.get(spelling)),
        }
    }

    pub fn intern(&mut self, spelling: &str) -> Symbol {
        self.get(spelling).unwrap_or_else(|| {
            let symbol = Symbol(self.count() as u32);
            let spelling = Arc::<str>::from(spelling);
            self.spellings.push(Arc::clone(&spelling));
            self.by_spelling.insert(spelling, symbol);
            symbol
        })
    }

    #[inline(always)]
    pub fn text(&self, token: &Token) -> &str {
        self.spelling(token.symbol)
    }

    #[inline(always)]
    pub fn spelling(&self, symbol: Symbol) -> &str {
        let index = symbol.0 as usize;
        match index.checked_sub(self.base_spellings.len()) {
            Some(own_index) => &self.spellings[own_index],
            None => &self.base_spellings[index],
        }
    }

    pub(super) fn count(&self) -> usize {
        self.base_spellings.len() + self.spellings.len()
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

#[derive(Clone, Copy)]
pub enum Bracket {
    /// `(`, `[` or `{`.
    Open,
    CloseRound,
    CloseSquare,
    CloseCurly,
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

    /// Which of `()[]{}` the token is, if any.
    pub fn bracket(&self) -> Option<Bracket> {
        // Every token of every shader is tested, and a table takes fewer steps than a `match`.
        static BRACKETS: [Option<Bracket>; 128] = {
            let mut table = [None; 128];
            table[b'(' as usize] = Some(Bracket::Open);
            table[b'[' as usize] = Some(Bracket::Open);
            table[b'{' as usize] = Some(Bracket::Open);
            table[b')' as usize] = Some(Bracket::CloseRound);
            table[b']' as usize] = Some(Bracket::CloseSquare);
            table[b'}' as usize] = Some(Bracket::CloseCurly);
            table
        };
        *BRACKETS.get(self.symbol.0 as usize)?
    }

    /// Whether the token is this one ASCII character.
    pub fn is(&self, character: char) -> bool {
        self.symbol.0 == character as u32
    }
}
