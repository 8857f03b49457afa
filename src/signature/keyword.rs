//! The keywords of both compilers. `lookup` recognises them in text.
//!
//! Enumerators and flags come from their own types, so a new one needs no change here. Each front
//! end's `keywords` module says which ones it supports.

use bitflags::Flags;

use super::{
    AddressMode, BorderColor, Comparison, Filter, RangeFlags, RangeKind, RootFlags, SamplerFlags,
    Visibility,
};

named_enum! {
    /// The name on the left of `=`.
    pub(crate) enum Field {
        Space => "space",
        Visibility => "visibility",
        Flags => "flags",
        Num32BitConstants => "num32BitConstants",
        NumDescriptors => "numDescriptors",
        Offset => "offset",
        Filter => "filter",
        AddressU => "addressU",
        AddressV => "addressV",
        AddressW => "addressW",
        MipLodBias => "mipLODBias",
        MaxAnisotropy => "maxAnisotropy",
        ComparisonFunc => "comparisonFunc",
        BorderColor => "borderColor",
        MinLod => "minLOD",
        MaxLod => "maxLOD",
    }
}

/// The fields that an element takes, or has been given so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct FieldSet(u32);

impl FieldSet {
    pub(crate) const CONSTANTS: Self =
        Self::of(&[Field::Num32BitConstants, Field::Space, Field::Visibility]);
    pub(crate) const DESCRIPTOR: Self = Self::of(&[Field::Space, Field::Flags, Field::Visibility]);
    pub(crate) const RANGE: Self =
        Self::of(&[Field::NumDescriptors, Field::Space, Field::Offset, Field::Flags]);
    pub(crate) const SAMPLER: Self = Self::of(Field::ALL)
        .without(Field::Num32BitConstants)
        .without(Field::NumDescriptors)
        .without(Field::Offset);

    const fn of(fields: &[Field]) -> Self {
        match fields {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first as u32 | Self::of(rest).0),
        }
    }

    pub(crate) const fn without(self, field: Field) -> Self {
        Self(self.0 & !(1 << field as u32))
    }

    /// Adds `field`, and returns whether it was new.
    pub(crate) fn insert(&mut self, field: Field) -> bool {
        let new = !self.contains(field);
        self.0 |= 1 << field as u32;
        new
    }

    pub(crate) fn contains(self, field: Field) -> bool {
        self.0 & (1 << field as u32) != 0
    }
}

/// A keyword of either compiler. Flags hold the index of their bit, which keeps this to two bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Keyword {
    RootFlags,
    RootConstants,
    DescriptorTable,
    StaticSampler,
    /// `CBV`, `SRV`, `UAV` or `Sampler`.
    Resource(RangeKind),
    Field(Field),
    Unbounded,
    Append,
    RootFlag(u8),
    /// The `DATA_` flags also apply to root descriptors.
    RangeFlag(u8),
    SamplerFlag(u8),
    Visibility(Visibility),
    Filter(Filter),
    Address(AddressMode),
    /// clang's spelling of [`AddressMode::MirrorOnce`].
    MirrorOnceJoined,
    Comparison(Comparison),
    Border(BorderColor),
}

macro_rules! accessors {
    ($($name:ident: $variant:ident($type:ty),)+) => {
        impl Keyword {$(
            pub(crate) fn $name(self) -> Option<$type> {
                if let Self::$variant(value) = self { Some(value) } else { None }
            }
        )+}
    };
}

accessors! {
    visibility: Visibility(Visibility),
    filter: Filter(Filter),
    address: Address(AddressMode),
    comparison: Comparison(Comparison),
    border: Border(BorderColor),
}

/// A set of flags that keywords can name.
pub(crate) trait NamedFlags: Flags<Bits = u32> + Copy {
    /// The flag of this set that `keyword` names.
    fn from_keyword(keyword: Keyword) -> Option<Self>;
}

macro_rules! named_flags {
    ($($flags:ty => $variant:ident,)+) => {$(
        impl NamedFlags for $flags {
            fn from_keyword(keyword: Keyword) -> Option<Self> {
                match keyword {
                    Keyword::$variant(bit) => Self::from_bits(1 << bit),
                    _ => None,
                }
            }
        }
    )+};
}

named_flags! {
    RootFlags => RootFlag,
    super::DescriptorFlags => RangeFlag,
    RangeFlags => RangeFlag,
    SamplerFlags => SamplerFlag,
}
