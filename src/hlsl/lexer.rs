//! Splits a file into preprocessing tokens, once, however often it is included.
//!
//! Nothing here is an error: a stray quote or byte becomes a token that no later step wants.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::sources::Place;
use crate::support::limits;

/// The spelling of a token, without its line continuations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(u32);

impl Symbol {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Default)]
pub struct Symbols {
    spellings: Vec<Rc<str>>,
    known: HashMap<Rc<str>, Symbol>,
}

impl Symbols {
    pub fn intern(&mut self, spelling: &str) -> Symbol {
        self.known.get(spelling).copied().unwrap_or_else(|| {
            let (symbol, spelling) =
                (Symbol(self.spellings.len() as u32), Rc::<str>::from(spelling));
            self.spellings.push(Rc::clone(&spelling));
            self.known.insert(spelling, symbol);
            symbol
        })
    }

    pub fn text(&self, token: &Token) -> &str {
        &self.spellings[token.symbol.index()]
    }

    pub fn is(&self, token: Option<&Token>, spelling: &str) -> bool {
        token.is_some_and(|token| self.text(token) == spelling)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Name,
    Number,
    /// With its prefix and quotes.
    String,
    Character,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub symbol: Symbol,
    /// Where it was written.
    pub place: Place,
    /// Where it was used: the name of the outermost macro that it came from, or its own place.
    pub site: Place,
    /// For the result of `#` or `##`, which list of places its bytes have.
    pub made: Option<u32>,
    pub after_space: bool,
    /// A line continuation is inside it, or touches its start.
    pub is_continued: bool,
    /// It named a macro inside that macro's own expansion, and so is never expanded.
    pub is_frozen: bool,
}

/// One directive without its `#`, or the text between two.
pub struct Chunk {
    pub tokens: Range<usize>,
    pub is_directive: bool,
    /// The offset of the line after it.
    pub end: u32,
}

#[derive(Default)]
pub struct Lexed {
    pub tokens: Vec<Token>,
    pub chunks: Vec<Chunk>,
}

/// The first offset from `at` on that is not in a line continuation. Both compilers allow blanks
/// between the backslash and the line's end.
pub fn skip_continuations(bytes: &[u8], mut at: usize) -> usize {
    while bytes.get(at) == Some(&b'\\') {
        let blanks = bytes[at + 1..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        match bytes[at + 1 + blanks..] {
            [b'\r', b'\n', ..] => at += blanks + 3,
            [b'\r' | b'\n', ..] => at += blanks + 2,
            _ => break,
        }
    }
    at
}

pub fn lex(text: &str, file: u32, symbols: &mut Symbols) -> Lexed {
    let (joined, joins) = join_lines(text);
    // Each join is an offset in `joined`, with the same point's offset in `text`.
    let joins_up_to = |at: usize| joins.partition_point(|(joined, _)| *joined <= at);
    let written = |at: usize| {
        joins[..joins_up_to(at)].last().map_or(at, |(joined, written)| written + (at - joined))
            as u32
    };

    let mut lexed = Lexed::default();
    let (mut at, mut chunk_start) = (0, 0);
    let (mut starts_line, mut after_space, mut in_directive) = (true, false, false);
    let mut close = |lexed: &mut Lexed, is_directive, end| {
        let tokens = std::mem::replace(&mut chunk_start, lexed.tokens.len())..lexed.tokens.len();
        lexed.chunks.extend((!tokens.is_empty()).then_some(Chunk { tokens, is_directive, end }));
    };
    // One token past the limit is enough for the file to be refused.
    while at < joined.len() && lexed.tokens.len() <= limits::SHADER_TOKENS.max {
        let rest = &joined[at..];
        let blank = match rest.as_bytes() {
            [b'\r', b'\n', ..] => 1,
            [b'\n' | b'\r', ..] => {
                if std::mem::take(&mut in_directive) {
                    close(&mut lexed, true, written(at) + 1);
                }
                starts_line = true;
                1
            }
            [b' ' | b'\t' | 0x0b | 0x0c | 0x1a | 0, ..] => 1,
            [b'/', b'/', ..] => rest.find(['\n', '\r']).unwrap_or(rest.len()),
            [b'/', b'*', ..] => rest[2..].find("*/").map_or(rest.len(), |end| end + 4),
            [b'#', ..] if starts_line => {
                close(&mut lexed, false, written(at));
                (in_directive, starts_line) = (true, false);
                1
            }
            _ => 0,
        };
        if blank > 0 {
            (at, after_space) = (at + blank, true);
            continue;
        }
        let (kind, length) = measure(rest);
        let place = Place { file, offset: written(at) };
        let is_continued =
            joins_up_to(at + length - 1) > joins.partition_point(|(joined, _)| *joined < at);
        let symbol = symbols.intern(&rest[..length]);
        lexed.tokens.push(Token {
            kind,
            symbol,
            place,
            site: place,
            made: None,
            after_space,
            is_continued,
            is_frozen: false,
        });
        (at, after_space, starts_line) = (at + length, false, false);
    }
    close(&mut lexed, in_directive, text.len() as u32);
    lexed
}

fn join_lines(text: &str) -> (String, Vec<(usize, usize)>) {
    let (mut joined, mut joins, mut copied) = (String::with_capacity(text.len()), Vec::new(), 0);
    for (at, _) in text.match_indices('\\') {
        let after = if at < copied { at } else { skip_continuations(text.as_bytes(), at) };
        // A backslash may also dangle at the very end of the file.
        if after > at || (at >= copied && at + 1 == text.len()) {
            joined.push_str(&text[copied..at]);
            copied = after.max(at + 1);
            joins.push((joined.len(), copied));
        }
    }
    (joined + &text[copied..], joins)
}

/// The kind and the length of the token that starts `text`, which is not empty.
pub fn measure(text: &str) -> (Kind, usize) {
    const OPERATORS: [&str; 12] =
        ["...", "##", "::", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "->"];
    const ASSIGNMENTS: [&str; 12] =
        ["<<=", ">>=", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="];
    let in_name = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | 0x80..);
    let bytes = text.as_bytes();
    match bytes {
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => {
            let goes_on = |pair: &[u8]| {
                in_name(&pair[1])
                    || matches!(pair, [_, b'.'] | [b'e' | b'E' | b'p' | b'P', b'+' | b'-'])
            };
            (Kind::Number, 1 + bytes.windows(2).take_while(|pair| goes_on(pair)).count())
        }
        [b'"' | b'\'', ..] => quoted(bytes, 0),
        [first, ..] if in_name(first) => {
            let length = bytes.iter().take_while(|byte| in_name(byte)).count();
            match (&text[..length], bytes.get(length)) {
                ("L" | "u" | "U" | "u8", Some(b'"')) => quoted(bytes, length),
                ("R" | "LR" | "uR" | "UR" | "u8R", Some(b'"')) => {
                    raw_string(text, length).unwrap_or((Kind::Name, length))
                }
                _ => (Kind::Name, length),
            }
        }
        _ => (
            Kind::Other,
            ASSIGNMENTS
                .iter()
                .chain(&OPERATORS)
                .find(|it| text.starts_with(**it))
                .map_or(1, |it| it.len()),
        ),
    }
}

/// A quote that is never closed takes the rest of its line.
fn quoted(bytes: &[u8], open: usize) -> (Kind, usize) {
    let mut at = open + 1;
    loop {
        match bytes[at..] {
            [] | [b'\n' | b'\r', ..] => return (Kind::Other, at),
            [b'\\', b'"' | b'\'' | b'\\', ..] => at += 2,
            [b'"', ..] if bytes[open] == b'"' => return (Kind::String, at + 1),
            [b'\'', ..] if bytes[open] == b'\'' => return (Kind::Character, at + 1),
            _ => at += 1,
        }
    }
}

fn raw_string(text: &str, open: usize) -> Option<(Kind, usize)> {
    const LONGEST_DELIMITER: usize = 16;
    let body = &text[open + 1..];
    let delimiter =
        &body[..body.bytes().take(LONGEST_DELIMITER + 1).position(|byte| byte == b'(')?];
    let closing = format!("){delimiter}\"");
    Some(match body[delimiter.len()..].find(&closing) {
        Some(end) => (Kind::String, open + 1 + delimiter.len() + end + closing.len()),
        None => (Kind::Other, text.len()),
    })
}
