//! Splits a file into preprocessing tokens, and those into directives and runs of text.
//!
//! A stray quote or byte is not an error here: it becomes a token that no later step accepts.

use std::ops::Range;

use super::splice::{self, OffsetMap, Spliced};
use super::symbol::Symbols;
use super::token::{SourceOffset, Token, TokenKind};
use crate::support::limits;

/// One directive without its `#`, or the text between two directives.
pub struct Chunk {
    pub tokens: Range<usize>,
    pub is_directive: bool,
    /// The start of the line after it.
    pub end: SourceOffset,
}

pub struct Lexed {
    pub tokens: Vec<Token>,
    pub chunks: Vec<Chunk>,
    pub offsets: OffsetMap,
    pub unterminated_comment: Option<SourceOffset>,
}

/// `start` is the offset of the text's first byte.
pub fn lex(text: &str, start: SourceOffset, has_trigraphs: bool, symbols: &mut Symbols) -> Lexed {
    let Spliced { text: spliced, offsets } = splice::splice(text, has_trigraphs);
    let place_of = |offset| start.plus(offsets.written(offset));
    let mut tokens = Vec::new();
    let mut chunks = Vec::<Chunk>::new();
    let mut close_chunk = |token_count, is_directive, end| {
        let tokens = chunks.last().map_or(0, |chunk| chunk.tokens.end)..token_count;
        if !tokens.is_empty() {
            chunks.push(Chunk { tokens, is_directive, end });
        }
    };
    let mut at = 0;
    let mut unterminated_comment = None;
    let mut starts_line = true;
    let mut after_space = false;
    let mut in_directive = false;
    // One token past the limit is enough for the file to be refused.
    while at < spliced.len() && tokens.len() <= limits::SHADER_TOKENS.max {
        let rest = &spliced[at..];
        // How many bytes here make no token: spaces, a comment, or the `#` of a directive.
        let blank = match rest.as_bytes() {
            [b' ' | b'\t' | 0x0b | 0x0c | 0x1a | 0, ..] | [b'\r', b'\n', ..] => 1,
            [b'\n' | b'\r', ..] => {
                if std::mem::take(&mut in_directive) {
                    close_chunk(tokens.len(), true, place_of(at).plus(1));
                }
                starts_line = true;
                1
            }
            [b'/', b'/', ..] => {
                rest.bytes().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count()
            }
            [b'/', b'*', ..] => rest[2..].find("*/").map(|end| end + 4).unwrap_or_else(|| {
                unterminated_comment = Some(place_of(at));
                rest.len()
            }),
            [b'#', ..] if starts_line => {
                close_chunk(tokens.len(), false, place_of(at));
                in_directive = true;
                starts_line = false;
                1
            }
            [0x80..=0xff, ..] => {
                rest.chars().next().filter(is_unicode_space).map_or(0, char::len_utf8)
            }
            _ => 0,
        };
        if blank > 0 {
            at += blank;
            after_space = true;
            continue;
        }
        let (kind, length) = measure(rest);
        let place = place_of(at);
        tokens.push(Token {
            kind,
            symbol: symbols.intern(&rest[..length]),
            place,
            site: place,
            caret: place,
            generated: None,
            after_space,
            is_continued: offsets.has_continuation(at..at + length),
            is_frozen: false,
        });
        at += length;
        after_space = false;
        starts_line = false;
    }
    close_chunk(tokens.len(), in_directive, start.plus(text.len()));
    tokens.shrink_to_fit();
    Lexed { tokens, chunks, offsets, unterminated_comment }
}

/// Both compilers take these for spaces, with a warning. U+180E was one until Unicode 6.3.
fn is_unicode_space(character: &char) -> bool {
    !character.is_ascii() && (character.is_whitespace() || *character == '\u{180e}')
}

/// The kind and the length of the token that starts `text`, which is not empty.
pub fn measure(text: &str) -> (TokenKind, usize) {
    let bytes = text.as_bytes();
    let length = match bytes {
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => return number(bytes),
        [b'"' | b'\'', ..] => return quoted(bytes, 0),
        [b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'$' | 0x80..=0xff, ..] => {
            return name_or_literal(text);
        }
        [b'.', b'.', b'.', ..] | [b'<', b'<', b'=', ..] | [b'>', b'>', b'=', ..] => 3,
        [first @ (b'#' | b':' | b'<' | b'>' | b'&' | b'|' | b'+' | b'-'), second, ..]
            if first == second =>
        {
            2
        }
        [first, b'=', ..] if b"<>=!+-*/%&|^".contains(first) => 2,
        [b'-', b'>', ..] => 2,
        _ => 1,
    };
    (TokenKind::Other, length)
}

fn number(bytes: &[u8]) -> (TokenKind, usize) {
    let continues = |pair: &&[u8]| match pair {
        [_, b'.' | b'_'] | [b'e' | b'E' | b'p' | b'P', b'+' | b'-'] => true,
        _ => pair[1].is_ascii_alphanumeric(),
    };
    (TokenKind::Number, 1 + bytes.windows(2).take_while(continues).count())
}

fn name_or_literal(text: &str) -> (TokenKind, usize) {
    // Nearly every name is ASCII, which is scanned faster as bytes.
    let is_ascii_part = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let ascii_length = text.bytes().take_while(is_ascii_part).count();
    let ends_name = |character: char| match character {
        '_' | '$' => false,
        '\0'..='\x7f' => !character.is_ascii_alphanumeric(),
        _ => is_unicode_space(&character),
    };
    let length = text[ascii_length..].find(ends_name).map_or(text.len(), |end| ascii_length + end);
    match (text.as_bytes().get(length), &text[..length]) {
        (Some(b'"' | b'\''), "L" | "u" | "U" | "u8") => quoted(text.as_bytes(), length),
        (Some(b'"'), "R" | "LR" | "uR" | "UR" | "u8R") => {
            raw_string(text, length).unwrap_or((TokenKind::Name, length))
        }
        _ => (TokenKind::Name, length),
    }
}

/// A quote that is never closed takes the rest of its line.
fn quoted(bytes: &[u8], open: usize) -> (TokenKind, usize) {
    let mut at = open + 1;
    loop {
        match bytes[at..] {
            [] | [b'\n' | b'\r', ..] => return (TokenKind::Other, at),
            [b'\\', b'"' | b'\'' | b'\\', ..] => at += 2,
            [b'"', ..] if bytes[open] == b'"' => return (TokenKind::String, at + 1),
            [b'\'', ..] if bytes[open] == b'\'' => return (TokenKind::Character, at + 1),
            _ => at += 1,
        }
    }
}

fn raw_string(text: &str, open: usize) -> Option<(TokenKind, usize)> {
    const LONGEST_DELIMITER: usize = 16;
    let body = &text[open + 1..];
    let delimiter =
        &body[..body.bytes().take(LONGEST_DELIMITER + 1).position(|byte| byte == b'(')?];
    let closing = format!("){delimiter}\"");
    Some(match body[delimiter.len()..].find(&closing) {
        Some(end) => (TokenKind::String, open + 1 + delimiter.len() + end + closing.len()),
        None => (TokenKind::Other, text.len()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each chunk on a line, with `|` between tokens and `#` before a directive.
    fn chunks(text: &str) -> Vec<String> {
        let mut symbols = Symbols::fixed();
        let lexed = lex(text, SourceOffset(0), false, &mut symbols);
        let spell = |chunk: &Chunk| {
            let tokens = lexed.tokens[chunk.tokens.clone()].iter();
            let spellings: Vec<_> = tokens.map(|token| symbols.text(token)).collect();
            format!("{}{}", if chunk.is_directive { "#" } else { "" }, spellings.join("|"))
        };
        lexed.chunks.iter().map(spell).collect()
    }

    #[test]
    fn the_longest_token_is_taken() {
        assert_eq!(chunks("a<<=b->c+++d...e::f"), ["a|<<=|b|->|c|++|+|d|...|e|::|f"]);
        assert_eq!(chunks("1.5e+3f+.5-0x1p-2 1.x"), ["1.5e+3f|+|.5|-|0x1p-2|1.x"]);
        assert_eq!(chunks(r#"L"a\"" '\'' R"x(")x" R x"#), [r#"L"a\""|'\''|R"x(")x"|R|x"#]);
    }

    #[test]
    fn a_directive_runs_through_comments_and_continuations_to_the_end_of_its_line() {
        let text = "a # b\r\n /* c */ # def\\\nine X /* \n */ 1 // 2\rd";
        assert_eq!(chunks(text), ["a|#|b", "#define|X|1", "d"]);
    }

    #[test]
    fn unicode_spaces_separate_tokens_and_other_characters_do_not() {
        assert_eq!(chunks("a\u{a0}b\u{3000}caf\u{e9}"), ["a|b|caf\u{e9}"]);
    }

    #[test]
    fn an_unclosed_quote_takes_only_its_own_line() {
        assert_eq!(chunks("it's x\n#endif"), ["it|'s x", "#endif"]);
    }
}
