//! The value of a constant expression, such as the size of an array or a condition.

use crate::hlsl::preprocess::{PRECEDENCE, Token, TokenKind};
use crate::hlsl::resources::constants::{Constant, Number};
use crate::hlsl::resources::lookup::{Context, Wanted};
use crate::hlsl::resources::names::{Home, Item};
use crate::hlsl::resources::types::{Argument, Type};
use crate::hlsl::syntax::{self, Brackets, Cursor, Path, Specifiers};

impl Context<'_, '_> {
    /// `None` if it needs more than literals, constants, casts, C's operators and a few intrinsics.
    pub fn evaluate(&self, tokens: &[Token]) -> Option<Number> {
        const MAX_TOKENS: usize = 256;
        match tokens {
            [only] if only.kind == TokenKind::Number => self.literal(only)?.scalar(),
            _ if tokens.is_empty() || tokens.len() > MAX_TOKENS => None,
            _ => self.over(tokens, |cursor| self.whole(cursor))?.scalar(),
        }
    }

    /// As [`Self::evaluate`], and also where the first operand decides, as in `ENABLED && x > 0`.
    pub fn evaluate_condition(&self, tokens: &[Token]) -> Option<Number> {
        self.evaluate(tokens).or_else(|| self.short_circuit(tokens))
    }

    /// The value of `false && ...` or `true || ...`.
    fn short_circuit(&self, tokens: &[Token]) -> Option<Number> {
        let operator =
            tokens.iter().position(|token| matches!(self.names.text(token), "&&" | "||"))?;
        let holds = self.evaluate(&tokens[..operator])?.is_true();
        let brackets = Brackets::new(tokens);
        let mut rest = Cursor::new(tokens, &brackets, self.names.unit.map.symbols());
        while !rest.is_done() {
            // An operator of lower precedence has the last word, as in `false && a || b`.
            let is_looser = matches!(rest.text(0), "?" | ",") || (!holds && rest.text(0) == "||");
            if is_looser {
                return None;
            }
            rest.skip();
        }
        let is_or = self.names.text(&tokens[operator]) == "||";
        (holds == is_or).then(|| holds.into())
    }

    pub fn integer(&self, tokens: &[Token]) -> Option<u32> {
        self.evaluate(tokens)?.index()
    }

    /// The value that an initializer gives to a variable of this type.
    pub fn initial_value(&self, ty: &Type, tokens: &[Token]) -> Option<Constant> {
        const MAX_TOKENS: usize = 4096;
        if tokens.len() > MAX_TOKENS {
            return None;
        }
        self.over(tokens, |list| self.constructed(ty, list))
    }

    fn over<T>(
        &self,
        tokens: &[Token],
        read: impl FnOnce(Cursor<'_, '_>) -> Option<T>,
    ) -> Option<T> {
        let brackets = Brackets::new(tokens);
        self.step(|| read(Cursor::new(tokens, &brackets, self.names.unit.map.symbols())))
    }

    fn constructed(&self, ty: &Type, arguments: Cursor<'_, '_>) -> Option<Constant> {
        let value = match &self.list(arguments)?[..] {
            [only] => only.clone(),
            all => Constant::Array(all.into()),
        };
        self.convert(&value, &ty.base, &ty.dimensions)
    }

    /// The values between the commas. Braces only group them.
    fn list(&self, mut cursor: Cursor<'_, '_>) -> Option<Vec<Constant>> {
        let mut all = Vec::new();
        while !cursor.is_done() {
            all.push(match cursor.group('{') {
                Some(inside) => Constant::Array(self.step(|| self.list(inside))?.into()),
                None => self.conditional(&mut cursor)?,
            });
            if !cursor.eat(',') && !cursor.is_done() {
                return None;
            }
        }
        Some(all)
    }

    fn whole(&self, mut cursor: Cursor<'_, '_>) -> Option<Constant> {
        self.conditional(&mut cursor).filter(|_| cursor.is_done())
    }

    fn conditional(&self, cursor: &mut Cursor<'_, '_>) -> Option<Constant> {
        self.step(|| {
            let test = self.binary(cursor, 0)?;
            if !cursor.eat('?') {
                return Some(test);
            }
            let yes = self.conditional(cursor).filter(|_| cursor.eat(':'))?;
            let no = self.conditional(cursor)?;
            if test.scalar()?.is_true() { yes.apply(":", &no) } else { no.apply(":", &yes) }
        })
    }

    fn binary(&self, cursor: &mut Cursor<'_, '_>, loosest: usize) -> Option<Constant> {
        let mut left = self.step(|| self.unary(cursor))?;
        while let operator = cursor.text(0)
            && let Some(level) = PRECEDENCE.iter().position(|it| it.contains(&operator))
            && level >= loosest
        {
            cursor.bump();
            left = left.apply(operator, &self.binary(cursor, level + 1)?)?;
        }
        Some(left)
    }

    fn unary(&self, cursor: &mut Cursor<'_, '_>) -> Option<Constant> {
        let operand = |cursor: &mut Cursor<'_, '_>| self.step(|| self.unary(cursor));
        let value = if let Some(mut inside) = cursor.group('(') {
            let Some(value) = self.whole(inside) else {
                // What is not a value in parentheses may be a cast.
                let ty = self.resolve(&syntax::Type::Named(syntax::parse_path(&mut inside)?));
                let value = operand(cursor).filter(|_| inside.is_done())?;
                return self.convert(&value, &ty.base, &ty.dimensions);
            };
            value
        } else if cursor.is_name(0) || cursor.text(0) == "::" {
            let path = syntax::parse_plain_path(cursor)?;
            match cursor.group('(') {
                Some(arguments) => self.call(path, arguments)?,
                None => self.named(&path)?,
            }
        } else {
            let token = cursor.bump()?;
            if token.kind != TokenKind::Number {
                let operator = token.punctuation()?;
                return operand(cursor)?.map(&|it| it.apply_prefix(operator));
            }
            self.literal(&token)?
        };
        self.postfix(cursor, value)
    }

    /// Applies each `[index]`, `.member` and swizzle that follows a value.
    fn postfix(&self, cursor: &mut Cursor<'_, '_>, mut value: Constant) -> Option<Constant> {
        loop {
            value = match cursor.group('[') {
                Some(index) => value.element(self.whole(index)?.scalar()?.index()?)?,
                None if cursor.eat('.') => match (cursor.name()?, &value) {
                    (name, Constant::Struct(fields)) => {
                        let (_, member) = fields.iter().find(|(field, _)| *field == name.symbol)?;
                        member.clone()
                    }
                    (name, _) => value.swizzle(self.names.text(&name))?,
                },
                None => return Some(value),
            };
        }
    }

    /// A swizzle is part of the token in `0.0.xxx`.
    fn literal(&self, token: &Token) -> Option<Constant> {
        let text = self.names.text(token);
        let number =
            |text| Number::literal(text, self.names.flags.has_16_bit_types).map(Constant::Scalar);
        number(text).or_else(|| {
            let (digits, swizzle) = text.rsplit_once('.')?;
            number(digits)?.swizzle(swizzle)
        })
    }

    /// A constructor or an intrinsic.
    fn call(&self, path: Path<'_>, arguments: Cursor<'_, '_>) -> Option<Constant> {
        let name = self.names.text(&path.name);
        if !matches!(name, "any" | "all" | "min" | "max" | "abs") {
            let ty = self.resolve(&syntax::Type::Named(path));
            return self.constructed(&ty, arguments);
        }
        // The shader may have a function of its own with this name.
        let mut beside_enums = self.names.declared(Home::BesideAnyType, path.name.symbol);
        if !self.find(&path, Wanted::Any).is_empty() || beside_enums.next().is_some() {
            return None;
        }
        match (name, &self.list(arguments)?[..]) {
            ("min" | "max", [a, b]) => a.apply(name, b),
            ("abs", [only]) => only.map(&|number| {
                let is_negative = number.apply("<", Number::int(0)?)?.is_true();
                number.apply("max", if is_negative { number.apply_prefix('-')? } else { number })
            }),
            ("any" | "all", [only]) => {
                let mut all = Vec::new();
                self.flatten(only, &mut all)?;
                let count = all.iter().filter(|it| it.is_true()).count();
                let needed = if name == "any" { 1 } else { all.len() };
                Some(Constant::Scalar((count >= needed).into()))
            }
            _ => None,
        }
    }

    fn named(&self, path: &Path<'_>) -> Option<Constant> {
        if let word @ ("true" | "false") = self.names.text(&path.name) {
            return Some(Constant::Scalar((word == "true").into()));
        }
        match self.find(path, Wanted::Any)[..] {
            [Item::Local(index)] => self.locals?.constants.get(&index)?.clone(),
            [item @ Item::TemplateParameter { .. }] => match self.instance?.argument(item)? {
                Argument::Value(value) => Some(Constant::Scalar(*value)),
                Argument::Type(_) => None,
            },
            // Its value may depend on the template's arguments.
            [Item::Variable(index)] if self.instance.is_some_and(|it| !it.is_plain()) => {
                self.declared(index)
            }
            [Item::Variable(index)] => {
                let values = &self.names.constants.values;
                let known = values.borrow().get(&index).cloned();
                known.unwrap_or_else(|| {
                    let value = self.with_own_steps(|| self.declared(index));
                    values.borrow_mut().insert(index, value.clone());
                    value
                })
            }
            _ => None,
        }
    }

    /// The value of a `static const` variable or an enumerator.
    fn declared(&self, index: usize) -> Option<Constant> {
        let names = self.names;
        // An enumerator without a value is one more than the one before it.
        let counted_from = names.counted_from.get(&index).copied();
        let first = counted_from.unwrap_or(index);
        let variable = &names.tree.variables[first];
        let is_constant = variable.specifiers.contains(Specifiers::STATIC | Specifiers::CONST);
        let initializer = variable.initializer.filter(|_| is_constant);
        let context = Context { instance: self.instance, ..names.at_variable(first) };
        if counted_from.is_none() {
            return initializer
                .and_then(|it| context.initial_value(&context.type_of(variable), it));
        }
        let start = initializer.map_or(Number::int(0), |it| context.evaluate(it))?;
        let value = Constant::Scalar(start.apply("+", Number::int(index - first)?)?);
        context.convert(&value, &context.type_of(variable).base, &[])
    }
}
