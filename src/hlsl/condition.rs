//! The arithmetic of `#if`, in 64 bits as in C.

use super::lexer::{Kind, Token};
use super::preprocessor::{Preprocessor, ProblemKind, Step, within};
use super::sources::Place;
use crate::support::limits;

impl Preprocessor<'_> {
    /// A condition that makes no sense is reported, and counts as false.
    pub fn condition(&mut self, tokens: &[Token], place: Place) -> Step<bool> {
        let terms = self.alone(tokens.to_vec(), Self::terms)?;
        let words: Vec<_> = terms.iter().map(|token| self.text(token)).collect();
        let mut evaluator = Evaluator { words: &words, depth: 0, deepest: 0 };
        let value = evaluator.conditional(true).filter(|_| evaluator.words.is_empty());
        within(limits::NESTING, evaluator.deepest, place)?;
        if value.is_none() {
            self.report(
                ProblemKind::Preprocessor,
                "this condition is malformed, or divides by zero",
                place,
            );
        }
        Ok(value.is_some_and(|value| value.bits != 0))
    }

    /// The expanded condition, with each `defined` and each `__has_` test answered.
    fn terms(&mut self) -> Step<Vec<Token>> {
        let mut terms = Vec::new();
        while let Some(token) = self.next_expanded()? {
            let answer = match self.text(&token) {
                "defined" => {
                    let operand = self.operand()?;
                    self.is_defined(operand.first())
                }
                "__has_include" => {
                    let operand = self.operand()?;
                    self.find_include(&operand).is_some()
                }
                name if name.starts_with("__has_") => self.operand().map(|_| false)?,
                _ => {
                    terms.push(token);
                    continue;
                }
            };
            terms.push(self.make(
                Kind::Number,
                if answer { "1" } else { "0" },
                vec![token.place],
                token,
            )?);
        }
        Ok(terms)
    }

    /// One token, or all that is between parentheses, unexpanded.
    fn operand(&mut self) -> Step<Vec<Token>> {
        let first = self.next_unexpanded()?;
        if !self.sources.symbols.is(first.as_ref(), "(") {
            return Ok(first.into_iter().collect());
        }
        let mut tokens = Vec::new();
        while let Some(token) = self.next_unexpanded()?.filter(|token| self.text(token) != ")") {
            tokens.push(token);
        }
        Ok(tokens)
    }
}

#[derive(Clone, Copy)]
struct Value {
    bits: i64,
    is_unsigned: bool,
}

impl From<bool> for Value {
    fn from(holds: bool) -> Self {
        Self { bits: holds.into(), is_unsigned: false }
    }
}

/// Binary operators, loosest first.
const PRECEDENCE: [&[&str]; 10] = [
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

    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Option<Value>) -> Option<Value> {
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        limits::NESTING.check(self.depth).ok()?;
        let value = read(self);
        self.depth -= 1;
        value
    }

    fn conditional(&mut self, is_live: bool) -> Option<Value> {
        let test = self.binary(0, is_live)?;
        if self.words.first() != Some(&"?") {
            return Some(test);
        }
        self.take();
        let yes = self.nested(|this| this.conditional(is_live && test.bits != 0))?;
        self.take().filter(|word| *word == ":")?;
        let no = self.nested(|this| this.conditional(is_live && test.bits == 0))?;
        Some(Value {
            bits: if test.bits != 0 { yes.bits } else { no.bits },
            is_unsigned: yes.is_unsigned || no.is_unsigned,
        })
    }

    fn binary(&mut self, loosest: usize, is_live: bool) -> Option<Value> {
        let mut left = self.unary(is_live)?;
        while let Some(&operator) = self.words.first()
            && let Some(level) =
                PRECEDENCE.iter().position(|it| it.contains(&operator)).filter(|it| *it >= loosest)
        {
            self.take();
            let is_decided =
                (operator == "||" && left.bits != 0) || (operator == "&&" && left.bits == 0);
            let right = self.binary(level + 1, is_live && !is_decided)?;
            left = apply(left, operator, right).or((!is_live).then_some(left))?;
        }
        Some(left)
    }

    fn unary(&mut self, is_live: bool) -> Option<Value> {
        let word = self.take()?;
        let mut operand = || self.nested(|this| this.unary(is_live));
        match word {
            "+" => operand(),
            "-" => operand().map(|it| Value { bits: it.bits.wrapping_neg(), ..it }),
            "~" => operand().map(|it| Value { bits: !it.bits, ..it }),
            "!" => operand().map(|it| (it.bits == 0).into()),
            "(" => {
                self.nested(|this| this.conditional(is_live)).filter(|_| self.take() == Some(")"))
            }
            _ => constant(word),
        }
    }
}

fn constant(word: &str) -> Option<Value> {
    let digits = word.trim_end_matches(['u', 'U', 'l', 'L']);
    let number = match digits.as_bytes() {
        [b'0', b'x' | b'X', ..] => u64::from_str_radix(&digits[2..], 16).ok()?,
        [b'0', b'b' | b'B', ..] => u64::from_str_radix(&digits[2..], 2).ok()?,
        [b'0', ..] => u64::from_str_radix(digits, 8).ok()?,
        [b'1'..=b'9', ..] => digits.parse().ok()?,
        [b'\'', character, b'\''] => (*character).into(),
        // A name that is no macro is zero.
        _ => {
            return word
                .starts_with(|it: char| it.is_alphabetic() || it == '_')
                .then(|| (word == "true").into());
        }
    };
    let is_unsigned = word[digits.len()..].contains(['u', 'U']) || i64::try_from(number).is_err();
    Some(Value { bits: number.cast_signed(), is_unsigned })
}

fn apply(left: Value, operator: &str, right: Value) -> Option<Value> {
    let is_shift = matches!(operator, "<<" | ">>");
    let is_unsigned = left.is_unsigned || (right.is_unsigned && !is_shift);
    let widen =
        |it: Value| if is_unsigned { i128::from(it.bits.cast_unsigned()) } else { it.bits.into() };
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
        "<<" => a << b.clamp(0, 64),
        ">>" => a >> b.clamp(0, 64),
        "+" => a + b,
        "-" => a - b,
        "*" => a.wrapping_mul(b),
        "/" => a.checked_div(b)?,
        _ => a.checked_rem(b)?,
    };
    Some(Value { bits: wide as i64, is_unsigned })
}
