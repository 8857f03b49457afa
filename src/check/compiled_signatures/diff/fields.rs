//! The fields in which two elements differ, each with both values.

use std::fmt::Display;

use bitflags::Flags;

use crate::signature::keyword::Field;
use crate::signature::text::flag_names;
use crate::signature::{DescriptorRange, Parameter, RangeKind, StaticSampler, float_text};

/// A line for each field that differs.
#[derive(Default)]
struct Changes(Vec<String>);

impl Changes {
    fn field<T: Display + PartialEq>(mut self, name: impl Display, values: [T; 2]) -> Self {
        let [a, b] = values;
        if a != b {
            self.0.push(format!("{name}: {a} in A, {b} in B"));
        }
        self
    }

    fn flags(self, flags: [impl Flags; 2]) -> Self {
        self.field(Field::Flags, flags.map(|it| flag_names(it).unwrap_or("0".into())))
    }

    fn binding(self, bindings: [Binding; 2]) -> Self {
        self.field("register", bindings.map(|it| format!("{}{}", it.class.letter(), it.register)))
            .field(Field::Space, bindings.map(|it| it.space))
    }
}

/// The first register that an element binds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Binding {
    class: RangeKind,
    register: u32,
    space: u32,
}

impl Binding {
    /// `None` for an empty table.
    pub fn of_parameter(parameter: &Parameter) -> Option<Self> {
        let (class, register, space) = match parameter {
            Parameter::Constants(it) => (RangeKind::Cbv, it.register, it.space),
            Parameter::Descriptor(it) => (it.kind.into(), it.register, it.space),
            Parameter::Table(table) => return table.ranges.first().map(Self::of_range),
        };
        Some(Self { class, register, space })
    }

    pub fn of_range(range: &DescriptorRange) -> Self {
        Self { class: range.kind, register: range.register, space: range.space }
    }

    pub fn of_sampler(sampler: &StaticSampler) -> Self {
        Self { class: RangeKind::Sampler, register: sampler.register, space: sampler.space }
    }
}

impl Display for Binding {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", self.class.letter(), self.register)?;
        if self.space == 0 { Ok(()) } else { write!(f, " (space {})", self.space) }
    }
}

/// A table's ranges are left to the caller, who has to pair them first.
pub fn of_parameters(both: [&Parameter; 2]) -> Vec<String> {
    let keyword = |parameter: &Parameter| match parameter {
        Parameter::Constants(_) => "RootConstants",
        Parameter::Descriptor(descriptor) => descriptor.kind.name(),
        Parameter::Table(_) => "DescriptorTable",
    };
    let mut changes = Changes::default().field("type", both.map(keyword));
    let has_table = both.iter().any(|it| matches!(it, Parameter::Table(_)));
    if !has_table && let [Some(a), Some(b)] = both.map(Binding::of_parameter) {
        changes = changes.binding([a, b]);
    }
    let changes = match both {
        [Parameter::Constants(a), Parameter::Constants(b)] => {
            changes.field(Field::Num32BitConstants, [a, b].map(|it| it.num_32bit_constants))
        }
        // Each kind has its own default flags, which would only repeat that the kinds differ.
        [Parameter::Descriptor(a), Parameter::Descriptor(b)] if a.kind == b.kind => {
            changes.flags([a.flags, b.flags])
        }
        _ => changes,
    };
    changes.field(Field::Visibility, both.map(Parameter::visibility)).0
}

/// The two ranges must be of one kind.
pub fn of_ranges(both: [&DescriptorRange; 2]) -> Vec<String> {
    let number_or =
        |name: &str, number| if number == u32::MAX { name.into() } else { u32::to_string(&number) };
    Changes::default()
        .binding(both.map(Binding::of_range))
        .field(Field::NumDescriptors, both.map(|it| number_or("unbounded", it.num_descriptors)))
        .field(Field::Offset, both.map(|it| number_or("undefined", it.offset)))
        .flags(both.map(|it| it.flags))
        .0
}

pub fn of_samplers(both: [&StaticSampler; 2]) -> Vec<String> {
    Changes::default()
        .binding(both.map(Binding::of_sampler))
        .field(Field::Filter, both.map(|it| it.filter))
        .field(Field::AddressU, both.map(|it| it.address_u))
        .field(Field::AddressV, both.map(|it| it.address_v))
        .field(Field::AddressW, both.map(|it| it.address_w))
        .field(Field::MipLodBias, both.map(|it| float_text(it.mip_lod_bias)))
        .field(Field::MaxAnisotropy, both.map(|it| it.max_anisotropy))
        .field(Field::ComparisonFunc, both.map(|it| it.comparison_func))
        .field(Field::BorderColor, both.map(|it| it.border_color))
        .field(Field::MinLod, both.map(|it| float_text(it.min_lod)))
        .field(Field::MaxLod, both.map(|it| float_text(it.max_lod)))
        .flags(both.map(|it| it.flags))
        .field(Field::Visibility, both.map(|it| it.visibility))
        .0
}
