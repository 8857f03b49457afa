//! A position among tokens, which can skip a bracketed group in one step.

use smallvec::SmallVec;

use crate::hlsl::preprocess::{Symbol, Symbols, Token, TokenKind};

/// The brackets of a list of tokens, matched in one pass.
pub struct Brackets {
    /// For an opening bracket, the distance to its partner. It is 0 for all other tokens, and for
    /// a bracket that is never closed, which so hides nothing. It is empty if none is closed.
    lengths: Vec<u32>,
    /// Each `[` that starts a root signature attribute.
    pub root_signatures: Vec<usize>,
}

impl Brackets {
    pub fn new(tokens: &[Token], root_signature: Option<Symbol>) -> Self {
        let mut brackets = Self { lengths: Vec::new(), root_signatures: Vec::new() };
        let mut open = SmallVec::<[(usize, char); 16]>::new();
        let matters = |it: &Token| it.is_bracket() | (Some(it.symbol) == root_signature);
        for (chunk, first) in tokens.chunks(64).zip((0..).step_by(64)) {
            // This is the hottest loop of a run. A mask of the tokens that matter needs no branches.
            let mut mask = chunk.iter().rfold(0u64, |mask, it| 2 * mask + u64::from(matters(it)));
            while mask != 0 {
                let index = first + mask.trailing_zeros() as usize;
                mask &= mask - 1;
                let opener = match tokens[index].punctuation() {
                    Some(opener @ ('(' | '[' | '{')) => {
                        open.push((index, opener));
                        continue;
                    }
                    Some(')') => '(',
                    Some(']') => '[',
                    Some('}') => {
                        open.truncate(
                            open.iter().rposition(|it| it.1 == '{').map_or(0, |at| at + 1),
                        );
                        '{'
                    }
                    _ => {
                        let is_call = tokens.get(index + 1).is_some_and(|next| next.is('('));
                        let start = open.last().filter(|it| it.1 == '[' && is_call);
                        brackets.root_signatures.extend(start.map(|it| it.0));
                        continue;
                    }
                };
                if let Some(&(start, _)) = open.last().filter(|it| it.1 == opener) {
                    open.pop();
                    if brackets.lengths.is_empty() {
                        brackets.lengths = vec![0; tokens.len()];
                    }
                    brackets.lengths[start] = (index - start) as u32;
                }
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

    fn group_length(&self) -> usize {
        self.brackets.lengths.get(self.at).map_or(0, |it| *it as usize)
    }

    /// If a group in these brackets comes next, moves past it and returns a cursor on its inside.
    pub fn group(&mut self, opener: char) -> Option<Self> {
        let length = if self.is(opener) { self.group_length() } else { 0 };
        let inside = Self { at: self.at + 1, end: self.at + length, ..*self };
        (length > 0).then(|| {
            self.at += length + 1;
            inside
        })
    }

    /// Moves past one token, or a whole group.
    pub fn skip(&mut self) {
        if !self.is_done() {
            self.at += self.group_length() + 1;
        }
    }

    /// What is between `<` and its `>`. If they do not match, nothing is consumed.
    pub fn template_arguments(&mut self) -> Option<&'t [Token]> {
        // No argument has `=`, so `a = b < c, d = e > f` has no such list.
        self.angle_brackets("=")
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
