//! Prints a signature as text, omitting fields that have their default value.

use std::fmt::{self, Display, Formatter};

use bitflags::Flags;

use super::keyword::Field;
use super::{DescriptorRange, Parameter, RangeKind, Signature, StaticSampler, Version, Visibility};

/// One line of text in DXC's spelling, which DXC reads back to the same meaning. The exception is a
/// filter that [has no keyword](super::Filter::has_keyword), which is printed by name all the same.
///
/// ```
/// use rootsig::dxc;
///
/// let signature = dxc::parse("cbv(space=0,b010),srv(t1,SPACE=2)", dxc::Options::default())?;
/// assert_eq!(signature.to_string(), "CBV(b10), SRV(t1, space=2)");
/// # Ok::<(), dxc::Error>(())
/// ```
impl Display for Signature {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let flags = flag_names(self.flags).map(|flags| format!("RootFlags({flags})"));
        let parameters = self.parameters.iter().map(|each| parameter(each, self.version));
        let samplers = self.static_samplers.iter().map(sampler);
        let elements: Vec<_> = flags.into_iter().chain(parameters).chain(samplers).collect();
        f.write_str(&elements.join(", "))
    }
}

/// The arguments of one element.
struct Arguments(Vec<String>);

impl Arguments {
    fn register(kind: RangeKind, register: u32, space: u32) -> Self {
        Self(vec![format!("{}{register}", kind.letter())]).unless_default(Field::Space, space, 0)
    }

    fn with(mut self, field: Field, value: Option<impl Display>) -> Self {
        if let Some(value) = value {
            self.0.push(format!("{field}={value}"));
        }
        self
    }

    fn unless_default<T: Display + PartialEq>(self, field: Field, value: T, default: T) -> Self {
        if value == default { self } else { self.with(field, Some(value)) }
    }

    /// Version 1.0 has no syntax for flags, though clang fills in the defaults.
    fn flags(self, flags: impl Flags, version: Version) -> Self {
        self.with(Field::Flags, flag_names(flags).filter(|_| version != Version::V1_0))
    }

    fn visibility(self, visibility: Visibility) -> Self {
        self.unless_default(Field::Visibility, visibility, Visibility::All)
    }

    fn into_element(self, keyword: &str) -> String {
        format!("{keyword}({})", self.0.join(", "))
    }
}

/// The names of the flags, such as `A | B`, or `None` if no flag is set.
pub(crate) fn flag_names(flags: impl Flags) -> Option<String> {
    let names: Vec<_> = flags.iter_names().map(|(name, _)| name).collect();
    (!names.is_empty()).then(|| names.join(" | "))
}

pub(crate) fn parameter(parameter: &Parameter, version: Version) -> String {
    match parameter {
        Parameter::Constants(constants) => {
            Arguments::register(RangeKind::Cbv, constants.register, constants.space)
                .with(Field::Num32BitConstants, Some(constants.num_32bit_constants))
                .visibility(constants.visibility)
                .into_element("RootConstants")
        }
        Parameter::Descriptor(descriptor) => {
            Arguments::register(descriptor.kind.into(), descriptor.register, descriptor.space)
                .flags(descriptor.flags, version)
                .visibility(descriptor.visibility)
                .into_element(descriptor.kind.name())
        }
        Parameter::Table(table) => {
            // DXC rejects `DescriptorTable()`, so an empty table spells its visibility out.
            let needed = table.visibility != Visibility::All || table.ranges.is_empty();
            Arguments(table.ranges.iter().map(|each| range(each, version)).collect())
                .with(Field::Visibility, needed.then_some(table.visibility))
                .into_element("DescriptorTable")
        }
    }
}

fn range(range: &DescriptorRange, version: Version) -> String {
    let arguments = Arguments::register(range.kind, range.register, range.space);
    let arguments = if range.is_unbounded() {
        arguments.with(Field::NumDescriptors, Some("unbounded"))
    } else {
        arguments.unless_default(Field::NumDescriptors, range.num_descriptors, 1)
    };
    arguments
        .unless_default(Field::Offset, range.offset, DescriptorRange::APPEND)
        .flags(range.flags, version)
        .into_element(range.kind.name())
}

pub(crate) fn sampler(sampler: &StaticSampler) -> String {
    let mut arguments = Arguments::register(RangeKind::Sampler, sampler.register, sampler.space);
    arguments.0.extend(sampler_state(sampler));
    arguments.visibility(sampler.visibility).into_element("StaticSampler")
}

/// The arguments that say how it samples, and not where it is bound.
pub(crate) fn sampler_state(sampler: &StaticSampler) -> Vec<String> {
    let default = StaticSampler::default();
    Arguments(Vec::new())
        .unless_default(Field::Filter, sampler.filter, default.filter)
        .unless_default(Field::AddressU, sampler.address_u, default.address_u)
        .unless_default(Field::AddressV, sampler.address_v, default.address_v)
        .unless_default(Field::AddressW, sampler.address_w, default.address_w)
        .unless_default(Field::MipLodBias, float(sampler.mip_lod_bias), float(default.mip_lod_bias))
        .unless_default(Field::MaxAnisotropy, sampler.max_anisotropy, default.max_anisotropy)
        .unless_default(Field::ComparisonFunc, sampler.comparison_func, default.comparison_func)
        .unless_default(Field::BorderColor, sampler.border_color, default.border_color)
        .unless_default(Field::MinLod, float(sampler.min_lod), float(default.min_lod))
        .unless_default(Field::MaxLod, float(sampler.max_lod), float(default.max_lod))
        .with(Field::Flags, flag_names(sampler.flags))
        .0
}

/// Both compilers read a float as a double first. The shortest spelling of a few floats, the
/// largest among them, does not round-trip that way, so those are spelt as doubles.
pub(crate) fn float(value: f32) -> String {
    let short = format!("{value:?}");
    let survives = |double: f64| double.abs() <= f32::MAX.into() && double as f32 == value;
    if short.parse().is_ok_and(survives) { short } else { format!("{:?}", f64::from(value)) }
}
