//! Prints a signature as text, leaving out whatever has its default.

use std::fmt::{self, Display, Formatter};

use bitflags::Flags;

use super::keyword::Field;
use super::{DescriptorRange, Parameter, RangeKind, Signature, StaticSampler, Version, Visibility};

/// One line of text in DXC's spelling, which DXC reads back to the same meaning.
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
        let flags = names(self.flags).map(|flags| format!("RootFlags({flags})"));
        let parameters = self.parameters.iter().map(|each| parameter(each, self.version));
        let samplers = self.static_samplers.iter().map(sampler);
        let elements: Vec<_> = flags.into_iter().chain(parameters).chain(samplers).collect();
        f.write_str(&elements.join(", "))
    }
}

/// The arguments of one element.
struct Arguments(Vec<String>);

impl Arguments {
    fn at(kind: RangeKind, register: u32, space: u32) -> Self {
        Self(vec![format!("{}{register}", kind.letter())]).unless(Field::Space, space, 0)
    }

    fn with(mut self, field: Field, value: Option<impl Display>) -> Self {
        self.0.extend(value.map(|value| format!("{field}={value}")));
        self
    }

    fn unless<T: Display + PartialEq>(self, field: Field, value: T, default: T) -> Self {
        self.with(field, Some(value).filter(|value| *value != default))
    }

    /// Version 1.0 has no flags to write, though clang fills them in.
    fn flags(self, flags: impl Flags, version: Version) -> Self {
        self.with(Field::Flags, names(flags).filter(|_| version != Version::V1_0))
    }

    fn visible(self, visibility: Visibility) -> Self {
        self.unless(Field::Visibility, visibility, Visibility::All)
    }

    fn after(self, keyword: &str) -> String {
        format!("{keyword}({})", self.0.join(", "))
    }
}

fn names(flags: impl Flags) -> Option<String> {
    let names: Vec<_> = flags.iter_names().map(|(name, _)| name).collect();
    (!names.is_empty()).then(|| names.join(" | "))
}

fn parameter(parameter: &Parameter, version: Version) -> String {
    match parameter {
        Parameter::Constants(it) => Arguments::at(RangeKind::Cbv, it.register, it.space)
            .with(Field::Num32BitConstants, Some(it.num_32bit_constants))
            .visible(it.visibility)
            .after("RootConstants"),
        Parameter::Descriptor(it) => Arguments::at(it.kind.into(), it.register, it.space)
            .flags(it.flags, version)
            .visible(it.visibility)
            .after(it.kind.name()),
        Parameter::Table(table) => {
            // DXC refuses `DescriptorTable()`, so an empty table spells its visibility out.
            let needed = table.visibility != Visibility::All || table.ranges.is_empty();
            Arguments(table.ranges.iter().map(|each| range(each, version)).collect())
                .with(Field::Visibility, needed.then_some(table.visibility))
                .after("DescriptorTable")
        }
    }
}

fn range(range: &DescriptorRange, version: Version) -> String {
    let arguments = Arguments::at(range.kind, range.register, range.space);
    let arguments = if range.is_unbounded() {
        arguments.with(Field::NumDescriptors, Some("unbounded"))
    } else {
        arguments.unless(Field::NumDescriptors, range.num_descriptors, 1)
    };
    arguments
        .unless(Field::Offset, range.offset, DescriptorRange::APPEND)
        .flags(range.flags, version)
        .after(range.kind.name())
}

fn sampler(it: &StaticSampler) -> String {
    let default = StaticSampler::default();
    Arguments::at(RangeKind::Sampler, it.register, it.space)
        .unless(Field::Filter, it.filter, default.filter)
        .unless(Field::AddressU, it.address_u, default.address_u)
        .unless(Field::AddressV, it.address_v, default.address_v)
        .unless(Field::AddressW, it.address_w, default.address_w)
        .unless(Field::MipLodBias, float(it.mip_lod_bias), float(default.mip_lod_bias))
        .unless(Field::MaxAnisotropy, it.max_anisotropy, default.max_anisotropy)
        .unless(Field::ComparisonFunc, it.comparison_func, default.comparison_func)
        .unless(Field::BorderColor, it.border_color, default.border_color)
        .unless(Field::MinLod, float(it.min_lod), float(default.min_lod))
        .unless(Field::MaxLod, float(it.max_lod), float(default.max_lod))
        .with(Field::Flags, names(it.flags))
        .visible(it.visibility)
        .after("StaticSampler")
}

/// Both compilers read a float as a double first. The shortest spelling of a few floats, the
/// largest among them, does not survive that, so those are spelt as doubles.
pub(crate) fn float(value: f32) -> String {
    let short = format!("{value:?}");
    let survives = |double: f64| double.abs() <= f32::MAX.into() && double as f32 == value;
    if short.parse().is_ok_and(survives) { short } else { format!("{:?}", f64::from(value)) }
}
