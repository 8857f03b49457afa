//! The arithmetic of `#if`, in 64 bits as in C.

use super::escape::Escape;
use crate::support::limits::{self, Limit};

/// Whether the condition that `words` spell holds. `None` if it is malformed or divides by zero.
pub fn evaluate(words: &[&str]) -> Result<Option<bool>, Limit> {
    let mut evaluator = Evaluator { words, depth: 0, deepest: 0 };
    let value = evaluator.comma_list(true).filter(|_| evaluator.words.is_empty());
    limits::NESTING.check(evaluator.deepest)?;
    Ok(value.map(|value| value.bits != 0))
}

/// The value of an integer literal without its suffix.
pub fn integer_literal(digits: &str) -> Option<u64> {
    match digits.as_bytes() {
        [b'0', b'x' | b'X', ..] => u64::from_str_radix(&digits[2..], 16).ok(),
        [b'0', b'b' | b'B', ..] => u64::from_str_radix(&digits[2..], 2).ok(),
        [b'0', ..] => u64::from_str_radix(digits, 8).ok(),
        _ => digits.parse().ok(),
    }
}

#[derive(Clone, Copy)]
struct Integer {
    bits: i64,
    is_unsigned: bool,
}

impl From<bool> for Integer {
    fn from(holds: bool) -> Self {
        Self { bits: holds.into(), is_unsigned: false }
    }
}

/// Binary operators, loosest first.
pub const PRECEDENCE: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", "<=", ">", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

/// Each production takes `is_live`, which is false where C would not evaluate it.
struct Evaluator<'a> {
    words: &'a [&'a str],
    depth: usize,
    deepest: usize,
}

impl<'a> Evaluator<'a> {
    fn take(&mut self) -> Option<&'a str> {
        self.words.split_off_first().copied()
    }

    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Option<Integer>) -> Option<Integer> {
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        limits::NESTING.check(self.depth).ok()?;
        let value = read(self);
        self.depth -= 1;
        value
    }

    fn comma_list(&mut self, is_live: bool) -> Option<Integer> {
        let mut value = self.conditional(is_live)?;
        while self.words.first() == Some(&",") {
            self.take();
            value = self.conditional(is_live)?;
        }
        Some(value)
    }

    fn conditional(&mut self, is_live: bool) -> Option<Integer> {
        let test = self.binary(0, is_live)?;
        if self.words.first() != Some(&"?") {
            return Some(test);
        }
        self.take();
        let yes = self.nested(|this| this.conditional(is_live && test.bits != 0))?;
        self.take().filter(|word| *word == ":")?;
        let no = self.nested(|this| this.conditional(is_live && test.bits == 0))?;
        Some(Integer {
            bits: if test.bits != 0 { yes.bits } else { no.bits },
            is_unsigned: yes.is_unsigned || no.is_unsigned,
        })
    }

    fn binary(&mut self, loosest: usize, is_live: bool) -> Option<Integer> {
        let mut left = self.unary(is_live)?;
        while let Some(&operator) = self.words.first()
            && let Some(level) =
                PRECEDENCE.iter().position(|operators| operators.contains(&operator))
            && level >= loosest
        {
            self.take();
            let is_decided =
                (operator == "||" && left.bits != 0) || (operator == "&&" && left.bits == 0);
            let right = self.binary(level + 1, is_live && !is_decided)?;
            match apply(left, operator, right) {
                Some(result) => left = result,
                None if is_live => return None,
                // A division by zero is no error where it is not evaluated, as in `0 && 1 / 0`.
                None => {}
            }
        }
        Some(left)
    }

    fn unary(&mut self, is_live: bool) -> Option<Integer> {
        let word = self.take()?;
        let mut operand = || self.nested(|this| this.unary(is_live));
        match word {
            "+" => operand(),
            "-" => operand().map(|it| Integer { bits: it.bits.wrapping_neg(), ..it }),
            "~" => operand().map(|it| Integer { bits: !it.bits, ..it }),
            "!" => operand().map(|it| (it.bits == 0).into()),
            "(" => {
                self.nested(|this| this.comma_list(is_live)).filter(|_| self.take() == Some(")"))
            }
            _ => constant(word),
        }
    }
}

fn constant(word: &str) -> Option<Integer> {
    let digits = word.trim_end_matches(['u', 'U', 'l', 'L']);
    let number = match digits.as_bytes() {
        [b'0'..=b'9', ..] => integer_literal(digits)?,
        [.., b'\''] => return character_constant(word),
        // A name that is not a macro is zero, except for `true`.
        _ if word.starts_with(|first: char| first.is_alphabetic() || "_$".contains(first)) => {
            return Some((word == "true").into());
        }
        _ => return None,
    };
    let is_unsigned = word[digits.len()..].contains(['u', 'U']) || i64::try_from(number).is_err();
    Some(Integer { bits: number.cast_signed(), is_unsigned })
}

/// Several characters make one `int`, of which the last four count. One alone is a signed `char`.
fn character_constant(word: &str) -> Option<Integer> {
    let (prefix, body) = word.strip_suffix('\'')?.split_once('\'')?;
    let mut rest = body.as_bytes();
    let mut values = Vec::new();
    while let Some(&byte) = rest.first().filter(|byte| byte.is_ascii()) {
        let escape = if byte == b'\\' { Escape::parse(rest) } else { None };
        values.push(escape.as_ref().map_or(byte.into(), |escape| escape.value));
        rest = &rest[escape.map_or(1, |escape| escape.length)..];
    }
    let bits = match values[..] {
        _ if !rest.is_empty() => return None,
        [] => return None,
        [value] if prefix.is_empty() => i64::from(u8::try_from(value).ok()?.cast_signed()),
        [value] => value.into(),
        _ => values.iter().fold(0u32, |sum, value| sum << 8 | value & 0xff).cast_signed().into(),
    };
    Some(Integer { bits, is_unsigned: false })
}

/// `None` for a division by zero.
fn apply(left: Integer, operator: &str, right: Integer) -> Option<Integer> {
    let is_shift = matches!(operator, "<<" | ">>");
    let is_unsigned = left.is_unsigned || (right.is_unsigned && !is_shift);
    let widen = |value: Integer| {
        if is_unsigned { i128::from(value.bits.cast_unsigned()) } else { value.bits.into() }
    };
    let (a, b) = (widen(left), widen(right));
    let wide = match operator {
        "||" => return Some((a != 0 || b != 0).into()),
        "&&" => return Some((a != 0 && b != 0).into()),
        "==" => return Some((a == b).into()),
        "!=" => return Some((a != b).into()),
        "<" => return Some((a < b).into()),
        "<=" => return Some((a <= b).into()),
        ">" => return Some((a > b).into()),
        ">=" => return Some((a >= b).into()),
        "|" => a | b,
        "^" => a ^ b,
        "&" => a & b,
        "<<" => a << right.bits.cast_unsigned().min(64),
        ">>" => a >> right.bits.cast_unsigned().min(63),
        "+" => a + b,
        "-" => a - b,
        "*" => a.wrapping_mul(b),
        "/" => a.checked_div(b)?,
        _ => a.checked_rem(b)?,
    };
    Some(Integer { bits: wide as i64, is_unsigned })
}

#[cfg(test)]
mod tests {
    fn evaluate(condition: &str) -> Option<bool> {
        super::evaluate(&condition.split_whitespace().collect::<Vec<_>>()).unwrap()
    }

    #[test]
    fn conditions_hold_as_in_both_compilers() {
        for condition in [
            "1 + 2 * 3 == 7 && 010 == 8 && 0x10 == 0b10000",
            "- 1 > 0u",
            "( 1 ? 2 : 1 / 0 ) == 2",
            "! ( 0 && 1 / 0 )",
            "( 0 , 1 )",
            "true && ! UNDEFINED",
            "( 1 << - 1 ) == 0 && - 1 >> 70",
            r"'ab' == 24930 && 'abcde' == 'bcde' && '\n' == 10 && '\xff' < 0 && L'a' == 97",
        ] {
            assert_eq!(evaluate(condition), Some(true), "{condition}");
        }
    }

    #[test]
    fn malformed_conditions_have_no_value() {
        for condition in ["", "1 2", "1 / 0", "1.0", "08", "( 1", "F ( 1 )", "''", "'\u{e9}'"] {
            assert_eq!(evaluate(condition), None, "{condition}");
        }
    }
}
