//! As much of a type as decides whether it is a resource, and how it is laid out. A type that is
//! not certain is unknown.

use std::rc::Rc;

use super::built_in::{ResourceType, Shape};
use super::constants::Number;
use super::names::Item;
use crate::hlsl::preprocess::Symbol;
use crate::hlsl::syntax::ScopeId;

#[derive(Clone)]
pub struct Type {
    pub base: Base,
    /// Outermost first, with those of any typedef.
    pub dimensions: Vec<Size>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    Known(u32),
    Unbounded,
    Unknown,
}

#[derive(Clone)]
pub enum Base {
    /// The shape of an expression's value is not worked out.
    Numeric(Option<Shape>),
    Enum(Option<Shape>),
    Struct(Rc<Instance>),
    Resource(Rc<ResourceInstance>),
    Unknown,
}

/// A struct, with its arguments if it is a template.
pub struct Instance {
    pub scope: ScopeId,
    /// Each with the [`Item::TemplateParameter`] that it is for.
    pub arguments: Vec<(Item, Argument)>,
    /// How deep its arguments nest.
    pub depth: usize,
}

pub struct ResourceInstance {
    pub name: Symbol,
    pub kind: ResourceType,
    pub element: Base,
}

#[derive(Clone)]
pub enum Argument {
    Type(Type),
    Value(Number),
}

impl Type {
    pub const UNKNOWN: Self = Self::of(Base::Unknown);

    pub const fn of(base: Base) -> Self {
        Self { base, dimensions: Vec::new() }
    }

    /// Whether a member or an element has the same meaning in both.
    pub fn is_like(&self, other: &Self) -> bool {
        self.dimensions.len() == other.dimensions.len()
            && match (&self.base, &other.base) {
                (Base::Numeric(_), Base::Numeric(_)) | (Base::Enum(_), Base::Enum(_)) => true,
                (Base::Struct(a), Base::Struct(b)) => a.scope == b.scope,
                (Base::Resource(a), Base::Resource(b)) => a.name == b.name,
                _ => false,
            }
    }

    /// The type of something that has one of these two.
    pub fn either(self, other: &Self) -> Self {
        let base = match (&self.base, &other.base) {
            _ if !self.is_like(other) => return Self::UNKNOWN,
            (Base::Numeric(a), Base::Numeric(b)) => Base::Numeric(a.filter(|_| a == b)),
            (Base::Struct(it), _) if it.is_plain() => self.base,
            _ => Base::Unknown,
        };
        let sizes = self.dimensions.iter().zip(&other.dimensions);
        Self {
            base,
            dimensions: sizes.map(|(a, b)| if a == b { *a } else { Size::Unknown }).collect(),
        }
    }

    /// A `ConstantBuffer<S>` is used as an `S`.
    pub fn without_buffer(self) -> Self {
        match &self.base {
            Base::Resource(it) if it.kind.holds_constants => {
                Self { base: it.element.clone(), ..self }
            }
            _ => self,
        }
    }
}

impl Base {
    pub fn depth(&self) -> usize {
        match self {
            Self::Struct(it) => it.depth,
            Self::Resource(it) => it.element.depth() + 1,
            Self::Numeric(_) | Self::Enum(_) | Self::Unknown => 0,
        }
    }
}

impl Instance {
    pub fn plain(scope: ScopeId) -> Self {
        Self { scope, arguments: Vec::new(), depth: 0 }
    }

    pub fn is_plain(&self) -> bool {
        self.arguments.is_empty()
    }

    pub fn argument(&self, parameter: Item) -> Option<&Argument> {
        self.arguments.iter().find(|(it, _)| *it == parameter).map(|(_, argument)| argument)
    }
}
