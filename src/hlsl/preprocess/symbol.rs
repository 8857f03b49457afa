//! Interned spellings, so that tokens are compared and looked up by number.

use std::sync::Arc;

use rustc_hash::FxHashMap;

/// The interned spelling of a token, without its line continuations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(pub(super) u32);

/// The symbols below this are the ASCII characters.
const ASCII: u32 = 128;

/// Gives each spelling a constant of [`Symbol`], with the same number in every table.
macro_rules! fixed_symbols {
    ($($name:ident = $spelling:literal,)*) => {
        #[expect(non_camel_case_types, clippy::upper_case_acronyms)]
        enum FixedIndex { $($name,)* }

        impl Symbol {
            $(pub const $name: Self = Self(ASCII + FixedIndex::$name as u32);)*
        }

        const FIXED_SPELLINGS: &[&str] = &[$($spelling,)*];
    };
}

// The words that are tested for at every declaration, where comparing text is slow.
fixed_symbols! {
    ARROW = "->", SCOPE = "::", ROOT_SIGNATURE = "RootSignature",

    BREAK = "break", CBUFFER = "cbuffer", CLASS = "class", COLUMN_MAJOR = "column_major",
    CONST = "const", CONSTEXPR = "constexpr", CONTINUE = "continue", DISCARD = "discard", DO = "do",
    ELSE = "else", ENUM = "enum", EXPORT = "export", EXTERN = "extern", FLOAT = "float", FOR = "for",
    GLOBALLYCOHERENT = "globallycoherent", GROUPSHARED = "groupshared", IF = "if", IN = "in",
    INLINE = "inline", INOUT = "inout", INT = "int", INTERFACE = "interface",
    NAMESPACE = "namespace", NOINTERPOLATION = "nointerpolation", OPERATOR = "operator",
    OUT = "out", PRECISE = "precise", PRIVATE = "private", PROTECTED = "protected",
    PUBLIC = "public", REORDERCOHERENT = "reordercoherent", RETURN = "return",
    ROW_MAJOR = "row_major", SNORM = "snorm", STATIC = "static", STRUCT = "struct",
    SWITCH = "switch", TBUFFER = "tbuffer", TECHNIQUE = "technique", TECHNIQUE10 = "technique10",
    TECHNIQUE11 = "technique11", TEMPLATE = "template", TYPEDEF = "typedef", TYPENAME = "typename",
    UNIFORM = "uniform", UNION = "union", UNORM = "unorm", USING = "using", VOID = "void",
    VOLATILE = "volatile", WHILE = "while",
}

impl Symbol {
    pub const SEMICOLON: Self = Self(b';' as u32);

    /// Whether it is one of `()[]{}`. This takes no branch, since every token is tested.
    pub fn is_bracket(self) -> bool {
        self.partner() != 0
    }

    /// If it is an opening bracket, the bracket that closes it.
    pub fn closer(self) -> Option<Self> {
        let partner = self.partner().into();
        (partner > self.0).then_some(Self(partner))
    }

    fn partner(self) -> u8 {
        static PARTNERS: [u8; ASCII as usize + 1] = {
            let mut table = [0; _];
            table[b'(' as usize] = b')';
            table[b')' as usize] = b'(';
            table[b'[' as usize] = b']';
            table[b']' as usize] = b'[';
            table[b'{' as usize] = b'}';
            table[b'}' as usize] = b'{';
            table
        };
        PARTNERS[self.0.min(ASCII) as usize]
    }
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
        let spellings = (0..ASCII as u8).map(|byte| char::from(byte).to_string().into()).collect();
        let mut symbols =
            Self { base: None, base_spellings: &[], spellings, by_spelling: FxHashMap::default() };
        for spelling in FIXED_SPELLINGS {
            symbols.intern(spelling);
        }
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
