//! The elements of a signature, as far as they could be read.

use super::mistake::Mistake;
use crate::Span;
use crate::diagnostics::Fact;
use crate::signature::keyword::{
    ConstantsField, DescriptorField, ElementField, Field, RangeField, SamplerField,
};
use crate::signature::{DescriptorRange, RangeKind, Site, StaticSampler, Visibility};

/// Root constants, a root descriptor, a range or a static sampler, as far as it could be read.
pub struct Entry {
    pub site: Site,
    pub shape: Shape,
    pub span: Span,
    pub has_register: bool,
    /// The registers that it binds. An entry outside a table is a range of one descriptor.
    pub range: DescriptorRange,
    pub visibility: Visibility,
    pub sampler: StaticSampler,
}

/// The kinds of element, with a range in a table as one more.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    RootFlags,
    Table,
    Constants,
    Descriptor(RangeKind),
    Range(RangeKind),
    StaticSampler,
}

impl Shape {
    pub fn keyword(self) -> &'static str {
        match self {
            Self::RootFlags => "RootFlags",
            Self::Table => "DescriptorTable",
            Self::Constants => "RootConstants",
            Self::Descriptor(class) | Self::Range(class) => class.name(),
            Self::StaticSampler => "StaticSampler",
        }
    }

    /// Adds to the mistake each name that a message may call the element by.
    pub fn name_in(self, mistake: Mistake) -> Mistake {
        let mistake = mistake.with(Fact::Element, self.keyword());
        match self {
            Self::Descriptor(_) => mistake.with(Fact::Element, "root descriptor"),
            Self::Range(_) => mistake.with(Fact::Element, "descriptor range"),
            Self::RootFlags | Self::Table | Self::Constants | Self::StaticSampler => mistake,
        }
    }

    pub fn has(self, field: Field) -> bool {
        match self {
            Self::RootFlags => false,
            Self::Table => field == Field::Visibility,
            Self::Constants => ConstantsField::from_field(field).is_some(),
            Self::Descriptor(_) => DescriptorField::from_field(field).is_some(),
            Self::Range(_) => RangeField::from_field(field).is_some(),
            Self::StaticSampler => SamplerField::from_field(field).is_some(),
        }
    }
}

impl Entry {
    pub fn new(site: Site, shape: Shape) -> Self {
        let class = match shape {
            Shape::Descriptor(class) | Shape::Range(class) => class,
            Shape::StaticSampler => RangeKind::Sampler,
            Shape::Constants | Shape::Table | Shape::RootFlags => RangeKind::Cbv,
        };
        Self {
            site,
            shape,
            span: Span::default(),
            has_register: false,
            range: DescriptorRange::new(class),
            visibility: Visibility::All,
            sampler: StaticSampler::default(),
        }
    }

    pub fn register_name(&self) -> String {
        format!("{} register", self.range.kind.letter())
    }
}
