//! Finds spellings that the compilers read differently, in text that at least one of them can
//! parse.
//!
//! Such text consists of words separated by punctuation, and the punctuation around a word
//! determines its role. So this needs neither compiler's grammar.

use super::{Cause, Divergence, numbers};
use crate::signature::keyword::{Field, Keyword, NamedFlags};
use crate::signature::{AddressMode, Comparison, RangeFlags, RootFlags, Version};
use crate::{Context, Request, Span, clang, dxc};

/// Adds the divergences in `text` to `found`, and returns the span of each table clause's keyword.
pub(super) fn scan(
    text: &str,
    request: &Request,
    release: dxc::Release,
    found: &mut Vec<Divergence>,
) -> Vec<Span> {
    control_whitespace(text, found);
    let mut scanner = Scanner {
        request,
        release,
        found,
        calls: Vec::new(),
        field: None,
        flags: RangeFlags::empty(),
        clauses: Vec::new(),
    };
    // Each word starts at `start`, and lies between the punctuation marks `before` and `after`.
    let mut start = 0;
    let mut before = None;
    for (at, after) in text.match_indices(['(', ')', ',', '=', '|']) {
        let word = text[start..at].trim_start();
        let word_start = at - word.len();
        let span = Span::new(word_start, word_start + word.trim_end().len());
        match (word.trim_end(), before, after) {
            ("", Some(","), ")") => {
                scanner.replace(Cause::TrailingComma, Span::new(start - 1, start), "")
            }
            ("", Some("("), ")") => scanner.empty_call(Span::new(start - 1, at + 1)),
            ("", ..) => {}
            (word, ..) => scanner.word(word, span, after),
        }
        if after == ")" {
            scanner.calls.pop();
        }
        if after == ")" || after == "," {
            scanner.field = None;
            scanner.flags = RangeFlags::empty();
        }
        start = at + 1;
        before = Some(after);
    }
    scanner.clauses
}

fn control_whitespace(text: &str, found: &mut Vec<Divergence>) {
    let is_control = |byte: &u8| *byte != b' ' && clang::is_space(*byte);
    let mut start = 0;
    for run in text.as_bytes().chunk_by(|a, b| is_control(a) == is_control(b)) {
        if is_control(&run[0]) {
            found.push(
                Divergence::new(Cause::ControlSpace, Span::new(start, start + run.len()))
                    .replaced_by(" "),
            );
        }
        start += run.len();
    }
}

struct Scanner<'a> {
    request: &'a Request,
    release: dxc::Release,
    found: &'a mut Vec<Divergence>,
    /// The keyword before each open parenthesis.
    calls: Vec<Option<Keyword>>,
    /// The field whose value comes next.
    field: Option<Field>,
    /// The flags in that value so far.
    flags: RangeFlags,
    clauses: Vec<Span>,
}

impl Scanner<'_> {
    /// The keyword before the innermost open parenthesis.
    fn call(&self) -> Option<Keyword> {
        self.calls.last().copied().flatten()
    }

    fn word(&mut self, word: &str, span: Span, after: &str) {
        match (Keyword::lex(word.as_bytes()).0, after) {
            (keyword, "(") => {
                if self.call() == Some(Keyword::DescriptorTable) {
                    self.clauses.push(span);
                }
                self.calls.push(keyword);
                self.field = (keyword == Some(Keyword::RootFlags)).then_some(Field::Flags);
            }
            (Some(Keyword::Field(field)), _) => self.name(field, span),
            (Some(keyword), _) => self.value(keyword, span),
            (None, _) => match self.field {
                None => numbers::register(word, span, self.found),
                Some(Field::Flags) => numbers::zero_flags(word, span, self.found),
                Some(Field::MipLodBias | Field::MinLod | Field::MaxLod) => {
                    numbers::float(word, span, self.found)
                }
                Some(
                    Field::Space
                    | Field::Num32BitConstants
                    | Field::NumDescriptors
                    | Field::Offset
                    | Field::MaxAnisotropy,
                ) => numbers::unsigned(word, span, self.found),
                // Neither compiler accepts anything but a keyword for these.
                Some(
                    Field::Visibility
                    | Field::Filter
                    | Field::AddressU
                    | Field::AddressV
                    | Field::AddressW
                    | Field::ComparisonFunc
                    | Field::BorderColor,
                ) => {}
            },
        }
    }

    fn name(&mut self, field: Field, span: Span) {
        self.field = Some(field);
        if field == Field::Flags && self.call() == Some(Keyword::StaticSampler) {
            self.report(Cause::SamplerFlags, span);
        } else if field == Field::Flags && self.request.version == Version::V1_0 {
            self.report(Cause::FlagsIn1_0, span);
        }
    }

    fn value(&mut self, keyword: Keyword, span: Span) {
        let had_both = self.flags.has_both_descriptor_flags();
        self.flags |= RangeFlags::from_keyword(keyword).unwrap_or_default();
        let is_local_flag =
            RootFlags::from_keyword(keyword) == Some(RootFlags::LOCAL_ROOT_SIGNATURE);
        let cause = match keyword {
            Keyword::Address(AddressMode::MirrorOnce) | Keyword::MirrorOnceJoined => {
                Cause::MirrorOnce
            }
            Keyword::Comparison(Comparison::None) => Cause::ComparisonNone,
            Keyword::Border(color) if color.is_uint() && !self.release.knows(keyword) => {
                Cause::UintBorder
            }
            _ if is_local_flag && self.request.context == Context::Global => Cause::LocalFlag,
            _ if self.flags.has_both_descriptor_flags() && !had_both => Cause::BothDescriptorFlags,
            _ => return,
        };
        self.report(cause, span);
    }

    fn empty_call(&mut self, parentheses: Span) {
        match self.call() {
            Some(Keyword::RootFlags) => self.replace(Cause::EmptyRootFlags, parentheses, "(0)"),
            Some(Keyword::DescriptorTable) => {
                self.replace(Cause::EmptyTable, parentheses, "(visibility=SHADER_VISIBILITY_ALL)");
            }
            _ => {}
        }
    }

    fn report(&mut self, cause: Cause, span: Span) {
        self.found.push(Divergence::new(cause, span));
    }

    fn replace(&mut self, cause: Cause, span: Span, replacement: &str) {
        self.found.push(Divergence::new(cause, span).replaced_by(replacement));
    }
}
