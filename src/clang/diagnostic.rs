//! clang's errors, and which diagnostic reports each.

use std::fmt::{self, Display, Formatter};

use super::binding::Overlap;
use crate::diagnostics::{Message, clang};
use crate::signature::{RangeKind, Version, Visibility};
use crate::{Diagnostic, Span, Status};

/// Why clang produces no signature: errors, a silent drop, a hang or a crash.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Failure {
    pub(crate) reports: Vec<Report>,
    /// Values at which an element failed without a diagnostic.
    pub(crate) silent_errors: Vec<Span>,
    /// The byte at which the real compiler loops for ever.
    pub(crate) hung_at: Option<usize>,
    /// The keyword of the range on which the real compiler crashes.
    pub(crate) crashed_at: Option<Span>,
    pub(crate) undefined: bool,
    /// A build with assertions would have aborted before this.
    pub(crate) fails_assertion: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Report {
    pub kind: DiagnosticKind,
    pub token: Span,
    offset: usize,
}

impl Failure {
    pub(super) fn crash(keyword: Span) -> Self {
        Self { crashed_at: Some(keyword), undefined: true, ..Self::default() }
    }

    pub(super) fn report(&mut self, kind: DiagnosticKind, token: Span) {
        self.report_inside(kind, token, 0);
    }

    #[cold]
    pub(super) fn report_inside(&mut self, kind: DiagnosticKind, token: Span, index: usize) {
        self.reports.push(Report { kind, token, offset: token.start + index });
    }

    pub(super) fn is_empty(&self) -> bool {
        self.reports.is_empty() && self.crashed_at.is_none()
    }

    /// [`Status::Rejected`], [`Status::Dropped`], [`Status::Hung`] or [`Status::Crashed`].
    pub fn status(&self) -> Status {
        if self.crashed_at.is_some() {
            Status::Crashed
        } else if self.hung_at.is_some() {
            Status::Hung
        } else if self.reports.is_empty() {
            Status::Dropped
        } else {
            Status::Rejected
        }
    }

    /// What clang prints, in order. A hang keeps what was printed before it.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let diagnostic = |report: &Report| Diagnostic {
            offset: Some(report.offset),
            span: Some(report.token),
            ..report.kind.message().into()
        };
        self.reports.iter().map(diagnostic).collect()
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.status())?;
        self.reports.first().map_or(Ok(()), |first| write!(f, ": {}", first.kind.message()))
    }
}

impl std::error::Error for Failure {}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DiagnosticKind {
    InvalidParameter(&'static str),
    InvalidValue(&'static str),
    ExpectedOpen(&'static str),
    ExpectedInteger { after: char },
    ExpectedEquals,
    ExpectedCloseOrComma,
    ExpectedEndOrComma,
    Repeated(Name),
    Missing(Name),
    NonZeroFlags,
    NumberFollowedByWord,
    InvalidDigit { digit: char, octal: bool },
    ExponentWithoutDigits,
    InvalidSuffix { suffix: Box<str>, floating: bool },
    IntegerOverflow,
    NegativeOverflow,
    FloatOverflow,
    FloatUnderflow,
    OutOfRange(Limit),
    InvalidFlags(Version),
    MixedTable,
    AppendToUnbounded,
    OffsetOverflow { start: u64, end: u64 },
    Overlap(Box<Overlap>),
    OverlapNote,
}

/// What a message calls a parameter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Name {
    Word(&'static str),
    Register(RangeKind),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Limit {
    Register,
    Space,
    Anisotropy,
    Bias,
    Count,
}

impl DiagnosticKind {
    fn message(&self) -> Message {
        match self {
            Self::InvalidParameter(element) => {
                clang::INVALID_TOKEN.message(&[&"parameter", element])
            }
            Self::InvalidValue(owner) => clang::INVALID_TOKEN.message(&[&"value", owner]),
            Self::ExpectedOpen(element) => clang::EXPECTED_AFTER.message(&[&"'('", element]),
            Self::ExpectedInteger { after } => {
                clang::EXPECTED_AFTER.message(&[&"integer literal", &format_args!("'{after}'")])
            }
            Self::ExpectedEquals => clang::EXPECTED.message(&[&"'='"]),
            Self::ExpectedCloseOrComma => clang::EXPECTED_EITHER.message(&[&"')'"]),
            Self::ExpectedEndOrComma => clang::EXPECTED_EITHER.message(&[&"end of stream"]),
            Self::Repeated(name) => clang::REPEATED_PARAMETER.message(&[name]),
            Self::Missing(name) => clang::MISSING_PARAMETER.message(&[name]),
            Self::NonZeroFlags => clang::NON_ZERO_FLAG.message(&[]),
            Self::NumberFollowedByWord => clang::LEXING_NUMERIC.message(&[]),
            Self::InvalidDigit { digit, octal } => {
                clang::INVALID_DIGIT.message(&[digit, if *octal { &"octal" } else { &"decimal" }])
            }
            Self::ExponentWithoutDigits => clang::EXPONENT_WITHOUT_DIGITS.message(&[]),
            Self::InvalidSuffix { suffix, floating } => {
                let notation = if *floating { "floating" } else { "integer" };
                clang::INVALID_SUFFIX.message(&[suffix, &notation])
            }
            // clang has the word "signed" on the wrong one of these two.
            Self::IntegerOverflow => {
                clang::NUMBER_OVERFLOW.message(&[&"integer", &"32-bit signed integer"])
            }
            Self::NegativeOverflow => {
                clang::NUMBER_OVERFLOW.message(&[&"integer", &"32-bit  integer"])
            }
            Self::FloatOverflow => clang::NUMBER_OVERFLOW.message(&[&"float", &"float"]),
            Self::FloatUnderflow => clang::NUMBER_UNDERFLOW.message(&[]),
            Self::OutOfRange(limit) => {
                let [minimum, maximum] = limit.bounds();
                clang::OUT_OF_RANGE.message(&[&minimum, &maximum])
            }
            Self::InvalidFlags(version) => clang::INVALID_FLAGS.message(&[version]),
            Self::MixedTable => clang::MIXED_TABLE.message(&[]),
            Self::AppendToUnbounded => clang::APPEND_AFTER_UNBOUNDED.message(&[]),
            Self::OffsetOverflow { start, end } => clang::OFFSET_OVERFLOW.message(&[start, end]),
            Self::Overlap(overlap) => overlap_message(overlap),
            Self::OverlapNote => clang::OVERLAP_NOTE.message(&[]),
        }
    }
}

fn overlap_message(Overlap { binding, partner }: &Overlap) -> Message {
    let seen_by = if binding.visibility == Visibility::All { partner } else { binding };
    let (initial, rest) = seen_by.visibility.stage().split_at(1);
    let ((last, bracket), (other_last, other_bracket)) = (binding.end(), partner.end());
    clang::OVERLAP.message(&[
        &binding.low.class().letter(),
        &binding.low.number(),
        last,
        &bracket,
        &partner.low.class().letter(),
        &partner.low.number(),
        other_last,
        &other_bracket,
        &binding.low.space(),
        &format_args!("{initial}{}", rest.to_lowercase()),
    ])
}

impl Limit {
    fn bounds(self) -> [&'static str; 2] {
        match self {
            Self::Register => ["0", "4294967294"],
            Self::Space => ["0", "4294967279"],
            Self::Anisotropy => ["0", "16"],
            Self::Bias => ["-16.00", "15.99"],
            Self::Count => ["1", "4294967294"],
        }
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(word) => f.write_str(word),
            Self::Register(class) => write!(f, "{} register", class.letter()),
        }
    }
}
