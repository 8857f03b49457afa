//! clang reads a signature's numbers as C literals, so a leading zero means octal.

use super::diagnostic::DiagnosticKind;
use crate::signature::scan::digits_length;

/// A well-formed number, without its suffix.
#[derive(Clone, Copy)]
pub(super) struct Literal<'a> {
    text: &'a str,
    octal: bool,
}

pub(super) struct LiteralError {
    pub kind: DiagnosticKind,
    /// The offset of the offending byte in the number.
    pub index: usize,
}

impl<'a> Literal<'a> {
    /// Checks the syntax of `run`, the numeric part of a token. `next` is the byte after it.
    #[inline]
    pub fn new(run: &'a str, next: Option<u8>) -> Result<Self, LiteralError> {
        if next.is_some_and(|next| next.is_ascii_alphabetic() || next == b'_') {
            return Err(LiteralError { kind: DiagnosticKind::NumberFollowedByWord, index: 0 });
        }
        let bytes = run.as_bytes();
        let whole = digits_length(bytes);
        let after_whole = bytes.get(whole);
        if matches!(after_whole, Some(b'.' | b'e' | b'E')) {
            return Self::floating(run, whole);
        }
        let octal = bytes.starts_with(b"0");
        let is_invalid = |digit: &u8| octal && *digit > b'7';
        let invalid = bytes[..whole].iter().position(is_invalid);
        match (invalid, after_whole) {
            (None, None) => Ok(Self { text: run, octal }),
            (Some(_), _) | (_, Some(b'f' | b'F')) => {
                let index = invalid.unwrap_or(whole);
                Err(LiteralError {
                    kind: DiagnosticKind::InvalidDigit { digit: bytes[index].into(), octal },
                    index,
                })
            }
            _ => Err(LiteralError {
                kind: DiagnosticKind::InvalidSuffix {
                    suffix: run[whole..].into(),
                    floating: false,
                },
                index: whole,
            }),
        }
    }

    /// ```text
    /// [digits] ["." [digits]] [("e" | "E") [sign] digits] ["f" | "F" | "f16" | "F16"]
    /// ```
    fn floating(run: &'a str, whole: usize) -> Result<Self, LiteralError> {
        let after_digits = |text: &'a str| &text[digits_length(text.as_bytes())..];
        let index_of = |rest: &str| run.len() - rest.len();
        let mut rest = &run[whole..];
        rest = rest.strip_prefix('.').map_or(rest, after_digits);
        if let Some(exponent) = rest.strip_prefix(['e', 'E']) {
            let unsigned = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
            if digits_length(unsigned.as_bytes()) == 0 {
                return Err(LiteralError {
                    kind: DiagnosticKind::ExponentWithoutDigits,
                    index: index_of(rest),
                });
            }
            rest = after_digits(unsigned);
        }
        match rest {
            "" | "f" | "F" | "f16" | "F16" => {
                Ok(Self { text: &run[..index_of(rest)], octal: false })
            }
            _ => Err(LiteralError {
                kind: DiagnosticKind::InvalidSuffix { suffix: rest.into(), floating: true },
                index: index_of(rest),
            }),
        }
    }

    /// clang asserts this before it takes the value as an integer.
    pub fn is_integer(self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// clang asserts this as it takes the value as a float. `.` and `.e1` have none.
    pub fn has_mantissa(self) -> bool {
        self.text.trim_start_matches('.').starts_with(|it: char| it.is_ascii_digit())
    }

    /// The value as an integer, if it fits.
    ///
    /// clang also calls this on a register that is spelt as a float, and treats every character as
    /// a hexadecimal digit: `e` is 14, and a point or a sign is -1 as an unsigned number.
    #[inline]
    pub fn unsigned(self) -> Option<u32> {
        /// Up to this many decimal digits, clang sums in 64 bits without checking for overflow.
        const UNCHECKED_DIGITS: usize = 19;

        let radix = if self.octal { 8 } else { 10 };
        let mut digits =
            self.text.bytes().map(|byte| char::from(byte).to_digit(16).unwrap_or(u32::MAX));
        if self.text.len() <= UNCHECKED_DIGITS {
            let add =
                |sum: u64, digit: u32| sum.wrapping_mul(radix.into()).wrapping_add(digit.into());
            digits.fold(0, add).try_into().ok()
        } else {
            digits.try_fold(0u32, |sum, digit| sum.checked_mul(radix)?.checked_add(digit))
        }
    }

    /// The value as a float, rounded to a double first.
    pub fn float(self) -> Result<f32, DiagnosticKind> {
        // Rust rejects only a mantissa without digits, such as `.`, and clang reads that as zero.
        let double: f64 = self.text.parse().unwrap_or(0.0);
        if double > f32::MAX.into() {
            Err(DiagnosticKind::FloatOverflow)
        } else if !double.is_normal() && !self.is_exactly(double) {
            Err(DiagnosticKind::FloatUnderflow)
        } else {
            Ok(double as f32)
        }
    }

    /// Whether `double`, which was rounded from this number, represents it exactly.
    fn is_exactly(self, double: f64) -> bool {
        let significant_digits = |text: &str| {
            let mantissa = text.split(['e', 'E']).next().unwrap_or_default();
            mantissa.replace('.', "").trim_matches('0').to_owned()
        };
        let written = significant_digits(self.text);
        // No double has more than 767 significant digits.
        written.is_empty() || written == significant_digits(&format!("{double:.767e}"))
    }
}
