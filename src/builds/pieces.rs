//! Abridges a long value with a mark in place of most of it.
//!
//! A build may extend one variable on every line, as in `F="$F -DA"`. To copy the whole value each
//! time would cost the square of the number of lines, so the assignment copies it abridged.

use std::collections::HashSet;

use regex::{Regex, regex};

use super::unknown;

/// How much stays in view. It shows whether the value is empty, or starts with a compiler.
const START: usize = 512;

/// A mark is an unknown, so a compile that it reached would be refused. This starts its spelling.
const MARK: char = '\x01';

/// The language of the assignment, which decides what a mark may hide.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Syntax {
    Sh,
    #[default]
    Cmd,
    MsBuild,
}

impl Syntax {
    /// It starts with a letter, a digit or a separator. That stays in view, so that the mark is
    /// inside no unknown and ends no flag.
    fn hideable(self) -> &'static Regex {
        match self {
            // sh does not parse a value again.
            Self::Sh => regex!(r"(?s)[[:alnum:] \x00,;].+"),
            // Nothing that changes how cmd splits the line, or that `call` expands again.
            Self::Cmd => regex!(r#"[[:alnum:] ,;](?:[^"&|<>^)%]|"[^"&|<>^)%]*")+"#),
            // No `%(...)` or `@(...)`, which is expanded later.
            Self::MsBuild => regex!(r"[[:alnum:] ,;](?:[%@]?[^%@()]|\([^%@()]*\))+"),
        }
    }
}

/// Whether an array's elements, which NULs separate, include an empty one or one with a space.
pub fn has_gaps(elements: &str) -> bool {
    regex!(r"\s|\x00\x00|\x00$|^$").is_match(&unknown::reveal(elements))
}

pub fn is_abridged(text: &str) -> bool {
    unknown::is_in(text) && unknown::all_in(text).any(|it| it.starts_with(MARK))
}

/// The text that each mark stands for, which may hold earlier marks.
#[derive(Default)]
pub struct Pieces(Vec<String>);

impl Pieces {
    pub fn abridge(&mut self, text: &mut String, syntax: Syntax) {
        if text.len() < 2 * START {
            return;
        }
        let start = text.ceil_char_boundary(START);
        let longest = syntax.hideable().find_iter(&text[start..]).max_by_key(|it| it.len());
        if let Some(found) = longest.filter(|it| it.len() > START / 2) {
            let hidden = start + found.start() + 1..start + found.end();
            // The mark's own spelling gets a gap, so that `has_gaps` sees through it.
            let gap = if syntax == Syntax::Sh && has_gaps(found.as_str()) { " " } else { "" };
            let mark = unknown::placeholder(&format!("{MARK}{}{gap}", self.0.len()));
            self.0.push(text[hidden.clone()].into());
            text.replace_range(hidden, &mark);
        }
    }

    pub fn restore(&self, text: String) -> String {
        if !unknown::is_in(&text) || self.0.is_empty() {
            return text;
        }
        // A value has each piece only once, so text that merely looks like a mark cannot loop.
        let (mut whole, mut seen) = (String::new(), HashSet::new());
        let mut pending = Vec::from_iter(unknown::split(&text).rev());
        while let Some((plain, unknown)) = pending.pop() {
            whole += plain;
            let index =
                unknown::reveal(unknown).strip_prefix(MARK).and_then(|it| it.trim().parse().ok());
            match index.filter(|it| seen.insert(*it)).and_then(|it: usize| self.0.get(it)) {
                Some(piece) => pending.extend(unknown::split(piece).rev()),
                None => whole += unknown,
            }
        }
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
            let added = format!(" \"é {number}\"{}", unknown::placeholder("$X"));
            pieces.abridge(&mut short, Syntax::Cmd);
            for text in [&mut short, &mut whole] {
                text.insert_str(if number % 3 == 0 { 0 } else { text.len() }, &added);
            }
        }
        assert!(short.len() < 3 * START);
        assert_eq!(pieces.restore(short), whole);
    }
}
