//! One mistake, and whether a message quotes it rightly.

use std::fmt::Display;

use crate::Span;
use crate::diagnostics::{Fact, MistakeKind};
use crate::dxc::MAX_TOKEN_LENGTH;
use crate::harness::subjects::numbers_in;
use crate::signature::scan::word_length;

#[derive(Clone, Debug)]
pub struct Mistake {
    pub kind: MistakeKind,
    /// The rulings also let a compiler accept it.
    pub is_disputed: bool,
    /// The element or the range at fault. The end of the text counts as one more byte.
    pub element: Span,
    /// What a syntax error would quote.
    pub token: Span,
    /// The other element, in an overlap.
    pub partner: Option<Span>,
    /// A fact may have several values, such as `')'` and `','` for what is expected.
    pub facts: Vec<(Fact, String)>,
    /// What is wrong, where the kind's summary does not say enough.
    pub detail: Option<String>,
}

impl Mistake {
    pub(super) fn new(kind: MistakeKind, span: Span) -> Self {
        Self {
            kind,
            is_disputed: false,
            element: span,
            token: span,
            partner: None,
            facts: Vec::new(),
            detail: None,
        }
    }

    pub(super) fn with(mut self, fact: Fact, value: impl Display) -> Self {
        self.facts.push((fact, value.to_string()));
        self
    }

    pub(super) fn with_all(self, fact: Fact, values: &[impl Display]) -> Self {
        values.iter().fold(self, |mistake, value| mistake.with(fact, value))
    }

    pub(super) fn disputed_if(self, is_disputed: bool) -> Self {
        Self { is_disputed, ..self }
    }

    /// Whether `quoted` is right for that fact. `text` is the signature.
    pub fn has(&self, fact: Fact, quoted: &str, text: &str) -> bool {
        if fact == Fact::Token {
            return self.is_token(quoted, text.as_bytes());
        }
        if fact == Fact::Number {
            let element = text.get(self.element.start..self.element.end.min(text.len()));
            let mut texts = self.facts.iter().map(|(_, value)| value.as_str()).chain(element);
            return texts
                .any(|text| numbers_in(text).any(|number| fact.is_quoted_as(number, quoted)));
        }
        self.facts.iter().any(|(own, value)| *own == fact && fact.is_quoted_as(value, quoted))
    }

    /// A word must be quoted whole. Compilers differ on where anything else starts and ends: in
    /// `0x10`, DXC finds a number and then the unexpected word `x10`.
    fn is_token(&self, quoted: &str, text: &[u8]) -> bool {
        // A long token is cut short, perhaps inside a character.
        let is_cut = quoted.len() >= MAX_TOKEN_LENGTH;
        let quoted = if is_cut { quoted.trim_end_matches('\u{fffd}') } else { quoted }.as_bytes();
        let from = |offset: usize| text.get(offset..).unwrap_or_default();
        let rest = from(self.token.start);
        let is_word = rest.first().is_some_and(|byte| byte.is_ascii_alphabetic() || *byte == b'_');
        if is_word && self.kind != MistakeKind::MalformedNumber && !is_cut {
            return quoted == &rest[..word_length(rest)];
        }
        self.token.range().map(from).any(|rest| match quoted {
            // To C, a NUL is the end of the text too.
            [] => matches!(rest, [] | [0, ..]),
            _ => rest.starts_with(quoted),
        })
    }
}
