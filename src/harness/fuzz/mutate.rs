//! Introduces a typo into a signature, of the kind that a person or a macro makes.

use fastrand::Rng;

use crate::signature::keyword::Keyword;
use crate::signature::scan::word_length;

/// Splits text into words and the single characters between them.
pub(super) fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while !text.is_empty() {
        let (token, rest) =
            text.split_at(text.ceil_char_boundary(word_length(text.as_bytes()).max(1)));
        tokens.push(token);
        text = rest;
    }
    tokens
}

pub(super) fn mutate(text: &str, rng: &mut Rng) -> String {
    const COMMON: [&str; 16] =
        [",", ",", "(", ")", ")", "=", "|", " ", "+", "-", "0", "b0", "t1", "s0", "xx", "\t"];
    const STRAY: [&str; 12] =
        [";", "/*", "'", "\"", "\\", "?", "%s", "\0", "\x01", "\r", "\u{e9}", "\u{a0}"];
    let mut tokens = tokens(text);
    if tokens.is_empty() {
        return rng.choice(COMMON).unwrap_or_default().into();
    }
    let at = rng.u32(..tokens.len() as u32) as usize;
    let other = rng.u32(..tokens.len() as u32) as usize;
    let recased = if rng.bool() { tokens[at].to_uppercase() } else { tokens[at].to_lowercase() };
    let keyword =
        rng.choice(Keyword::all().map(|(name, _)| name).collect::<Vec<_>>()).unwrap_or_default();
    match rng.u8(..16) {
        0..=2 => {
            tokens.remove(at);
        }
        3..=5 => tokens.insert(at, rng.choice(COMMON).unwrap_or_default()),
        6 => tokens.insert(at + 1, rng.choice(STRAY).unwrap_or_default()),
        7 => tokens.swap(at, other),
        8 | 9 => tokens[at] = &recased,
        10 | 11 => tokens[at] = keyword,
        12 => tokens[at] = tokens[other],
        13 => {
            return text[..text.floor_char_boundary(rng.u32(..text.len() as u32) as usize)].into();
        }
        _ => {
            // Repeats from one comma to the next, which duplicates an argument or an element.
            let is_comma = |token: &&str| *token == ",";
            let start = tokens[..at].iter().rposition(is_comma).unwrap_or(0);
            let end = tokens[at..].iter().position(is_comma).map_or(tokens.len(), |it| at + it);
            tokens.splice(end..end, tokens[start..end].to_vec());
        }
    }
    tokens.concat()
}
