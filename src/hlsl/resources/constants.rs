//! The value of a constant expression, such as the size of an array or a condition.
//!
//! It gives up wherever the result could depend on a type's width or sign, or on rounding.

use super::built_in::{ScalarKind, Shape};
use super::lookup::{Context, Wanted};
use super::names::Item;
use super::types::{Argument, Base, Type};
use crate::hlsl::preprocess::{PRECEDENCE, Token, TokenKind, integer_literal};
use crate::hlsl::syntax::{self, Brackets, Cursor, Specifiers};

#[derive(Clone, Copy, PartialEq)]
pub enum Number {
    /// With the least and the greatest value that every type it may have can hold.
    Integer(i64, [i64; 2]),
    /// The low 32 bits, not all zero, of a value such as `~4u` whose other bits depend on its type.
    Bits(u32),
    /// A literal with no suffix keeps a double's precision until it meets a float.
    Float(f64),
}

const INT: [i64; 2] = [i32::MIN as i64, i32::MAX as i64];
const UINT: [i64; 2] = [0, u32::MAX as i64];

impl From<bool> for Number {
    fn from(holds: bool) -> Self {
        Self::Integer(holds.into(), INT)
    }
}

impl Number {
    fn integer(value: i64, range @ [least, greatest]: [i64; 2]) -> Option<Self> {
        (least..=greatest).contains(&value).then_some(Self::Integer(value, range))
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

    fn apply(self, operator: &str, other: Self) -> Option<Self> {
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

    fn literal(text: &str) -> Option<Self> {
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

impl Context<'_, '_> {
    /// `None` if it needs more than literals, constants, enumerators, casts and C's operators.
    pub fn evaluate(&self, tokens: &[Token]) -> Option<Number> {
        const MAX_TOKENS: usize = 256;
        match tokens {
            [only] if only.kind == TokenKind::Number => {
                return Number::literal(self.names.text(only));
            }
            _ if tokens.is_empty() || tokens.len() > MAX_TOKENS => return None,
            _ => {}
        }
        let brackets = Brackets::new(tokens, None);
        self.whole(Cursor::new(tokens, &brackets, self.names.unit.map.symbols()))
    }

    /// As [`Self::evaluate`], and also where the first operand decides, as in `ENABLED && x > 0`.
    pub fn evaluate_condition(&self, tokens: &[Token]) -> Option<Number> {
        let by_first_operand = || {
            let operator =
                tokens.iter().position(|it| matches!(self.names.text(it), "&&" | "||"))?;
            let holds = self.evaluate(&tokens[..operator])?.is_true();
            let (brackets, symbols) = (Brackets::new(tokens, None), self.names.unit.map.symbols());
            let mut rest = Cursor::new(tokens, &brackets, symbols);
            while !rest.is_done() {
                let is_looser =
                    matches!(rest.text(0), "?" | ",") || (!holds && rest.text(0) == "||");
                if is_looser {
                    return None;
                }
                rest.skip();
            }
            (holds == (self.names.text(&tokens[operator]) == "||")).then(|| holds.into())
        };
        self.evaluate(tokens).or_else(by_first_operand)
    }

    pub fn integer(&self, tokens: &[Token]) -> Option<u32> {
        let Number::Integer(value, _) = self.evaluate(tokens)? else { return None };
        value.try_into().ok()
    }

    fn whole(&self, mut cursor: Cursor<'_, '_>) -> Option<Number> {
        self.conditional(&mut cursor).filter(|_| cursor.is_done())
    }

    fn conditional(&self, cursor: &mut Cursor<'_, '_>) -> Option<Number> {
        self.step(|| {
            let test = self.binary(cursor, 0)?;
            if !cursor.eat('?') {
                return Some(test);
            }
            let yes = self.conditional(cursor).filter(|_| cursor.eat(':'))?;
            let no = self.conditional(cursor)?;
            // The result has a type that suits both, which adding zero of the other's type gives it.
            let (taken, other) = if test.is_true() { (yes, no) } else { (no, yes) };
            taken.apply("+", other.apply("-", other)?)
        })
    }

    fn binary(&self, cursor: &mut Cursor<'_, '_>, loosest: usize) -> Option<Number> {
        let mut left = self.step(|| self.unary(cursor))?;
        while let operator = cursor.text(0)
            && let Some(level) = PRECEDENCE.iter().position(|it| it.contains(&operator))
            && level >= loosest
        {
            cursor.bump();
            left = left.apply(operator, self.binary(cursor, level + 1)?)?;
        }
        Some(left)
    }

    fn unary(&self, cursor: &mut Cursor<'_, '_>) -> Option<Number> {
        let operand = |cursor: &mut Cursor<'_, '_>| self.step(|| self.unary(cursor));
        if let Some(mut inside) = cursor.group('(') {
            return self.whole(inside).or_else(|| {
                let ty = self.resolve(&syntax::Type::Named(syntax::parse_path(&mut inside)?));
                operand(cursor).filter(|_| inside.is_done())?.converted(&ty)
            });
        }
        if cursor.is_name(0) || cursor.text(0) == "::" {
            let path = syntax::parse_plain_path(cursor)?;
            return match cursor.group('(') {
                Some(inside) => {
                    self.whole(inside)?.converted(&self.resolve(&syntax::Type::Named(path)))
                }
                None => self.named(&path),
            };
        }
        let token = cursor.bump()?;
        match (token.punctuation(), token.kind) {
            (_, TokenKind::Number) => Number::literal(self.names.text(&token)),
            (Some('+'), _) => operand(cursor),
            (Some('!'), _) => Some((!operand(cursor)?.is_true()).into()),
            (Some(sign @ ('-' | '~')), _) => match operand(cursor)? {
                Number::Integer(value, range) if sign == '~' => Number::wrapped(!value, range),
                Number::Integer(value, range) => Number::integer(-value, range),
                Number::Bits(_) => None,
                Number::Float(value) => Some(Number::Float(-value)),
            },
            _ => None,
        }
    }

    fn named(&self, path: &syntax::Path<'_>) -> Option<Number> {
        let names = self.names;
        if let word @ ("true" | "false") = names.text(&path.name) {
            return Some((word == "true").into());
        }
        match self.find(path, Wanted::Any)[..] {
            [Item::Constant(value)] => value,
            [item @ Item::TemplateParameter { .. }] => match self.instance?.argument(item)? {
                Argument::Value(value) => Some(*value),
                Argument::Type(_) => None,
            },
            [Item::Variable(index)] => {
                // An enumerator without a value is one more than the one before it.
                let first = names.counted_from.get(&index).copied().unwrap_or(index);
                let variable = &names.tree.variables[first];
                let context = Context { instance: self.instance, ..names.at_variable(first) };
                let is_constant =
                    variable.specifiers.contains(Specifiers::STATIC | Specifiers::CONST);
                let start = match variable.initializer.filter(|_| is_constant) {
                    Some(tokens) => context.evaluate(tokens)?,
                    None => names.counted_from.get(&index).map(|_| false.into())?,
                };
                let value = if first == index {
                    start
                } else {
                    start.apply("+", Number::Integer((index - first) as i64, INT))?
                };
                value.converted(&context.type_of(variable))
            }
            _ => None,
        }
    }
}
