//! A constant of any type, and how it is taken apart and converted.

use std::iter::{Peekable, repeat};
use std::rc::Rc;

use super::Number;
use crate::hlsl::preprocess::Symbol;
use crate::hlsl::resources::built_in::{self, Shape};
use crate::hlsl::resources::lookup::Context;
use crate::hlsl::resources::types::{Base, Instance, Size};
use crate::hlsl::syntax::ScopeKind;

#[derive(Clone)]
pub enum Constant {
    Scalar(Number),
    /// A matrix is a vector of its rows.
    Vector(Rc<[Self]>),
    Array(Rc<[Self]>),
    Struct(Rc<[(Symbol, Self)]>),
}

impl Constant {
    pub fn scalar(&self) -> Option<Number> {
        let Self::Scalar(number) = self else { return None };
        Some(*number)
    }

    pub fn element(&self, index: u32) -> Option<Self> {
        let (Self::Vector(parts) | Self::Array(parts)) = self else { return None };
        parts.get(index as usize).cloned()
    }

    pub fn swizzle(&self, spelling: &str) -> Option<Self> {
        let component = |(row, column)| match (self, row) {
            (Self::Scalar(_), None) => (column == 0).then(|| self.clone()),
            (_, None) => self.element(column),
            (_, Some(row)) => self.element(row)?.element(column),
        };
        let parts = built_in::swizzle(spelling)?.into_iter().map(component);
        match &parts.collect::<Option<Vec<_>>>()?[..] {
            [only] => Some(only.clone()),
            parts => Some(Self::Vector(parts.into())),
        }
    }

    /// Applies an operation to each component of a scalar, a vector or a matrix.
    pub fn map(&self, operation: &dyn Fn(Number) -> Option<Number>) -> Option<Self> {
        match self {
            Self::Scalar(it) => operation(*it).map(Self::Scalar),
            Self::Vector(parts) => {
                parts.iter().map(|it| it.map(operation)).collect::<Option<_>>().map(Self::Vector)
            }
            Self::Array(_) | Self::Struct(_) => None,
        }
    }

    /// As [`Number::apply`], for two values of one shape, or a scalar and any other.
    pub fn apply(&self, operator: &str, other: &Self) -> Option<Self> {
        match (self, other) {
            (Self::Scalar(a), _) => other.map(&|b| a.apply(operator, b)),
            (_, Self::Scalar(b)) => self.map(&|a| a.apply(operator, *b)),
            (Self::Vector(a), Self::Vector(b))
                if a.len() == b.len() && self.is_matrix() == other.is_matrix() =>
            {
                let parts = a.iter().zip(b.iter()).map(|(a, b)| a.apply(operator, b));
                parts.collect::<Option<_>>().map(Self::Vector)
            }
            _ => None,
        }
    }

    fn is_matrix(&self) -> bool {
        matches!(self, Self::Vector(rows) if matches!(rows[..], [Self::Vector(_), ..]))
    }
}

impl Context<'_, '_> {
    /// Adds its scalars in order. Each counts toward the limit on steps.
    pub(super) fn flatten(&self, value: &Constant, all: &mut Vec<Number>) -> Option<()> {
        self.step(|| match value {
            Constant::Scalar(it) => {
                all.push(*it);
                Some(())
            }
            Constant::Vector(parts) | Constant::Array(parts) => {
                parts.iter().try_for_each(|it| self.flatten(it, all))
            }
            Constant::Struct(fields) => fields.iter().try_for_each(|it| self.flatten(&it.1, all)),
        })
    }

    /// A scalar fills all of the type, and a vector may lose its last components.
    pub(super) fn convert(
        &self,
        value: &Constant,
        base: &Base,
        sizes: &[Size],
    ) -> Option<Constant> {
        if let Constant::Scalar(number) = value {
            return self.fill(base, sizes, &mut repeat(*number).peekable());
        }
        let mut all = Vec::new();
        self.flatten(value, &mut all)?;
        let may_truncate = matches!(value, Constant::Vector(_)) && !value.is_matrix();
        let mut all = all.into_iter().peekable();
        self.fill(base, sizes, &mut all).filter(|_| may_truncate || all.peek().is_none())
    }

    /// A value of the type, made of as many numbers as it needs.
    fn fill(
        &self,
        base: &Base,
        sizes: &[Size],
        numbers: &mut Peekable<impl Iterator<Item = Number>>,
    ) -> Option<Constant> {
        self.step(|| match (base, sizes) {
            (_, [Size::Known(count), inner @ ..]) => {
                let parts = (0..*count).map(|_| self.fill(base, inner, numbers));
                parts.collect::<Option<_>>().map(Constant::Array)
            }
            (_, [Size::Unbounded, inner @ ..]) => {
                let next = || numbers.peek().is_some().then(|| self.fill(base, inner, numbers));
                std::iter::from_fn(next).collect::<Option<_>>().map(Constant::Array)
            }
            (Base::Numeric(Some(shape)) | Base::Enum(Some(shape)), []) => {
                let Shape { scalar, rows, columns, order } = *shape;
                let mut next = || {
                    let number = numbers.next()?.converted(scalar)?;
                    let is_enum = matches!(base, Base::Enum(_));
                    Some(Constant::Scalar(if is_enum { number.unpromoted() } else { number }))
                };
                if order.is_none() && columns == 1 {
                    return next();
                }
                let mut row =
                    || (0..columns).map(|_| next()).collect::<Option<_>>().map(Constant::Vector);
                match order {
                    None => row(),
                    Some(_) => {
                        (0..rows).map(|_| row()).collect::<Option<_>>().map(Constant::Vector)
                    }
                }
            }
            (Base::Struct(instance), []) if self.is_plain_data(instance) => {
                let fields = self.names.fields(instance)?.into_iter().map(|(index, ty)| {
                    let field = &self.names.tree.variables[index];
                    let value = self.fill(&ty.base, &ty.dimensions, numbers)?;
                    field.annotations.bits.is_none().then_some((field.name.symbol, value))
                });
                fields.collect::<Option<_>>().map(Constant::Struct)
            }
            _ => None,
        })
    }

    /// A method may change a struct, even one that is `const`.
    fn is_plain_data(&self, instance: &Instance) -> bool {
        /// Each value of a struct works out the types of all its fields.
        const MAX_FIELDS: usize = 64;
        let names = self.names;
        let owners = names.constants.owners.get_or_init(|| names.owners.iter().copied().collect());
        let declared = names.tree.scope(instance.scope);
        matches!(&declared.kind, ScopeKind::Struct { bases } if bases.is_empty())
            && !owners.contains(&instance.scope)
            && declared.variables.len() <= MAX_FIELDS
    }
}
