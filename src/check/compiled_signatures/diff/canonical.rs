//! One encoding for each meaning, so that signatures that mean the same are equal.

use crate::signature::{
    DescriptorFlags, DescriptorRange, DescriptorTable, Parameter, RangeFlags, Signature, Version,
};

/// A way in which two signatures can differ and still mean the same.
#[derive(Clone, Copy, PartialEq)]
pub enum Encoding {
    Version,
    DefaultFlags,
    Offsets,
    RangeOrder,
    SamplerOrder,
}

impl Encoding {
    const ALL: [Self; 5] =
        [Self::Version, Self::DefaultFlags, Self::Offsets, Self::RangeOrder, Self::SamplerOrder];

    /// The ways in which two signatures that mean the same differ.
    pub fn differing(a: &Signature, b: &Signature) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&kept| rewrite(a, Some(kept)) != rewrite(b, Some(kept)))
    }

    pub fn note(self) -> &'static str {
        match self {
            Self::Version => "the versions differ, and the flags in effect do not",
            Self::DefaultFlags => {
                "one spells out default flags, as clang always does, and the other does not"
            }
            Self::Offsets => "one spells out an offset that the other gets by appending",
            Self::RangeOrder => "a table lists its ranges in another order, at the same offsets",
            Self::SamplerOrder => "the static samplers are in another order",
        }
    }
}

/// Root parameters keep their indices. Every flag and offset is spelt out, and the rest is sorted.
pub fn canonical(signature: &Signature) -> Signature {
    rewrite(signature, None)
}

/// Whether the same text would get different flags in the two.
pub fn has_other_defaults(a: &Signature, b: &Signature) -> bool {
    (a.version == Version::V1_0) != (b.version == Version::V1_0)
}

/// The canonical encoding in every respect but `kept`.
fn rewrite(signature: &Signature, kept: Option<Encoding>) -> Signature {
    let mut result = signature.clone();
    let rewrites = |encoding| kept != Some(encoding);
    for parameter in &mut result.parameters {
        if rewrites(Encoding::DefaultFlags) {
            fill_in_flags(parameter, signature.version);
        }
        let Parameter::Table(table) = parameter else { continue };
        if rewrites(Encoding::Offsets) {
            fill_in_offsets(table);
        }
        if rewrites(Encoding::RangeOrder) {
            table.ranges.sort_by_key(|range| {
                (
                    range.kind,
                    range.space,
                    range.register,
                    range.num_descriptors,
                    range.offset,
                    range.flags.bits(),
                )
            });
        }
    }
    if rewrites(Encoding::SamplerOrder) {
        result.static_samplers.sort_by_key(|it| (it.space, it.register, it.to_words()));
    }
    if rewrites(Encoding::Version) {
        result.version = Version::V1_2;
    }
    result
}

fn fill_in_flags(parameter: &mut Parameter, version: Version) {
    match parameter {
        Parameter::Descriptor(descriptor) if descriptor.flags.is_empty() => {
            descriptor.flags = DescriptorFlags::implied(descriptor.kind, version);
        }
        Parameter::Table(table) => {
            // `DESCRIPTORS_VOLATILE` alone still leaves the data with its default.
            for range in table.ranges.iter_mut().filter(|it| it.flags.data_flag_count() == 0) {
                range.flags |= RangeFlags::implied(range.kind, version);
            }
        }
        Parameter::Descriptor(_) | Parameter::Constants(_) => {}
    }
}

fn fill_in_offsets(table: &mut DescriptorTable) {
    let offsets: Vec<_> = table.offsets().collect();
    for (range, offset) in table.ranges.iter_mut().zip(offsets) {
        range.offset = offset.unwrap_or(DescriptorRange::APPEND);
    }
}
