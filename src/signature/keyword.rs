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

/// The fields of one kind of element. Parsers match on these exhaustively, so a new field does
/// not compile until both front ends handle it.
pub(crate) trait ElementField: Copy + Into<Field> {
    /// Returns `None` if the element has no such field.
    fn from_field(field: Field) -> Option<Self>;
}

macro_rules! element_fields {
    ($($enum:ident { $($variant:ident),+ $(,)? })+) => {$(
        // Sharing `Field`'s discriminants makes the conversions free.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(crate) enum $enum {
            $($variant = Field::$variant as isize,)+
        }

        impl ElementField for $enum {
            #[inline]
            fn from_field(field: Field) -> Option<Self> {
                match field { $(Field::$variant => Some(Self::$variant),)+ _ => None }
            }
        }

        impl From<$enum> for Field {
            #[inline]
            fn from(field: $enum) -> Self {
                match field { $($enum::$variant => Self::$variant,)+ }
            }
        }
    )+};
}

element_fields! {
    ConstantsField { Num32BitConstants, Space, Visibility }
    DescriptorField { Space, Flags, Visibility }
    RangeField { NumDescriptors, Space, Offset, Flags }
    SamplerField {
        Filter, AddressU, AddressV, AddressW, MipLodBias, MaxAnisotropy, ComparisonFunc,
        BorderColor, MinLod, MaxLod, Space, Visibility, Flags,
    }
}

/// The fields that an element has been given so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct FieldSet(u32);

impl FieldSet {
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
