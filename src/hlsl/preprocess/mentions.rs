//! Finds what looks like a signature in all of a shader's text, so that those which a conditional
//! left out can be counted.

use rustc_hash::FxHashSet;

use super::reader::Visit;
use super::source_map::SourceMap;
use super::symbol::Symbol;
use super::token::{Token, TokenKind};
use crate::hlsl::source::Location;

/// An attribute, a subobject, or a use of a macro that holds one.
pub struct SignatureMention {
    pub location: Location,
    /// Whether every conditional around it took this branch.
    pub is_active: bool,
}

pub fn find(map: &SourceMap<'_>, visits: &[Visit]) -> Vec<SignatureMention> {
    let starts_signature = |pair: &&[Token]| match map.text(&pair[0]) {
        "RootSignature" => pair[1].is('('),
        "GlobalRootSignature" | "LocalRootSignature" => pair[1].kind == TokenKind::Name,
        _ => false,
    };
    let mention = |token: &Token, is_active| SignatureMention {
        location: map.locate(token.place),
        is_active,
    };
    let mut mentions = Vec::new();
    // The macros whose bodies hold a signature.
    let mut macros = FxHashSet::<Symbol>::default();
    for Visit { file, is_taken } in visits {
        for &chunk in &file.chunks_with_signatures {
            let tokens = file.tokens(chunk);
            for pair in tokens.windows(2).filter(starts_signature) {
                mentions.push(mention(&pair[0], is_taken[chunk]));
                if is_taken[chunk] && map.text(&tokens[0]) == "define" {
                    macros.insert(tokens[1].symbol);
                }
            }
        }
    }
    if macros.is_empty() {
        return mentions;
    }
    for Visit { file, is_taken } in visits {
        for chunk in (0..is_taken.len()).filter(|chunk| !file.lexed.chunks[*chunk].is_directive) {
            let uses = file.tokens(chunk).iter().filter(|token| macros.contains(&token.symbol));
            mentions.extend(uses.map(|token| mention(token, is_taken[chunk])));
        }
    }
    mentions
}
