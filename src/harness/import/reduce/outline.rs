//! Splits text that has no comments into directives and declarations, without expanding macros.

use std::ops::Range;

use regex::{Match, regex};

/// A token, a directive, or a pair of brackets with all that is between them.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub start: usize,
    pub text: &'a str,
}

impl Part<'_> {
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// What is between its brackets.
    pub fn inside(&self) -> Range<usize> {
        self.start + 1..self.range().end - 1
    }

    pub fn opens_with(&self, bracket: char) -> bool {
        self.text.starts_with(bracket)
    }

    pub fn is_word(&self) -> bool {
        self.text.starts_with(|first: char| first.is_alphabetic() || first == '_')
    }
}

fn tokens(text: &str) -> impl Iterator<Item = Match<'_>> {
    regex!(r#"(?m)^[ \t]*#(?:\\[ \t]*\n|.)*|"(?:\\(?s:.)|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|\w+|::|\S"#)
        .find_iter(text)
}

fn is_directive(token: &Match<'_>) -> bool {
    token.as_str().trim_start().starts_with('#')
}

pub fn directives(text: &str) -> impl Iterator<Item = Part<'_>> {
    tokens(text)
        .filter(is_directive)
        .map(|found| Part { start: found.start(), text: found.as_str() })
}

/// The parts of each declaration in `range`, without directives. `None` if the brackets do not
/// balance, as when each branch of an `#if` opens the same function.
pub fn declarations(text: &str, range: Range<usize>) -> Option<Vec<Vec<Part<'_>>>> {
    let parts = parts(text, range)?;
    let goes_on = |last: &Part<'_>, next: &Part<'_>| {
        last.text != ";" && (!last.opens_with('{') || [";", ","].contains(&next.text))
    };
    Some(parts.chunk_by(goes_on).map(<[_]>::to_vec).collect())
}

fn parts(text: &str, range: Range<usize>) -> Option<Vec<Part<'_>>> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut depth = 0_usize;
    for token in tokens(&text[range.clone()]).filter(|token| !is_directive(token)) {
        if depth == 0 {
            start = range.start + token.start();
        }
        match token.as_str() {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.checked_sub(1)?,
            _ => {}
        }
        if depth == 0 {
            parts.push(Part { start, text: &text[start..range.start + token.end()] });
        }
    }
    (depth == 0).then_some(parts)
}
