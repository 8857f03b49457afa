//! Where each element of a signature is in its text. The parsers keep no places for valid text.

use crate::Span;
use crate::bindings::EntryKind;
use crate::hlsl::host::Text;
use crate::hlsl::source::Location;

pub struct Outline<'a> {
    text: &'a Text,
    flags: Option<Span>,
    /// Each with the ranges inside it.
    parameters: Vec<(Span, Vec<Span>)>,
    static_samplers: Vec<Span>,
}

impl<'a> Outline<'a> {
    /// DXC has accepted the text, so every `(` follows a keyword and has its `)`.
    pub fn of(text: &'a Text) -> Self {
        let mut outline =
            Self { text, flags: None, parameters: Vec::new(), static_samplers: Vec::new() };
        let (mut starts, mut ranges) = (Vec::new(), Vec::new());
        for (offset, bracket) in text.value.match_indices(['(', ')']) {
            if bracket == "(" {
                let before = text.value[..offset].trim_end();
                starts.push(before.trim_end_matches(|it: char| it.is_ascii_alphanumeric()).len());
            } else if let Some(start) = starts.pop() {
                let span = Span::new(start, offset + 1);
                if starts.is_empty() {
                    outline.add(span, std::mem::take(&mut ranges));
                } else {
                    ranges.push(span);
                }
            }
        }
        outline
    }

    fn add(&mut self, element: Span, ranges: Vec<Span>) {
        let keyword = self.text.value[element.range()].split('(').next().unwrap_or_default();
        match keyword.trim_end().to_ascii_lowercase().as_str() {
            "rootflags" => self.flags = Some(element),
            "staticsampler" => self.static_samplers.push(element),
            _ => self.parameters.push((element, ranges)),
        }
    }

    fn span(&self, kind: EntryKind) -> Option<Span> {
        match kind {
            EntryKind::Constants(index) | EntryKind::Descriptor(index) => {
                Some(self.parameters.get(index)?.0)
            }
            EntryKind::Range { parameter, range } => {
                self.parameters.get(parameter)?.1.get(range).copied()
            }
            EntryKind::StaticSampler(index) => self.static_samplers.get(index).copied(),
        }
    }

    pub fn start(&self) -> Location {
        self.text.start()
    }

    pub fn location(&self, kind: EntryKind) -> Option<Location> {
        Some(self.text.locate(self.span(kind)?))
    }

    /// The entry as its author wrote it.
    pub fn written(&self, kind: EntryKind) -> Option<&'a str> {
        Some(&self.text.value[self.span(kind)?.range()])
    }

    pub fn flags(&self) -> Option<Location> {
        Some(self.text.locate(self.flags?))
    }

    pub fn written_flags(&self) -> Option<&'a str> {
        Some(&self.text.value[self.flags?.range()])
    }
}
