//! clang's diagnostics: kinds, ids and messages.

use std::fmt::{self, Display, Formatter};

use super::binding::Overlap;
use crate::signature::{RangeKind, Version, Visibility};
use crate::{Diagnostic, Severity, Span, Status};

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
            severity: if report.kind == DiagnosticKind::OverlapNote {
                Severity::Note
            } else {
                Severity::Error
            },
            code: None,
            id: Some(report.kind.id().into()),
            message: report.kind.to_string(),
            offset: Some(report.offset),
            span: Some(report.token),
        };
        self.reports.iter().map(diagnostic).collect()
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.status())?;
        self.reports.first().map_or(Ok(()), |first| write!(f, ": {}", first.kind))
    }
}

impl std::error::Error for Failure {}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(test, derive(strum::IntoStaticStr, strum::VariantNames))]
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
#[cfg_attr(test, derive(strum::IntoStaticStr, strum::VariantNames))]
pub(crate) enum Limit {
    Register,
    Space,
    Anisotropy,
    Bias,
    Count,
}

impl DiagnosticKind {
    fn id(&self) -> &'static str {
        match self {
            Self::InvalidParameter(_) | Self::InvalidValue(_) => "err_hlsl_invalid_token",
            Self::ExpectedOpen(_) | Self::ExpectedInteger { .. } => "err_expected_after",
            Self::ExpectedEquals => "err_expected",
            Self::ExpectedCloseOrComma | Self::ExpectedEndOrComma => "err_expected_either",
            Self::Repeated(_) => "err_hlsl_rootsig_repeat_param",
            Self::Missing(_) => "err_hlsl_rootsig_missing_param",
            Self::NonZeroFlags => "err_hlsl_rootsig_non_zero_flag",
            Self::NumberFollowedByWord => "err_lexing_numeric",
            Self::InvalidDigit { .. } => "err_invalid_digit",
            Self::ExponentWithoutDigits => "err_exponent_has_no_digits",
            Self::InvalidSuffix { .. } => "err_invalid_suffix_constant",
            Self::IntegerOverflow | Self::NegativeOverflow | Self::FloatOverflow => {
                "err_hlsl_number_literal_overflow"
            }
            Self::FloatUnderflow => "err_hlsl_number_literal_underflow",
            Self::OutOfRange(_) => "err_hlsl_invalid_rootsig_value",
            Self::InvalidFlags(_) => "err_hlsl_invalid_rootsig_flag",
            Self::MixedTable => "err_hlsl_invalid_mixed_resources",
            Self::AppendToUnbounded => "err_hlsl_appending_onto_unbound",
            Self::OffsetOverflow { .. } => "err_hlsl_offset_overflow",
            Self::Overlap(_) => "err_hlsl_resource_range_overlap",
            Self::OverlapNote => "note_hlsl_resource_range_here",
        }
    }
}

impl Display for DiagnosticKind {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const TOO_LARGE: &str = "literal is too large to be represented as a";
        match self {
            Self::InvalidParameter(element) => write!(f, "invalid parameter of {element}"),
            Self::InvalidValue(owner) => write!(f, "invalid value of {owner}"),
            Self::ExpectedOpen(element) => write!(f, "expected '(' after {element}"),
            Self::ExpectedInteger { after } => {
                write!(f, "expected integer literal after '{after}'")
            }
            Self::ExpectedEquals => f.write_str("expected '='"),
            Self::ExpectedCloseOrComma => f.write_str("expected ')' or ','"),
            Self::ExpectedEndOrComma => f.write_str("expected end of stream or ','"),
            Self::Repeated(name) => {
                write!(f, "specified the same parameter '{name}' multiple times")
            }
            Self::Missing(name) => write!(f, "did not specify mandatory parameter '{name}'"),
            Self::NonZeroFlags => {
                f.write_str("flag value is neither a literal 0 nor a named value")
            }
            Self::NumberFollowedByWord => f.write_str("failure when lexing a numeric literal"),
            Self::InvalidDigit { digit, octal } => {
                let base = if *octal { "octal" } else { "decimal" };
                write!(f, "invalid digit '{digit}' in {base} constant")
            }
            Self::ExponentWithoutDigits => f.write_str("exponent has no digits"),
            Self::InvalidSuffix { suffix, floating } => {
                let kind = if *floating { "floating" } else { "integer" };
                write!(f, "invalid suffix '{suffix}' on {kind} constant")
            }
            // clang has the word "signed" on the wrong one of these two.
            Self::IntegerOverflow => write!(f, "integer {TOO_LARGE} 32-bit signed integer type"),
            Self::NegativeOverflow => write!(f, "integer {TOO_LARGE} 32-bit  integer type"),
            Self::FloatOverflow => write!(f, "float {TOO_LARGE} float type"),
            Self::FloatUnderflow => f.write_str(
                "float literal has a magnitude that is too small to be represented as a float type",
            ),
            Self::OutOfRange(limit) => write!(f, "value must be in the range [{}]", limit.bounds()),
            Self::InvalidFlags(version) => write!(f, "invalid flags for version {version}"),
            Self::MixedTable => {
                f.write_str("sampler and non-sampler resource mixed in descriptor table")
            }
            Self::AppendToUnbounded => f.write_str("offset appends to unbounded descriptor range"),
            Self::OffsetOverflow { start, end } => {
                write!(f, "descriptor range offset overflows [{start}, {end}]")
            }
            Self::Overlap(overlap) => {
                let Overlap { binding, partner } = &**overlap;
                let seen_by = if binding.visibility == Visibility::All { partner } else { binding };
                let (initial, rest) = seen_by.visibility.stage().split_at(1);
                write!(
                    f,
                    "resource ranges {binding} and {partner} overlap within space = {}",
                    binding.low.space()
                )?;
                write!(f, " and visibility = {initial}{}", rest.to_lowercase())
            }
            Self::OverlapNote => f.write_str("overlapping resource range here"),
        }
    }
}

impl Limit {
    fn bounds(self) -> &'static str {
        match self {
            Self::Register => "0, 4294967294",
            Self::Space => "0, 4294967279",
            Self::Anisotropy => "0, 16",
            Self::Bias => "-16.00, 15.99",
            Self::Count => "1, 4294967294",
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
