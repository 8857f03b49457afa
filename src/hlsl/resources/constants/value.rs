//! A constant of any type, and how it is taken apart.

use std::rc::Rc;

use super::Number;
use crate::hlsl::preprocess::Symbol;
use crate::hlsl::resources::built_in;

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

    pub fn is_matrix(&self) -> bool {
        matches!(self, Self::Vector(rows) if matches!(rows[..], [Self::Vector(_), ..]))
    }
}
