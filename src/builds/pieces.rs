//! Abridges a long value to its start and a mark for the rest.
//!
//! A build may extend one variable on every line, as in `F="$F -DA"`. To copy the whole value each
//! time would cost the square of the number of lines, so the assignment copies it abridged.

use regex::regex;

use super::unknown;

/// How much stays in view. It shows whether the value is empty, or starts with a compiler.
const START: usize = 512;

/// The text that each mark stands for, which may hold earlier marks.
#[derive(Default)]
pub struct Pieces(Vec<String>);

impl Pieces {
    pub fn abridge(&mut self, text: &mut String) {
        // A cut after an ASCII letter or digit neither splits an unknown nor comes just before one.
        let last = text.bytes().skip(START).position(|byte| byte.is_ascii_alphanumeric());
        if let Some(end) = last.map(|it| START + it + 1).filter(|end| text.len() > end + START) {
            let rest = text.split_off(end);
            // The mark is an unknown, so a compile that it reached would be refused.
            *text += &unknown::placeholder(&format!("\x01{}", self.0.len()));
            self.0.push(rest);
        }
    }

    pub fn restore(&self, text: String) -> String {
        if !unknown::is_in(&text) || self.0.is_empty() {
            return text;
        }
        let mark = regex!("\u{f0001}([\u{f0030}-\u{f0039}]+)\u{f0000}");
        // Each text has at most one mark, and that of an earlier piece.
        let (mut whole, mut ends, mut rest, mut earlier) =
            (String::new(), Vec::new(), &*text, &*self.0);
        while let Some(found) = mark.captures(rest)
            && let Ok(index) = unknown::reveal(&found[1]).parse::<usize>()
            && let Some(piece) = earlier.get(index)
        {
            whole += &rest[..found.get_match().start()];
            ends.push(&rest[found.get_match().end()..]);
            (rest, earlier) = (piece, &earlier[..index]);
        }
        whole.extend([rest].into_iter().chain(ends.into_iter().rev()));
        whole
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_that_grows_at_both_ends_stays_short_and_is_restored() {
        let (mut pieces, mut short, mut whole) = (Pieces::default(), String::new(), String::new());
        for number in 0..2000 {
            let added = format!(" é{number}{}", unknown::placeholder("$X"));
            pieces.abridge(&mut short);
            for text in [&mut short, &mut whole] {
                text.insert_str(if number % 3 == 0 { 0 } else { text.len() }, &added);
            }
        }
        assert!(short.len() < 3 * START);
        assert_eq!(pieces.restore(short), whole);
    }
}
