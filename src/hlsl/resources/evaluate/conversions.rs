//! Converts a constant to a type, as a cast, a constructor or an initializer does.

use std::iter::{Peekable, repeat};

use crate::hlsl::resources::built_in::Shape;
use crate::hlsl::resources::constants::{Constant, Number};
use crate::hlsl::resources::lookup::Context;
use crate::hlsl::resources::types::{Base, Instance, Size};
use crate::hlsl::syntax::ScopeKind;

impl Context<'_, '_> {
    /// Adds the value's scalars to `all`, in order. Each counts toward the limit on steps.
    pub(super) fn flatten(&self, value: &Constant, all: &mut Vec<Number>) -> Option<()> {
        self.step(|| match value {
            Constant::Scalar(it) => {
                all.push(*it);
                Some(())
            }
            Constant::Vector(parts) | Constant::Array(parts) => {
                parts.iter().try_for_each(|it| self.flatten(it, all))
            }
            Constant::Struct(fields) => {
                fields.iter().try_for_each(|(_, field)| self.flatten(field, all))
            }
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
            (Base::Numeric(Some(shape)), []) => fill_shape(*shape, false, numbers),
            (Base::Enum(Some(shape)), []) => fill_shape(*shape, true, numbers),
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

    /// Whether a struct is small, and has no bases and no methods. A method may change even a `const`.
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

/// A scalar, a vector or a matrix, made of as many numbers as it needs.
fn fill_shape(
    shape: Shape,
    is_enum: bool,
    numbers: &mut impl Iterator<Item = Number>,
) -> Option<Constant> {
    let Shape { scalar, rows, columns, order } = shape;
    let mut next = || {
        let number = numbers.next()?.converted(scalar)?;
        Some(Constant::Scalar(if is_enum { number.unpromoted() } else { number }))
    };
    if order.is_none() && columns == 1 {
        return next();
    }
    let mut row = || (0..columns).map(|_| next()).collect::<Option<_>>().map(Constant::Vector);
    match order {
        None => row(),
        Some(_) => (0..rows).map(|_| row()).collect::<Option<_>>().map(Constant::Vector),
    }
}
