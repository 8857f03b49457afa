//! A position among tokens, which can skip a bracketed group in one step.

use crate::hlsl::preprocess::{Bracket, Symbol, Symbols, Token, TokenKind};

/// The brackets of a list of tokens, matched in one pass.
pub struct Brackets {
    /// For an opening bracket, the distance to its partner. It is 0 for all other tokens, and for
    /// a bracket that is never closed, so that the tokens after such a bracket are still parsed.
    lengths: Vec<u32>,
    /// Each `[` that starts a root signature attribute.
    pub root_signatures: Vec<usize>,
}

impl Brackets {
    pub fn new(tokens: &[Token], root_signature: Option<Symbol>) -> Self {
        let mut lengths = vec![0; tokens.len()];
        let mut root_signatures = Vec::new();
        let root_signature = root_signature.unwrap_or(Symbol::NONE);
        // The indices of the brackets that are still open, innermost last.
        let mut open: Vec<usize> = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            let Some(bracket) = token.bracket() else {
                if token.symbol == root_signature
                    && let Some(&start) = open.last()
                    && tokens[start].is('[')
                    && tokens.get(index + 1).is_some_and(|next| next.is('('))
                {
                    std::hint::cold_path();
                    root_signatures.push(start);
                }
                continue;
            };
            let opener = match bracket {
                Bracket::Open => {
                    open.push(index);
                    continue;
                }
                Bracket::CloseRound => '(',
                Bracket::CloseSquare => '[',
                Bracket::CloseCurly => {
                    // A `(` or `[` that is still open at the end of its block is never closed.
                    while open.pop_if(|start| !tokens[*start].is('{')).is_some() {}
                    '{'
                }
            };
            if let Some(start) = open.pop_if(|start| tokens[*start].is(opener)) {
                lengths[start] = (index - start) as u32;
            }
        }
        Self { lengths, root_signatures }
    }
}

#[derive(Clone, Copy)]
pub struct Cursor<'t, 'a> {
    /// From the start of the whole list to the end of the group that the cursor is in.
    tokens: &'t [Token],
    brackets: &'a Brackets,
    pub symbols: &'a Symbols,
    /// The index of the next token.
    pub at: usize,
}

impl<'t, 'a> Cursor<'t, 'a> {
    pub fn new(tokens: &'t [Token], brackets: &'a Brackets, symbols: &'a Symbols) -> Self {
        Self { tokens, brackets, symbols, at: 0 }
    }

    pub fn rest(&self) -> &'t [Token] {
        &self.tokens[self.at..]
    }

    /// The tokens from the index `start` up to the cursor.
    pub fn since(&self, start: usize) -> &'t [Token] {
        &self.tokens[start..self.at]
    }

    pub fn peek(&self, ahead: usize) -> Option<&'t Token> {
        self.tokens.get(self.at + ahead)
    }

    /// The spelling of a token, which is empty past the end.
    #[inline(always)]
    pub fn text(&self, ahead: usize) -> &'a str {
        match self.peek(ahead) {
            Some(token) => self.symbols.text(token),
            None => "",
        }
    }

    pub fn is(&self, punctuation: char) -> bool {
        self.peek(0).is_some_and(|token| token.is(punctuation))
    }

    /// Whether `::` comes next.
    pub fn is_at_scope(&self) -> bool {
        self.peek(0).is_some_and(|token| token.symbol == Symbol::SCOPE)
    }

    pub fn is_name(&self, ahead: usize) -> bool {
        self.peek(ahead).is_some_and(|token| token.kind == TokenKind::Name)
    }

    pub fn is_done(&self) -> bool {
        self.at == self.tokens.len()
    }

    pub fn bump(&mut self) -> Option<Token> {
        let token = *self.peek(0)?;
        self.at += 1;
        Some(token)
    }

    pub fn eat(&mut self, punctuation: char) -> bool {
        self.is(punctuation) && self.bump().is_some()
    }

    /// Moves past `::`, if that comes next.
    pub fn eat_scope(&mut self) -> bool {
        self.is_at_scope() && self.bump().is_some()
    }

    // Inlined, the comparison with a constant takes a few instructions.
    #[inline(always)]
    pub fn eat_text(&mut self, text: &str) -> bool {
        self.text(0) == text && self.bump().is_some()
    }

    pub fn name(&mut self) -> Option<Token> {
        if self.is_name(0) { self.bump() } else { None }
    }

    /// If a group in these brackets comes next, moves past it and returns a cursor on its inside.
    pub fn group(&mut self, opener: char) -> Option<Self> {
        let length = if self.is(opener) { self.brackets.lengths[self.at] as usize } else { 0 };
        if length == 0 {
            return None;
        }
        let close = self.at + length;
        let inside = Self { tokens: &self.tokens[..close], at: self.at + 1, ..*self };
        self.at = close + 1;
        Some(inside)
    }

    /// Moves past one token, or a whole group.
    pub fn skip(&mut self) {
        if !self.is_done() {
            self.at += self.brackets.lengths[self.at] as usize + 1;
        }
    }

    /// What is between `<` and its `>`. If they do not match, nothing is consumed.
    #[inline]
    pub fn template_arguments(&mut self) -> Option<&'t [Token]> {
        // No argument has `=`, so `a = b < c, d = e > f` has no such list.
        if self.is('<') { self.angle_brackets("=") } else { None }
    }

    pub fn template_parameters(&mut self) -> Option<&'t [Token]> {
        self.angle_brackets(";")
    }

    fn angle_brackets(&mut self, never_inside: &str) -> Option<&'t [Token]> {
        /// No real list is longer, and a search without a bound could take quadratic time.
        const MAX_STEPS: usize = 256;
        let mut cursor = *self;
        if !cursor.eat('<') {
            return None;
        }
        let start = cursor.at;
        let mut depth = 1usize;
        for _ in 0..MAX_STEPS {
            // The first half of the `>>` in `a<b<c>>` belongs to the arguments.
            let closes_inner_list = depth == 2 && cursor.text(0) == ">>";
            match cursor.text(0) {
                "" | ";" | "{" | "}" => break,
                text if text == never_inside => break,
                "<" => depth += 1,
                ">" => depth -= 1,
                ">>" => depth = depth.saturating_sub(2),
                _ => {}
            }
            if depth == 0 {
                let arguments = &self.tokens[start..cursor.at + usize::from(closes_inner_list)];
                cursor.bump();
                *self = cursor;
                return Some(arguments);
            }
            cursor.skip();
        }
        None
    }

    /// Whether what comes next is `[name(...)]` and is followed by more of a declaration.
    pub fn is_at_attribute(&self) -> bool {
        let mut after = *self;
        let Some(inside) = after.group('[') else { return false };
        let is_call = inside.is_name(0) && inside.text(1) == "(";
        self.is_at_root_signature() || (is_call && (after.is_name(0) || after.is('[')))
    }

    /// Whether any root signature attribute starts in the tokens that are left.
    pub fn has_root_signature(&self) -> bool {
        let all = &self.brackets.root_signatures;
        all.get(all.partition_point(|start| *start < self.at))
            .is_some_and(|start| *start < self.tokens.len())
    }

    pub fn is_at_root_signature(&self) -> bool {
        self.is('[') && self.brackets.root_signatures.binary_search(&self.at).is_ok()
    }
}
