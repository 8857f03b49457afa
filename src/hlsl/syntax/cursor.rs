//! A position among tokens, which can skip a bracketed group in one step.

use super::brackets::Brackets;
use crate::hlsl::preprocess::{Symbol, Symbols, Token, TokenKind};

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

    pub fn symbol(&self, ahead: usize) -> Option<Symbol> {
        self.peek(ahead).map(|token| token.symbol)
    }

    pub fn is(&self, punctuation: char) -> bool {
        self.peek(0).is_some_and(|token| token.is(punctuation))
    }

    /// Whether `::` comes next.
    pub fn is_at_scope(&self) -> bool {
        self.symbol(0) == Some(Symbol::SCOPE)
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
        self.eat_symbol(Symbol::SCOPE)
    }

    pub fn eat_symbol(&mut self, symbol: Symbol) -> bool {
        self.symbol(0) == Some(symbol) && self.bump().is_some()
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
