//! Reads a signature's elements by the grammar. After a mistake it skips to the next comma of the
//! same list, so one element never hides another.

use std::mem::{replace, take};

use regex::regex;

use super::entry::{Entry, EntryKind, Range, Shape};
use super::mistake::Mistake;
use super::review::{Pitfall, Review};
use super::tokens::{Token, TokenKind, token_at};
use crate::diagnostics::MistakeKind::{self, *};
use crate::diagnostics::{Fact, Phase};
use crate::divergence::Cause;
use crate::signature::keyword::{Field, FieldSet, Keyword};
use crate::signature::{DescriptorFlags, RangeKind, Site, StaticSampler, Visibility};
use crate::{Request, Span};

pub struct Reader<'a> {
    pub request: &'a Request,
    pub next: Token<'a>,
    /// The end of the last token that was taken.
    taken: usize,
    pub review: Review,
    /// The mistakes in the element being read, whose end is not known yet.
    unplaced: Vec<Mistake>,
    entries: Vec<Entry>,
    parameters: usize,
    samplers: usize,
    /// The offset of the first `RootFlags` in the text, even in a part that is skipped.
    first_root_flags: Option<usize>,
}

/// How many keywords in one damaged element are tried as places where a parser might resume.
const MAX_RECOVERIES: usize = 256;

/// The syntax errors, and the entries for the semantic checks.
pub fn read(request: &Request) -> (Review, Vec<Entry>) {
    let text = &request.source;
    let mut reader = Reader {
        request,
        next: token_at(text, 0),
        taken: 0,
        review: Review::new(request.clone()),
        unplaced: Vec::new(),
        entries: Vec::new(),
        parameters: 0,
        samplers: 0,
        first_root_flags: text.to_ascii_lowercase().find("rootflags"),
    };
    let damaged = reader.elements_before(text.len());
    let entries = take(&mut reader.entries);
    reader.review.after_recovery = reader.mistakes_after_recovery(&damaged);
    for (offset, byte) in text.match_indices(['\t', '\n', '\x0b', '\x0c', '\r', '\0']) {
        let cause = if byte == "\0" { Cause::NulEndsText } else { Cause::ControlSpace };
        reader.pitfall(cause.name(), Span::new(offset, offset + 1), " ");
    }
    reader.review.pitfalls.sort_by_key(|pitfall| pitfall.span);
    (reader.review, entries)
}

/// Where the keyword of an element starts, even inside a longer token, other than at the span's start.
fn keywords_in(text: &str, span: Span) -> impl Iterator<Item = usize> {
    let inside = text.get(span.start..span.end.min(text.len())).unwrap_or_default();
    let keywords =
        regex!(r"(?i-u)(RootFlags|RootConstants|DescriptorTable|StaticSampler|CBV|SRV|UAV)\b");
    let starts = keywords.find_iter(inside).map(move |keyword| span.start + keyword.start());
    starts.filter(move |start| *start > span.start)
}

impl<'a> Reader<'a> {
    pub fn take(&mut self) -> Token<'a> {
        self.taken = self.next.span.end;
        replace(&mut self.next, token_at(&self.request.source, self.taken))
    }

    pub fn eat(&mut self, punctuation: u8) -> bool {
        let is_next = self.next.is(punctuation);
        if is_next {
            self.take();
        }
        is_next
    }

    pub fn note(&mut self, mistake: Mistake) {
        self.unplaced.push(mistake);
    }

    pub fn pitfall(&mut self, ruling: &'static str, span: Span, repair: &str) {
        self.review.pitfalls.push(Pitfall { ruling, span, repair: repair.into() });
    }

    /// A mistake at the next token.
    pub fn here(&self, kind: MistakeKind) -> Mistake {
        Mistake::new(kind, self.next.span)
    }

    fn expect(&mut self, punctuation: u8, after: &str) -> bool {
        let is_there = self.eat(punctuation);
        if !is_there {
            let expected = format!("'{}'", char::from(punctuation));
            let mistake = self.here(MissingPunctuation).with(Fact::Expected, expected);
            self.note(mistake.with(Fact::After, after));
        }
        is_there
    }

    /// Skips the rest of an item, with any parentheses that it opens.
    fn skip_item(&mut self) {
        let mut depth = 0_usize;
        while self.next.kind != TokenKind::End && (depth > 0 || !self.next.is_separator()) {
            match self.take().kind {
                TokenKind::Punctuation(b'(') => depth += 1,
                TokenKind::Punctuation(b')') => depth -= 1,
                _ => {}
            }
        }
    }

    /// Reads each damaged element again from every keyword inside it, as a parser that is
    /// recovering might. Returns the mistakes that this finds, and leaves those found earlier as
    /// they were.
    fn mistakes_after_recovery(&mut self, damaged: &[Span]) -> Vec<Mistake> {
        let text = &self.request.source;
        let earlier = take(&mut self.review.mistakes);
        for &span in damaged {
            for start in keywords_in(text, span).take(MAX_RECOVERIES) {
                self.next = token_at(text, start);
                self.elements_before(span.end);
            }
        }
        replace(&mut self.review.mistakes, earlier)
    }

    /// Runs `read` and returns the span of the tokens that it takes. Each mistake that it notes
    /// gets that span as its element.
    fn element(&mut self, read: impl FnOnce(&mut Self)) -> Span {
        let start = self.next.span.start;
        let first = self.unplaced.len();
        read(self);
        for mut mistake in self.unplaced.split_off(first) {
            mistake.element = Span::new(start, self.taken.max(mistake.token.end));
            self.review.mistakes.push(mistake);
        }
        Span::new(start, self.taken.max(start))
    }

    /// Reads the elements that start before `end`, and returns the spans of those with a syntax
    /// error.
    ///
    /// ```text
    /// signature = [element {"," element}]
    /// ```
    fn elements_before(&mut self, end: usize) -> Vec<Span> {
        let mut damaged = Vec::new();
        while self.next.kind != TokenKind::End && self.next.span.start < end {
            let before = self.review.mistakes.len();
            let mut span = self.element(Self::top_level_item);
            let comma = self.next.span;
            span.end = comma.end;
            let found = &self.review.mistakes[before..];
            if found.iter().any(|it| it.kind.phase() == Phase::Syntax) {
                damaged.push(span);
            }
            if self.eat(b',') && self.next.kind == TokenKind::End {
                let mistake = self.not_a_parameter(MissingItem, "RootSignature").disputed_if(true);
                let element = Span::new(comma.start, self.next.span.end);
                self.review.mistakes.push(Mistake { element, ..mistake });
            }
        }
        damaged
    }

    /// Reads up to the next comma at the top level.
    fn top_level_item(&mut self) {
        if self.next.is(b',') {
            return self.note(self.not_a_parameter(MissingItem, "RootSignature"));
        }
        let mut is_after_element = false;
        while !self.next.is(b',') && self.next.kind != TokenKind::End {
            if is_after_element {
                let expected = ["','", "end of stream"];
                self.note(self.here(MissingPunctuation).with_all(Fact::Expected, &expected));
            }
            is_after_element = self.top_level_element();
            if !is_after_element {
                self.element(|reader| {
                    reader.note(reader.not_a_parameter(UnknownElement, "RootSignature"));
                    reader.eat(b')');
                    reader.skip_item();
                });
            }
        }
    }

    /// Reads an element if the next token starts one, and returns whether it did.
    fn top_level_element(&mut self) -> bool {
        let TokenKind::Keyword(keyword) = self.next.kind else { return false };
        let parameter = Site::Parameter(self.parameters);
        match keyword {
            Keyword::RootFlags => {
                self.element(Self::root_flags);
            }
            Keyword::DescriptorTable => {
                self.element(Self::table);
                self.parameters += 1;
            }
            Keyword::RootConstants => {
                self.entry(parameter, EntryKind::Constants);
                self.parameters += 1;
            }
            Keyword::Resource(class) if class != RangeKind::Sampler => {
                let flags = DescriptorFlags::empty();
                self.entry(parameter, EntryKind::Descriptor { class, flags });
                self.parameters += 1;
            }
            Keyword::StaticSampler => {
                let kind = EntryKind::StaticSampler(StaticSampler::default());
                self.entry(Site::Sampler(self.samplers), kind);
                self.samplers += 1;
            }
            _ => return false,
        }
        true
    }

    /// ```text
    /// "RootFlags" "(" flags ")"
    /// ```
    fn root_flags(&mut self) {
        if self.first_root_flags < Some(self.next.span.start) {
            self.note(self.here(RepeatedRootFlags).with(Fact::Parameter, "RootFlags"));
        }
        self.take();
        if !self.expect(b'(', "RootFlags") {
            return self.skip_item();
        }
        self.root_flags_value();
        if !self.next.is(b')') {
            self.note(self.here(MissingPunctuation).with_all(Fact::Expected, &["')'", "'|'"]));
        }
        self.skip_item();
        while self.eat(b',') {
            self.skip_item();
        }
        self.eat(b')');
    }

    /// ```text
    /// "DescriptorTable" "(" item {"," item} ")"
    /// item = range | "visibility" "=" visibility
    /// ```
    fn table(&mut self) {
        let first = self.entries.len();
        let parameter = self.parameters;
        let mut visibility = Visibility::All;
        let mut given = FieldSet::default();
        self.list(Shape::Table, |reader| match reader.next.kind {
            TokenKind::Keyword(Keyword::Resource(class)) => {
                let site = Site::Range { parameter, slot: reader.entries.len() - first };
                reader.entry(site, EntryKind::Range(Range::new(class)));
                true
            }
            _ => {
                reader.parameter_name(Shape::Table, &mut given).is_some()
                    && reader.expect(b'=', Field::Visibility.name())
                    && reader.visibility(&mut visibility, Shape::Table)
            }
        });
        for range in &mut self.entries[first..] {
            range.visibility = visibility;
        }
    }

    /// ```text
    /// keyword "(" item {"," item} ")"
    /// item = register | name "=" value
    /// ```
    fn entry(&mut self, site: Site, kind: EntryKind) {
        let mut entry = Entry::new(site, kind);
        let shape = entry.shape();
        entry.span = self.element(|reader| {
            let mut given = FieldSet::default();
            let mut registers = 0;
            let has_list = reader.list(shape, |reader| match reader.next.kind {
                TokenKind::Register(class) => {
                    registers += 1;
                    reader.register(&mut entry, class, registers > 1);
                    true
                }
                _ => reader.parameter(&mut entry, &mut given),
            });
            if !has_list {
                return;
            }
            let missing = |name: &str| {
                shape
                    .name_in(Mistake::new(MissingParameter, Span::default()))
                    .with(Fact::Parameter, name)
            };
            if registers == 0 {
                reader.note(missing(&entry.register_name()));
            }
            let count = Field::Num32BitConstants;
            if shape.has(count) && !given.contains(count) {
                reader.note(missing(count.name()));
            }
        });
        self.entries.push(entry);
    }

    /// Reads a keyword and its list, and returns whether it has one. `item` returns whether it could
    /// read an item to its end, and has noted the mistake if not.
    fn list(&mut self, shape: Shape, mut item: impl FnMut(&mut Self) -> bool) -> bool {
        self.take();
        if !self.expect(b'(', shape.keyword()) {
            self.skip_item();
            return false;
        }
        for index in 0.. {
            if self.next.is_separator() {
                // The specifications differ on a comma at the end of a list, and on an empty table.
                let is_disputed = self.next.is(b')') && (index > 0 || shape == Shape::Table);
                let mistake = self.not_a_parameter(MissingItem, shape.keyword());
                self.note(mistake.disputed_if(is_disputed));
            } else if item(self) && !self.next.is_separator() {
                self.note(self.here(MissingPunctuation).with_all(Fact::Expected, &["')'", "','"]));
            }
            self.skip_item();
            if !self.eat(b',') {
                break;
            }
        }
        if !self.eat(b')') {
            self.note(self.here(MissingPunctuation).with_all(Fact::Expected, &["')'", "','"]));
        }
        true
    }

    fn not_a_parameter(&self, kind: MistakeKind, owner: &str) -> Mistake {
        self.here(kind).with(Fact::Expected, "parameter").with(Fact::Owner, owner)
    }

    fn register(&mut self, entry: &mut Entry, class: RangeKind, is_second: bool) {
        let shape = entry.shape();
        let wanted = entry.class();
        if is_second {
            self.note(self.here(RepeatedParameter).with(Fact::Parameter, entry.register_name()));
        }
        if class != wanted {
            let mistake = shape.name_in(self.not_a_parameter(WrongRegisterClass, shape.keyword()));
            self.note(mistake.with(Fact::Class, wanted.letter()));
        }
        let number = self.register_number();
        if let Some(number) = number
            && class == wanted
        {
            entry.register = Some(number);
        }
    }

    /// ```text
    /// name "=" value
    /// ```
    fn parameter(&mut self, entry: &mut Entry, given: &mut FieldSet) -> bool {
        let Some((field, name)) = self.parameter_name(entry.shape(), given) else { return false };
        let is_read = self.expect(b'=', field.name()) && self.value(entry, field);
        if field == Field::Flags {
            self.check_version_has_flags(entry, name);
        }
        is_read
    }

    /// Takes the next token if it names one of the element's parameters.
    fn parameter_name(&mut self, shape: Shape, given: &mut FieldSet) -> Option<(Field, Span)> {
        let field = match self.next.kind {
            TokenKind::Keyword(Keyword::Field(field)) if shape.has(field) => field,
            _ => {
                self.note(self.not_a_parameter(UnknownParameter, shape.keyword()));
                return None;
            }
        };
        if !given.insert(field) {
            self.note(self.here(RepeatedParameter).with(Fact::Parameter, field));
        }
        Some((field, self.take().span))
    }
}
