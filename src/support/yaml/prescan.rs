//! Checks the limits on nesting and on aliases, before `serde_yaml` gets the text.
//!
//! `serde_yaml` checks its own limits only once it has read a whole document, which takes time
//! quadratic in the nesting of brackets. A count of brackets would not do: those in a string nest
//! nothing, and a signature may have any number. So this knows where strings end, and no more.

use crate::support::limits::{self, Limit};

const LINE_BREAKS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

pub fn check_limits(text: &str) -> Result<(), Limit> {
    let mut scanner = Scanner::default();
    for line in text.split(LINE_BREAKS) {
        scanner.line(line.as_bytes())?;
    }
    limits::YAML_ALIASES.check(scanner.aliases.saturating_mul(text.len()))
}

#[derive(Default)]
struct Scanner {
    /// The column of each open map or list that has no brackets.
    indents: Vec<usize>,
    brackets: usize,
    aliases: usize,
    inside: Inside,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Inside {
    #[default]
    Nothing,
    Quotes(u8),
    /// A string without quotes, including one after `|` or `>`.
    Plain,
}

impl Scanner {
    fn line(&mut self, line: &[u8]) -> Result<(), Limit> {
        if line.starts_with(b"---") && is_blank(line, 3) {
            *self = Self { aliases: self.aliases, ..Self::default() };
            return self.tokens(&line[3..]);
        }
        if self.inside == Inside::Plain && self.brackets == 0 {
            // The string takes in every line that is indented more than its key.
            let indent = line.len() - line.trim_ascii_start().len();
            if indent == line.len() || self.indents.last().is_none_or(|key| indent > *key) {
                return Ok(());
            }
            self.inside = Inside::Nothing;
        }
        // `serde_yaml` takes a byte order mark at the start of any line for a space.
        match line.strip_prefix("\u{feff}".as_bytes()) {
            Some(rest) if self.inside == Inside::Nothing => self.tokens(&[b" ", rest].concat()),
            _ => self.tokens(line),
        }
    }

    fn tokens(&mut self, line: &[u8]) -> Result<(), Limit> {
        // Where the text starts that a colon would make a key.
        let mut key = None;
        let mut at = 0;
        while at < line.len() {
            let in_brackets = self.brackets > 0;
            match (self.inside, line[at]) {
                (Inside::Quotes(b'"'), b'\\') => at += 1,
                (Inside::Quotes(quote), byte) if byte == quote => self.inside = Inside::Nothing,
                (Inside::Quotes(_), _) | (_, b' ' | b'\t') => {}
                (Inside::Plain, b'#') if at > 0 && !is_blank(line, at - 1) => {}
                (_, b'#') => break,
                (_, b'[' | b'{') if in_brackets || self.inside == Inside::Nothing => {
                    key.get_or_insert(at);
                    self.brackets += 1;
                    self.inside = Inside::Nothing;
                }
                (_, b']' | b'}') if in_brackets => {
                    self.brackets -= 1;
                    self.inside = Inside::Nothing;
                }
                (_, b',') | (Inside::Nothing, b':' | b'?') if in_brackets => {
                    self.inside = Inside::Nothing;
                }
                (_, b':') | (Inside::Nothing, b'-' | b'?') if is_blank(line, at + 1) => {
                    self.inside = Inside::Nothing;
                    if !in_brackets {
                        self.indent(key.take().unwrap_or(at));
                    }
                }
                (Inside::Plain, _) => {}
                (Inside::Nothing, _) => {
                    key.get_or_insert(at);
                    at += self.start_value(&line[at..]) - 1;
                }
            }
            limits::YAML_NESTING.check(self.indents.len() + self.brackets)?;
            at += 1;
        }
        Ok(())
    }

    /// Returns how many bytes it has read: an anchor, an alias, a tag or the start of a string.
    fn start_value(&mut self, text: &[u8]) -> usize {
        let rest = text[1..].iter();
        match text[0] {
            sign @ (b'&' | b'*') => {
                self.aliases += usize::from(sign == b'*');
                1 + rest.take_while(|it| it.is_ascii_alphanumeric() || b"_-".contains(it)).count()
            }
            b'!' if text.starts_with(b"!<") => {
                text.iter().position(|it| *it == b'>').map_or(text.len(), |end| end + 1)
            }
            b'!' => 1 + rest.take_while(|it| !b" \t,".contains(it)).count(),
            b'|' | b'>' => {
                self.inside = Inside::Plain;
                text.len()
            }
            quote @ (b'"' | b'\'') => {
                self.inside = Inside::Quotes(quote);
                1
            }
            _ => {
                self.inside = Inside::Plain;
                1
            }
        }
    }

    /// A key or an item starts at `column`.
    fn indent(&mut self, column: usize) {
        while self.indents.pop_if(|open| *open >= column).is_some() {}
        self.indents.push(column);
    }
}

/// The end of a line counts as blank.
fn is_blank(line: &[u8], at: usize) -> bool {
    matches!(line.get(at), None | Some(b' ' | b'\t'))
}
