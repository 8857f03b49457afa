//! DXC's numbers: always decimal, with the sign as part of the token.

use super::token::{MAX_TOKEN_LENGTH, TokenKind};

/// The kind and the length of the number that starts `text`.
///
/// ```text
/// number = [sign] [digits] ["." [digits]] [("e" | "E") [sign] digits] ["f" | "F"]
/// ```
pub(super) fn lex(text: &str) -> (TokenKind, usize) {
    let mut cursor = Cursor { bytes: text.as_bytes(), at: 0 };
    cursor.eat(b"+-");
    let whole = cursor.digits();
    let integer_end = cursor.at;
    let has_fraction = cursor.eat(b".") && cursor.digits();
    if !whole && !has_fraction {
        return (TokenKind::IncompleteNumber, cursor.at);
    }
    if cursor.eat(b"eE") {
        cursor.eat(b"+-");
        if !cursor.digits() {
            return (TokenKind::IncompleteNumber, cursor.at);
        }
    }
    let unsuffixed = &text[..cursor.at];
    cursor.eat(b"fF");
    let kind = if cursor.at == integer_end { integer(unsuffixed) } else { float(unsuffixed) };
    (kind.unwrap_or(TokenKind::Unknown), cursor.at)
}

struct Cursor<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Cursor<'_> {
    #[inline]
    fn eat<const N: usize>(&mut self, any_of: &[u8; N]) -> bool {
        let found =
            self.bytes.get(self.at).is_some_and(|next| any_of.iter().any(|each| each == next));
        self.at += usize::from(found);
        found
    }

    /// Consumes digits up to the token length limit, and returns whether the next byte was a digit.
    #[inline]
    fn digits(&mut self) -> bool {
        let is_digit = |at: usize| self.bytes.get(at).is_some_and(u8::is_ascii_digit);
        let found = is_digit(self.at);
        while self.at < MAX_TOKEN_LENGTH && is_digit(self.at) {
            self.at += 1;
        }
        found
    }
}

/// The value of a run of digits, if it fits.
pub(super) fn decimal(digits: &[u8]) -> Option<u32> {
    digits
        .iter()
        .try_fold(0u32, |sum, digit| sum.checked_mul(10)?.checked_add((digit - b'0').into()))
}

fn integer(text: &str) -> Option<TokenKind> {
    match text.as_bytes() {
        [b'-', ..] => text.parse().ok().map(TokenKind::Negative),
        [b'+', digits @ ..] | digits => decimal(digits).map(TokenKind::Unsigned),
    }
}

fn float(text: &str) -> Option<TokenKind> {
    // An exponent can lose all its digits to the length limit, and `strtod` then leaves it out.
    let text = text.trim_end_matches(['+', '-']).trim_end_matches(['e', 'E']);
    let double: f64 = text.parse().ok()?;
    let in_range = double.abs() <= f32::MAX.into() && !underflows(text, double);
    in_range.then_some(TokenKind::Float(double as f32))
}

/// Whether `strtod` reports underflow: the number is not zero, and would round to less than the
/// smallest normal double if the exponent range were unbounded.
fn underflows(text: &str, double: f64) -> bool {
    /// The significant digits of 2^-1022 - 2^-1076, as many as a token can hold.
    const THRESHOLD: &[u8] = b"2225073858507201259573821257020768020077017763406988739288376763\
        3060133284174975706854063414603230542391082493220377160560112603";

    if double.abs() > f64::MIN_POSITIVE {
        return false;
    }
    let mantissa = text.bytes().take_while(|byte| !byte.eq_ignore_ascii_case(&b'e'));
    let mut digits = mantissa.filter(u8::is_ascii_digit).skip_while(|digit| *digit == b'0');
    if double.abs() == f64::MIN_POSITIVE {
        // The threshold has far more digits than this, so a prefix of it is below it.
        digits.le(THRESHOLD.iter().copied())
    } else {
        digits.next().is_some()
    }
}
