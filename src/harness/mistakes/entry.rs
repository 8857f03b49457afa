//! The elements of a signature, as far as they could be read.

use std::ops::RangeInclusive;

use super::mistake::Mistake;
use crate::Span;
use crate::diagnostics::Fact;
use crate::signature::keyword::{
    ConstantsField, DescriptorField, ElementField, Field, RangeField, SamplerField,
};
use crate::signature::{
    DescriptorFlags, DescriptorRange, RangeFlags, RangeKind, Site, StaticSampler, Visibility,
};

/// Root constants, a root descriptor, a range or a static sampler, as far as it could be read.
pub struct Entry {
    pub site: Site,
    pub kind: EntryKind,
    pub span: Span,
    /// `None` if it has no register of its class.
    pub register: Option<u32>,
    pub space: u32,
    /// A range has that of its table.
    pub visibility: Visibility,
}

/// What an entry is, with the values that only its kind has.
pub enum EntryKind {
    Constants,
    Descriptor {
        class: RangeKind,
        flags: DescriptorFlags,
    },
    Range(Range),
    /// Its register, space and visibility are read into the entry.
    StaticSampler(StaticSampler),
}

pub struct Range {
    pub class: RangeKind,
    /// `numDescriptors`, or [`DescriptorRange::UNBOUNDED`].
    pub count: u32,
    /// `offset`, or [`DescriptorRange::APPEND`].
    pub offset: u32,
    pub flags: RangeFlags,
}

impl Range {
    pub fn new(class: RangeKind) -> Self {
        Self { class, count: 1, offset: DescriptorRange::APPEND, flags: RangeFlags::empty() }
    }

    pub fn is_unbounded(&self) -> bool {
        self.count == DescriptorRange::UNBOUNDED
    }

    pub fn appends(&self) -> bool {
        self.offset == DescriptorRange::APPEND
    }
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
    pub fn new(site: Site, kind: EntryKind) -> Self {
        Self {
            site,
            kind,
            span: Span::default(),
            register: None,
            space: 0,
            visibility: Visibility::All,
        }
    }

    pub fn shape(&self) -> Shape {
        match &self.kind {
            EntryKind::Constants => Shape::Constants,
            EntryKind::Descriptor { class, .. } => Shape::Descriptor(*class),
            EntryKind::Range(range) => Shape::Range(range.class),
            EntryKind::StaticSampler(_) => Shape::StaticSampler,
        }
    }

    /// The class of the registers that it binds.
    pub fn class(&self) -> RangeKind {
        match &self.kind {
            EntryKind::Constants => RangeKind::Cbv,
            EntryKind::Descriptor { class, .. } | EntryKind::Range(Range { class, .. }) => *class,
            EntryKind::StaticSampler(_) => RangeKind::Sampler,
        }
    }

    pub fn range(&self) -> Option<&Range> {
        if let EntryKind::Range(range) = &self.kind { Some(range) } else { None }
    }

    /// The first and last register that it binds. `None` if it binds none.
    pub fn registers(&self) -> Option<RangeInclusive<u32>> {
        let first = self.register?;
        let last = match self.range() {
            Some(range) if range.is_unbounded() => u32::MAX,
            Some(range) => first.saturating_add(range.count.checked_sub(1)?),
            None => first,
        };
        Some(first..=last)
    }

    /// Its `DATA_` and `DESCRIPTORS_` flags.
    pub fn descriptor_flags(&self) -> RangeFlags {
        match &self.kind {
            EntryKind::Descriptor { flags, .. } => RangeFlags::from_bits_retain(flags.bits()),
            EntryKind::Range(range) => range.flags,
            EntryKind::Constants | EntryKind::StaticSampler(_) => RangeFlags::empty(),
        }
    }

    pub fn register_name(&self) -> String {
        format!("{} register", self.class().letter())
    }
}
