//! The value of a number, and what is wrong with how it is written. Numbers are always decimal.

use super::mistake::Mistake;
use crate::Span;
use crate::diagnostics::Fact;
use crate::diagnostics::MistakeKind::{MalformedNumber, NumberTooLarge, NumberTooSmall};
use crate::dxc::MAX_TOKEN_LENGTH;
use crate::signature::scan::digits_length;

/// A number's text after its sign or its register's letter, taken apart.
pub struct Number<'a> {
    text: &'a str,
    /// The whole number, with its sign or its register's letter.
    span: Span,
    /// The leading digits: `1` in `1.5e3f`.
    digits: &'a str,
    /// Those digits, with any fraction and exponent: `1.5e3` in `1.5e3f`.
    unsuffixed: &'a str,
    /// Whether it has an `e` with no digits after it.
    lacks_exponent: bool,
}

impl<'a> Number<'a> {
    pub fn new(text: &'a str, span: Span) -> Self {
        let after_digits = |text: &'a str| &text[digits_length(text.as_bytes())..];
        let up_to = |rest: &str| &text[..text.len() - rest.len()];
        let mut rest = after_digits(text);
        let digits = up_to(rest);
        rest = rest.strip_prefix('.').map_or(rest, after_digits);
        let mut lacks_exponent = false;
        if let Some(exponent) = rest.strip_prefix(['e', 'E']) {
            let exponent = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
            rest = after_digits(exponent);
            lacks_exponent = rest == exponent;
        }
        Self { text, span, digits, unsuffixed: up_to(rest), lacks_exponent }
    }

    pub fn is_integer(&self) -> bool {
        self.digits == self.text
    }

    pub fn end(&self) -> usize {
        self.span.end
    }

    fn suffix(&self) -> &'a str {
        &self.text[self.unsuffixed.len()..]
    }

    /// A malformed integer has the value of its first digits, so that the checks can go on.
    pub fn unsigned(&self) -> (Option<u32>, Option<Mistake>) {
        let value = self.digits.parse().ok();
        let mistake = if !self.is_integer() {
            Some(self.malformed())
        } else if value.is_none() {
            Some(self.too_large("integer", "32-bit unsigned integer"))
        } else {
            self.too_long()
        };
        (value, mistake)
    }

    pub fn float(&self, is_negative: bool) -> (Option<f32>, Vec<Mistake>) {
        let has_digits =
            self.text.trim_start_matches('.').starts_with(|it: char| it.is_ascii_digit());
        let is_floating = self.unsuffixed != self.digits;
        let has_bad_suffix = !["", "f", "F", "f16", "F16"].contains(&self.suffix())
            || (!is_floating && self.suffix().len() > 1);
        if self.lacks_exponent || has_bad_suffix {
            return (None, vec![self.malformed()]);
        }
        let magnitude: f64 = self.unsuffixed.parse().unwrap_or(0.0);
        let out_of_range = self.out_of_range(magnitude, is_negative);
        // The grammar does not define a float, so `.`, `1f` and `1.0f16` are left open.
        let is_odd = !has_digits || self.suffix().len() > usize::from(is_floating);
        let odd = is_odd.then(|| self.malformed().disputed_if(true));
        let value = if is_negative { -magnitude } else { magnitude };
        let mistakes = [out_of_range, odd, self.too_long()].into_iter().flatten().collect();
        (Some(value as f32), mistakes)
    }

    /// The mistake, if a number where a float is expected is too large or too small for its type.
    fn out_of_range(&self, magnitude: f64, is_negative: bool) -> Option<Mistake> {
        let mantissa = self.unsuffixed.split(['e', 'E']).next().unwrap_or_default();
        let is_zero = mantissa.bytes().all(|byte| b"0.".contains(&byte));
        if self.is_integer() && is_negative && magnitude > -f64::from(i32::MIN) {
            Some(self.too_large("integer", "32-bit signed integer"))
        } else if self.is_integer() && !is_negative && magnitude > u32::MAX.into() {
            Some(self.too_large("integer", "32-bit unsigned integer"))
        } else if magnitude > f32::MAX.into() {
            Some(self.too_large("float", "float"))
        } else if !is_zero && magnitude < f32::MIN_POSITIVE.into() {
            Some(Mistake::new(NumberTooSmall, self.span).disputed_if(true))
        } else {
            None
        }
    }

    /// A token that is too long for DXC is a disputed mistake: no specification sets or forbids a
    /// limit.
    fn too_long(&self) -> Option<Mistake> {
        (self.span.range().len() >= MAX_TOKEN_LENGTH).then(|| self.malformed().disputed_if(true))
    }

    fn too_large(&self, notation: &str, type_name: &str) -> Mistake {
        let mistake = Mistake::new(NumberTooLarge, self.span);
        mistake.with(Fact::Notation, notation).with(Fact::Type, type_name)
    }

    pub fn malformed(&self) -> Mistake {
        let is_floating = self.unsuffixed != self.digits;
        let after_digits = &self.text[self.digits.len()..];
        let mistake = Mistake::new(MalformedNumber, self.span)
            .with_all(
                Fact::Notation,
                &["decimal", if is_floating { "floating" } else { "integer" }],
            )
            .with(Fact::Digit, after_digits.get(..1).unwrap_or_default())
            .with(Fact::Suffix, self.suffix());
        if self.lacks_exponent { mistake.with(Fact::Expected, "exponent") } else { mistake }
    }
}
