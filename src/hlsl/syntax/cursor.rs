//! A position among tokens, which can skip a bracketed group in one step.

use crate::hlsl::preprocess::{Symbol, Symbols, Token, TokenKind};

/// The brackets of a list of tokens, matched in one pass.
pub struct Brackets {
    /// For an opening bracket, the distance to its partner. It is 0 for all other tokens, and for
    /// a bracket that is never closed, which so hides nothing.
    lengths: Vec<u32>,
    /// Each `[` that starts a root signature attribute.
    pub root_signatures: Vec<usize>,
}

impl Brackets {
    pub fn new(tokens: &[Token], root_signature: Option<Symbol>) -> Self {
        let mut brackets = Self { lengths: vec![0; tokens.len()], root_signatures: Vec::new() };
        let mut open: Vec<usize> = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            let opener = match token.punctuation() {
                Some('(' | '[' | '{') => {
                    open.push(index);
                    continue;
                }
                Some(')') => '(',
                Some(']') => '[',
                Some('}') => {
                    while open.pop_if(|start| !tokens[*start].is('{')).is_some() {}
                    '{'
                }
                _ if Some(token.symbol) == root_signature => {
                    let start = open.last().filter(|start| tokens[**start].is('['));
                    let is_call = tokens.get(index + 1).is_some_and(|next| next.is('('));
                    brackets.root_signatures.extend(start.filter(|_| is_call));
                    continue;
                }
                _ => continue,
            };
            if let Some(start) = open.pop_if(|start| tokens[*start].is(opener)) {
                brackets.lengths[start] = (index - start) as u32;
            }
        }
        brackets
    }
}

#[derive(Clone, Copy)]
pub struct Cursor<'t, 'a> {
    tokens: &'t [Token],
    brackets: &'a Brackets,
    pub symbols: &'a Symbols,
    /// The index of the next token.
    pub at: usize,
    end: usize,
}

impl<'t, 'a> Cursor<'t, 'a> {
    pub fn new(tokens: &'t [Token], brackets: &'a Brackets, symbols: &'a Symbols) -> Self {
        Self { tokens, brackets, symbols, at: 0, end: tokens.len() }
    }

    pub fn rest(&self) -> &'t [Token] {
        &self.tokens[self.at..self.end]
    }

    pub fn since(&self, start: usize) -> &'t [Token] {
        &self.tokens[start..self.at]
    }

    pub fn peek(&self, ahead: usize) -> Option<&'t Token> {
        self.rest().get(ahead)
    }

    /// The spelling of a token, which is empty past the end.
    pub fn text(&self, ahead: usize) -> &'a str {
        self.peek(ahead).map_or("", |token| self.symbols.text(token))
    }

    pub fn is(&self, punctuation: char) -> bool {
        self.peek(0).is_some_and(|token| token.is(punctuation))
    }

    pub fn is_name(&self, ahead: usize) -> bool {
        self.peek(ahead).is_some_and(|token| token.kind == TokenKind::Name)
    }

    pub fn is_done(&self) -> bool {
        self.at == self.end
    }

    pub fn bump(&mut self) -> Option<Token> {
        let token = *self.peek(0)?;
        self.at += 1;
        Some(token)
    }

    pub fn eat(&mut self, punctuation: char) -> bool {
        self.is(punctuation) && self.bump().is_some()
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
        let inside = Self { at: self.at + 1, end: self.at + length, ..*self };
        (length > 0).then(|| {
            self.at += length + 1;
            inside
        })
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
        let (start, mut depth) = (cursor.at, 1usize);
        for _ in 0..MAX_STEPS {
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

    pub fn has_root_signature(&self) -> bool {
        let all = &self.brackets.root_signatures;
        all.get(all.partition_point(|start| *start < self.at))
            .is_some_and(|start| *start < self.end)
    }

    pub fn is_at_root_signature(&self) -> bool {
        self.is('[') && self.brackets.root_signatures.binary_search(&self.at).is_ok()
    }
}
