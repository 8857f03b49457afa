//! Interned spellings, so that tokens are compared and looked up by number.

use std::sync::Arc;

use rustc_hash::FxHashMap;

/// The interned spelling of a token, without its line continuations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(pub(super) u32);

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
