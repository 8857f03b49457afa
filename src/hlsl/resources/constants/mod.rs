//! The value of a constant expression, such as the size of an array or a condition.

mod number;

use self::number::INT;
pub use self::number::Number;
use super::lookup::{Context, Wanted};
use super::names::Item;
use super::types::Argument;
use crate::hlsl::preprocess::{PRECEDENCE, Token, TokenKind};
use crate::hlsl::syntax::{self, Brackets, Cursor, Specifiers};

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
