//! Matches the brackets in a list of tokens, so that a group can be skipped in one step.

use crate::hlsl::preprocess::{Symbol, Token};

pub struct Brackets {
    /// For an opening bracket, the distance to its partner. It is 0 for all other tokens, and for
    /// a bracket that is never closed, so that the tokens after such a bracket are still parsed.
    pub(super) lengths: Vec<u32>,
    /// Each `[` that starts a root signature attribute.
    pub(super) root_signatures: Vec<usize>,
}

/// A bracket that is still open.
struct Open {
    index: usize,
    closer: Symbol,
}

impl Brackets {
    pub fn new(tokens: &[Token]) -> Self {
        /// An offset in a block fits in a byte.
        const BLOCK: usize = 256;
        let mut brackets = Self { lengths: vec![0; tokens.len()], root_signatures: Vec::new() };
        let mut open = Vec::new();
        // Whether the next token is a bracket is hard for a processor to predict. So those of each
        // block are first listed without a branch.
        let mut listed = [0u8; BLOCK];
        for (block, start) in tokens.chunks(BLOCK).zip((0..).step_by(BLOCK)) {
            let mut count = 0;
            for (offset, Token { symbol, .. }) in block.iter().enumerate() {
                // `count` is below `BLOCK`, and `%` only spares a bounds check.
                listed[count % BLOCK] = offset as u8;
                count += usize::from(symbol.is_bracket() | (*symbol == Symbol::ROOT_SIGNATURE));
            }
            for &offset in &listed[..count] {
                brackets.add(tokens, start + usize::from(offset), &mut open);
            }
        }
        brackets
    }

    /// Takes in the token at `index`, which is a bracket or `RootSignature`.
    fn add(&mut self, tokens: &[Token], index: usize, open: &mut Vec<Open>) {
        let token = &tokens[index];
        if let Some(closer) = token.symbol.closer() {
            return open.push(Open { index, closer });
        }
        if token.is('}') {
            // A `(` or `[` that is still open at the end of its block is never closed.
            while open.pop_if(|innermost| innermost.closer != token.symbol).is_some() {}
        }
        if let Some(opener) = open.pop_if(|innermost| innermost.closer == token.symbol) {
            self.lengths[opener.index] = (index - opener.index) as u32;
        } else if token.symbol == Symbol::ROOT_SIGNATURE
            && let Some(innermost) = open.last()
            && tokens[innermost.index].is('[')
            && tokens.get(index + 1).is_some_and(|next| next.is('('))
        {
            self.root_signatures.push(innermost.index);
        }
    }
}
