//! Arithmetic on scalars. It gives up wherever the result could depend on a type's width or sign,
//! or on rounding.

use super::float::{Float, UNTYPED};
use crate::hlsl::preprocess::integer_literal;
use crate::hlsl::resources::built_in::{Scalar, ScalarKind};

#[derive(Clone, Copy, PartialEq)]
pub enum Number {
    /// With the least and the greatest value that every type it may have can hold.
    Integer(i64, [i64; 2]),
    /// A bool or an enumerator. Operators take it as an integer, but intrinsics may take it as a float.
    Unpromoted(i64, [i64; 2]),
    /// The low 32 bits, not all zero, of a value such as `~4u` whose other bits depend on its type.
    Bits(u32),
    Float(Float),
}

const INT: [i64; 2] = [i32::MIN as i64, i32::MAX as i64];
const UINT: [i64; 2] = [0, u32::MAX as i64];

impl From<bool> for Number {
    fn from(holds: bool) -> Self {
        Self::Unpromoted(holds.into(), INT)
    }
}

impl Number {
    pub fn int(value: usize) -> Option<Self> {
        Self::integer(value.try_into().ok()?, INT)
    }

    fn integer(value: i64, range @ [least, greatest]: [i64; 2]) -> Option<Self> {
        (least..=greatest).contains(&value).then_some(Self::Integer(value, range))
    }

    fn promoted(self) -> Self {
        if let Self::Unpromoted(value, range) = self { Self::Integer(value, range) } else { self }
    }

    pub fn unpromoted(self) -> Self {
        if let Self::Integer(value, range) = self { Self::Unpromoted(value, range) } else { self }
    }

    /// The result of an operation on bits, which may wrap.
    fn wrapped(value: i64, range: [i64; 2]) -> Option<Self> {
        let has_32_bits = range[1] >= INT[1] && value as u32 != 0;
        Self::integer(value, range).or(has_32_bits.then_some(Self::Bits(value as u32)))
    }

    /// `self & mask`, where the result is the same for every width and sign of `mask`.
    fn masked(self, mask: Self) -> Option<Self> {
        let Self::Integer(value @ 0.., [_, greatest]) = self else { return None };
        let mask = match mask {
            Self::Bits(bits) => bits.into(),
            Self::Integer(negative @ ..0, INT) => negative,
            _ => return None,
        };
        Self::integer(value & mask, [0, greatest.min(INT[1])])
    }

    pub fn is_true(self) -> bool {
        match self {
            Self::Integer(value, _) | Self::Unpromoted(value, _) => value != 0,
            Self::Bits(_) => true,
            Self::Float(value) => !value.is_zero(),
        }
    }

    pub fn index(self) -> Option<u32> {
        let Self::Integer(value, _) = self.promoted() else { return None };
        value.try_into().ok()
    }

    pub fn equals(self, other: Self) -> Option<bool> {
        self.apply("==", other).map(Self::is_true)
    }

    fn float(self) -> Option<Float> {
        match self {
            // DXC converts a negative enumerator as if it were unsigned.
            Self::Bits(_) | Self::Unpromoted(..0, _) => None,
            Self::Integer(value, _) | Self::Unpromoted(value, _) => Some(Float::of_integer(value)),
            Self::Float(value) => Some(value),
        }
    }

    pub fn converted(self, scalar: Scalar) -> Option<Self> {
        let half = 1 << (scalar.bits.min(32) - 1);
        let is_signed = scalar.kind == ScalarKind::Signed;
        let range = if is_signed { [-half, half - 1] } else { [0, 2 * half - 1] };
        let of_bits = |bits: u32| if is_signed { bits.cast_signed().into() } else { bits.into() };
        // A `half` is a float unless there are 16-bit types, but DXC folds `min16float` as a half.
        let precision = if scalar.is_min_precision { 16 } else { 8 * scalar.bytes };
        match (scalar.kind, self) {
            (ScalarKind::Bool, _) => Some(self.is_true().into()),
            (ScalarKind::Float, _) => self.float()?.converted(precision).map(Self::Float),
            (_, Self::Unpromoted(..)) => self.promoted().converted(scalar),
            (_, Self::Float(value)) => Self::integer(value.truncated()?, range),
            (_, Self::Integer(value, _)) if scalar.bits == 32 => {
                Self::integer(of_bits(value as u32), range)
            }
            (_, Self::Integer(value, _)) => Self::integer(value, range),
            (_, Self::Bits(bits)) => {
                Self::integer(of_bits(bits), range).filter(|_| scalar.bits == 32)
            }
        }
    }

    pub fn apply_prefix(self, operator: char) -> Option<Self> {
        match (operator, self) {
            ('+', _) => Some(self),
            ('!', _) => Some((!self.is_true()).into()),
            (_, Self::Unpromoted(..)) => {
                self.promoted().apply_prefix(operator).map(Self::unpromoted)
            }
            ('~', Self::Integer(value, range)) => Self::wrapped(!value, range),
            ('-', Self::Integer(value, range)) => Self::integer(-value, range),
            ('-', Self::Float(value)) => Some(Self::Float(value.negated())),
            _ => None,
        }
    }

    /// `operator` is one of C's, `min`, `max`, or `:` for `self` in a type that suits both.
    pub fn apply(self, operator: &str, other: Self) -> Option<Self> {
        let integers = match (self, other) {
            (Self::Unpromoted(a, _), Self::Unpromoted(b, _)) => {
                // Two enumerators may be taken as unsigned.
                let is_sure = a.min(b) >= 0 || matches!(operator, "==" | "!=" | ":");
                let result = self.promoted().apply(operator, other).map(Self::unpromoted);
                return result.filter(|_| is_sure && !matches!(operator, "min" | "max"));
            }
            (Self::Float(_), _) | (_, Self::Float(_)) => None,
            (Self::Unpromoted(..), _) | (_, Self::Unpromoted(..)) => {
                return self.promoted().apply(operator, other.promoted());
            }
            _ if operator == "&&" => return Some((self.is_true() && other.is_true()).into()),
            _ if operator == "||" => return Some((self.is_true() || other.is_true()).into()),
            _ if operator == "&"
                && let Some(masked) = self.masked(other).or(other.masked(self)) =>
            {
                return Some(masked);
            }
            (Self::Integer(a, [a_least, a_greatest]), Self::Integer(b, [b_least, b_greatest])) => {
                let range = [a_least.max(b_least), a_greatest.min(b_greatest)];
                Self::integer(a, range).and(Self::integer(b, range))?;
                Some((a, b, range))
            }
            _ => None,
        };
        let order = || match integers {
            Some((a, b, _)) => Some(a.cmp(&b)),
            None => self.float()?.compare(other.float()?),
        };
        match (operator, integers) {
            ("==", _) => Some(order()?.is_eq().into()),
            ("!=", _) => Some(order()?.is_ne().into()),
            ("<", _) => Some(order()?.is_lt().into()),
            ("<=", _) => Some(order()?.is_le().into()),
            (">", _) => Some(order()?.is_gt().into()),
            (">=", _) => Some(order()?.is_ge().into()),
            (_, None) => self.float()?.apply(operator, other.float()?).map(Self::Float),
            (_, Some((a, b, range))) => Self::integer_arithmetic(a, operator, b, range),
        }
    }

    /// `None` if the result is outside `range`, where it would depend on the operands' types.
    fn integer_arithmetic(a: i64, operator: &str, b: i64, range: [i64; 2]) -> Option<Self> {
        let shift = |count: i64| u32::try_from(count).ok().filter(|count| *count < 32);
        let value = match operator {
            "|" => a | b,
            "^" => a ^ b,
            "&" => a & b,
            "<<" => return Self::wrapped(a << shift(b)?, range),
            ">>" => a >> shift(b)?,
            "+" => a + b,
            "-" => a - b,
            "*" => a.checked_mul(b)?,
            "/" => a.checked_div(b)?,
            "%" => a.checked_rem(b)?,
            "min" => a.min(b),
            "max" => a.max(b),
            ":" => a,
            _ => return None,
        };
        Self::integer(value, range)
    }

    pub fn literal(text: &str, has_16_bit_types: bool) -> Option<Self> {
        let digits = text.trim_end_matches(['u', 'U', 'l', 'L']);
        match integer_literal(digits).map(i64::try_from) {
            Some(value) if text[digits.len()..].contains(['u', 'U']) => {
                Self::integer(value.ok()?, UINT)
            }
            Some(value) => Self::integer(value.ok()?, INT).or(Self::integer(value.ok()?, UINT)),
            None => {
                let digits = text.trim_end_matches(char::is_alphabetic);
                let bits = match &text[digits.len()..] {
                    "" => UNTYPED,
                    "h" | "H" if has_16_bit_types => 16,
                    "h" | "H" | "f" | "F" => 32,
                    "l" | "L" => 64,
                    _ => return None,
                };
                Float::new(digits.parse().ok()?, bits).map(Self::Float)
            }
        }
    }
}
