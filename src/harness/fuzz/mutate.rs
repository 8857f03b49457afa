//! Small slips in a signature's text, as a person or a macro makes them.

use fastrand::Rng;

use crate::signature::keyword::Keyword;
use crate::signature::scan::word_length;

/// Words, and single characters between them.
pub(super) fn pieces(mut text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    while !text.is_empty() {
        let (piece, rest) =
            text.split_at(text.ceil_char_boundary(word_length(text.as_bytes()).max(1)));
        pieces.push(piece);
        text = rest;
    }
    pieces
}

pub(super) fn mutate(text: &str, rng: &mut Rng) -> String {
    const COMMON: [&str; 16] =
        [",", ",", "(", ")", ")", "=", "|", " ", "+", "-", "0", "b0", "t1", "s0", "xx", "\t"];
    const STRAY: [&str; 12] =
        [";", "/*", "'", "\"", "\\", "?", "%s", "\0", "\x01", "\r", "\u{e9}", "\u{a0}"];
    let mut pieces = pieces(text);
    if pieces.is_empty() {
        return rng.choice(COMMON).unwrap_or_default().into();
    }
    let [at, other] = [(); 2].map(|()| rng.u32(..pieces.len() as u32) as usize);
    let recased = if rng.bool() { pieces[at].to_uppercase() } else { pieces[at].to_lowercase() };
    let keyword =
        rng.choice(Keyword::all().map(|(name, _)| name).collect::<Vec<_>>()).unwrap_or_default();
    match rng.u8(..16) {
        0..=2 => drop(pieces.remove(at)),
        3..=5 => pieces.insert(at, rng.choice(COMMON).unwrap_or_default()),
        6 => pieces.insert(at + 1, rng.choice(STRAY).unwrap_or_default()),
        7 => pieces.swap(at, other),
        8 | 9 => pieces[at] = &recased,
        10 | 11 => pieces[at] = keyword,
        12 => pieces[at] = pieces[other],
        13 => {
            return text[..text.floor_char_boundary(rng.u32(..text.len() as u32) as usize)].into();
        }
        _ => {
            // Repeats from one comma to the next, which doubles an argument or an element.
            let is_comma = |piece: &&str| *piece == ",";
            let start = pieces[..at].iter().rposition(is_comma).unwrap_or(0);
            let end = pieces[at..].iter().position(is_comma).map_or(pieces.len(), |it| at + it);
            pieces.splice(end..end, pieces[start..end].to_vec());
        }
    }
    pieces.concat()
}
