//! Arithmetic on scalars. It gives up wherever the result could depend on a type's width or sign,
//! or on rounding.

use crate::hlsl::preprocess::integer_literal;
use crate::hlsl::resources::built_in::{ScalarKind, Shape};
use crate::hlsl::resources::types::{Base, Type};

#[derive(Clone, Copy, PartialEq)]
pub enum Number {
    /// With the least and the greatest value that every type it may have can hold.
    Integer(i64, [i64; 2]),
    /// The low 32 bits, not all zero, of a value such as `~4u` whose other bits depend on its type.
    Bits(u32),
    /// A literal with no suffix keeps a double's precision until it meets a float.
    Float(f64),
}

pub const INT: [i64; 2] = [i32::MIN as i64, i32::MAX as i64];
const UINT: [i64; 2] = [0, u32::MAX as i64];

impl From<bool> for Number {
    fn from(holds: bool) -> Self {
        Self::Integer(holds.into(), INT)
    }
}

impl Number {
    pub fn integer(value: i64, range @ [least, greatest]: [i64; 2]) -> Option<Self> {
        (least..=greatest).contains(&value).then_some(Self::Integer(value, range))
    }

    /// The result of an operation on bits, which may wrap.
    pub fn wrapped(value: i64, range: [i64; 2]) -> Option<Self> {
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

    /// Arithmetic that is exact in a float is the same in a double.
    fn exact(value: f64) -> Option<f64> {
        (value == 0.0 || ((value as f32).is_normal() && f64::from(value as f32) == value))
            .then_some(value)
    }

    pub fn is_true(self) -> bool {
        match self {
            Self::Integer(value, _) => value != 0,
            Self::Bits(_) => true,
            Self::Float(value) => value != 0.0,
        }
    }

    pub fn equals(self, other: Self) -> Option<bool> {
        self.apply("==", other).map(Self::is_true)
    }

    /// An integer converts only if it does so exactly.
    fn float(self) -> Option<f64> {
        match self {
            Self::Integer(value, _) => (value.abs() <= 1 << 24).then_some(value as f64),
            Self::Bits(_) => None,
            Self::Float(value) => Some(value),
        }
    }

    pub fn converted(self, ty: &Type) -> Option<Self> {
        let (Base::Numeric(Some(shape)) | Base::Enum(Some(shape))) = ty.base else { return None };
        let Shape { scalar, rows: 1, columns: 1, order: None } = shape else { return None };
        let half = 1 << (scalar.bits.min(32) - 1);
        match (scalar.kind, self) {
            _ if !ty.dimensions.is_empty() => None,
            (ScalarKind::Bool, _) => Some(self.is_true().into()),
            (ScalarKind::Signed, Self::Integer(value, _)) => {
                Self::integer(value, [-half, half - 1])
            }
            (ScalarKind::Unsigned, Self::Integer(value, _)) => {
                Self::integer(value, [0, 2 * half - 1])
            }
            (ScalarKind::Unsigned, Self::Bits(bits)) if scalar.bits == 32 => {
                Self::integer(bits.into(), UINT)
            }
            (ScalarKind::Signed | ScalarKind::Unsigned, Self::Float(value)) => {
                Self::integer(Self::exact(value)? as i64, INT)?.converted(ty)
            }
            (ScalarKind::Float, _) if scalar.bits == 32 => {
                Some(Self::Float((self.float()? as f32).into()))
            }
            (ScalarKind::Float, _) if scalar.bits == 64 => {
                Self::exact(self.float()?).map(Self::Float)
            }
            _ => None,
        }
    }

    pub fn apply(self, operator: &str, other: Self) -> Option<Self> {
        let integers = match (self, other) {
            _ if operator == "&&" => return Some((self.is_true() && other.is_true()).into()),
            _ if operator == "||" => return Some((self.is_true() || other.is_true()).into()),
            _ if operator == "&"
                && let Some(it) = self.masked(other).or(other.masked(self)) =>
            {
                return Some(it);
            }
            (Self::Integer(a, [a_least, a_greatest]), Self::Integer(b, [b_least, b_greatest])) => {
                let range = [a_least.max(b_least), a_greatest.min(b_greatest)];
                Self::integer(a, range).and(Self::integer(b, range))?;
                Some((a, b, range))
            }
            _ => None,
        };
        let order = match integers {
            Some((a, b, _)) => a.cmp(&b),
            None => {
                let (a, b) = (self.float()?, other.float()?);
                let exact = |result| {
                    Self::exact(a).and(Self::exact(b)).and(Self::exact(result)).map(Self::Float)
                };
                match operator {
                    "+" => return exact(a + b).filter(|_| a + b - a == b && a + b - b == a),
                    "-" => return exact(a - b).filter(|_| a - b + b == a && a - (a - b) == b),
                    "*" => return exact(a * b),
                    _ => a
                        .partial_cmp(&b)
                        .filter(|it| Some(*it) == (a as f32).partial_cmp(&(b as f32)))?,
                }
            }
        };
        let shift = |count: i64| u32::try_from(count).ok().filter(|it| *it < 32);
        let (value, range) = match (operator, integers) {
            ("==", _) => return Some(order.is_eq().into()),
            ("!=", _) => return Some(order.is_ne().into()),
            ("<", _) => return Some(order.is_lt().into()),
            ("<=", _) => return Some(order.is_le().into()),
            (">", _) => return Some(order.is_gt().into()),
            (">=", _) => return Some(order.is_ge().into()),
            (_, None) => return None,
            ("|", Some((a, b, range))) => (a | b, range),
            ("^", Some((a, b, range))) => (a ^ b, range),
            ("&", Some((a, b, range))) => (a & b, range),
            ("<<", Some((a, b, range))) => return Self::wrapped(a << shift(b)?, range),
            (">>", Some((a, b, range))) => (a >> shift(b)?, range),
            ("+", Some((a, b, range))) => (a + b, range),
            ("-", Some((a, b, range))) => (a - b, range),
            ("*", Some((a, b, range))) => (a.checked_mul(b)?, range),
            ("/", Some((a, b, range))) => (a.checked_div(b)?, range),
            (_, Some((a, b, range))) => (a.checked_rem(b)?, range),
        };
        Self::integer(value, range)
    }

    pub fn literal(text: &str) -> Option<Self> {
        let digits = text.trim_end_matches(['u', 'U', 'l', 'L']);
        match integer_literal(digits).map(i64::try_from) {
            Some(value) if text[digits.len()..].contains(['u', 'U']) => {
                Self::integer(value.ok()?, UINT)
            }
            Some(value) => Self::integer(value.ok()?, INT).or(Self::integer(value.ok()?, UINT)),
            None => {
                let value: f64 = text.trim_end_matches(['f', 'F']).parse().ok()?;
                let is_normal = value == 0.0 || (value as f32).is_normal();
                let value = if text.ends_with(['f', 'F']) { (value as f32).into() } else { value };
                is_normal.then_some(Self::Float(value))
            }
        }
    }
}
