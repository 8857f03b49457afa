//! Where each element of a signature is in its text. The parsers keep no positions for valid text,
//! so this finds them afterwards, from the parentheses alone.

use super::keyword::Keyword;
use crate::Span;

/// A part of a signature, by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// A root parameter.
    Parameter(usize),
    /// A range in a descriptor table.
    Range {
        /// The index of the table among the parameters.
        parameter: usize,
        /// The index of the range in the table.
        slot: usize,
    },
    /// A static sampler.
    Sampler(usize),
}

/// Each span runs from a keyword through its `)`.
#[derive(Default)]
pub(crate) struct Outline {
    pub root_flags: Option<Span>,
    /// Each parameter's span, with the spans of the ranges inside it.
    parameters: Vec<(Span, Vec<Span>)>,
    samplers: Vec<Span>,
    /// Each offset at which the innermost element or clause changes, with where the new one starts.
    innermost: Vec<(usize, Option<usize>)>,
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let mut outline = Self::default();
        let mut open = Vec::new();
        let mut ranges = Vec::new();
        for (offset, parenthesis) in text.match_indices(['(', ')']) {
            if parenthesis == "(" {
                let before = text[..offset].trim_end();
                let start = before.trim_end_matches(|it: char| it.is_ascii_alphanumeric()).len();
                open.push(start);
                outline.innermost.push((start, Some(start)));
            } else if let Some(start) = open.pop() {
                let span = Span::new(start, offset + 1);
                outline.innermost.push((span.end, open.last().copied()));
                match Keyword::lex(text[span.range()].as_bytes()).0 {
                    _ if !open.is_empty() => ranges.push(span),
                    Some(Keyword::RootFlags) => outline.root_flags = Some(span),
                    Some(Keyword::StaticSampler) => outline.samplers.push(span),
                    _ => outline.parameters.push((span, std::mem::take(&mut ranges))),
                }
            }
        }
        outline
    }

    /// Indices match the decoded signature's only if the text is well formed.
    pub fn span(&self, site: Site) -> Option<Span> {
        match site {
            Site::Parameter(index) => Some(self.parameters.get(index)?.0),
            Site::Range { parameter, slot } => self.parameters.get(parameter)?.1.get(slot).copied(),
            Site::Sampler(index) => self.samplers.get(index).copied(),
        }
    }

    /// The start of the innermost element or clause that holds this byte, in any text.
    #[cfg(feature = "cli")]
    pub fn element_at(&self, offset: usize) -> Option<usize> {
        let passed = self.innermost.partition_point(|(start, _)| *start <= offset);
        let (_, element) = self.innermost[..passed].last()?;
        *element
    }
}
