//! The decoded form of a root signature, with its text and its binary format.
//!
//! Parsing is left to [`crate::dxc`] and [`crate::clang`], which share this model and its keywords.

pub(crate) mod blob;
pub mod container;
mod digest;
mod enumerators;
mod filter;
mod flags;
pub(crate) mod keyword;
mod lookup;
mod meaning;
pub(crate) mod outline;
mod register;
pub(crate) mod runtime_data;
pub(crate) mod scan;
#[cfg(feature = "serde")]
pub(crate) mod serialize;
pub(crate) mod text;
pub(crate) mod words;

pub use enumerators::{
    AddressMode, BorderColor, Comparison, DescriptorKind, RangeKind, Version, Visibility,
};
pub use filter::Filter;
pub use flags::{DescriptorFlags, RangeFlags, RootFlags, SamplerFlags};
pub use outline::Site;
pub(crate) use register::Register;
pub(crate) use text::float as float_text;
pub use words::DecodeError;

/// A root signature, with each field exactly as one compiler decodes it.
///
/// `==` compares fields. DXC leaves omitted flags empty where clang fills them in, so compare
/// across compilers with [`Signature::same_meaning`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Signature {
    /// The version that it was compiled for.
    pub version: Version,
    /// The value of `RootFlags(...)`.
    pub flags: RootFlags,
    /// The root parameters, in slot order.
    pub parameters: Vec<Parameter>,
    /// The static samplers, in source order.
    pub static_samplers: Vec<StaticSampler>,
}

impl Signature {
    /// DXC sets `LOCAL_ROOT_SIGNATURE` on every local signature, so the flag identifies them.
    pub fn is_local(&self) -> bool {
        self.flags.contains(RootFlags::LOCAL_ROOT_SIGNATURE)
    }

    /// An initial capacity that most real signatures do not outgrow.
    pub(crate) const TYPICAL_BINDINGS: usize = 16;

    /// An empty signature with its parameters preallocated.
    pub(crate) fn for_parsing(version: Version) -> Self {
        Self { version, parameters: Vec::with_capacity(Self::TYPICAL_BINDINGS), ..Self::default() }
    }

    /// How many elements and clauses bind registers.
    pub(crate) fn binding_count(&self) -> usize {
        let count = |parameter: &Parameter| match parameter {
            Parameter::Table(table) => table.ranges.len(),
            Parameter::Constants(_) | Parameter::Descriptor(_) => 1,
        };
        self.parameters.iter().map(count).sum::<usize>() + self.static_samplers.len()
    }
}

/// One slot of a root signature.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Parameter {
    /// `RootConstants(...)`.
    Constants(RootConstants),
    /// `CBV(...)`, `SRV(...)` or `UAV(...)` outside a table.
    Descriptor(RootDescriptor),
    /// `DescriptorTable(...)`.
    Table(DescriptorTable),
}

impl Parameter {
    /// The shader stages that this parameter is visible to.
    pub fn visibility(&self) -> Visibility {
        match self {
            Self::Constants(constants) => constants.visibility,
            Self::Descriptor(descriptor) => descriptor.visibility,
            Self::Table(table) => table.visibility,
        }
    }
}

/// Constants stored in the signature itself, and bound to a `b` register.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RootConstants {
    /// The number after `b`.
    pub register: u32,
    /// `space`.
    pub space: u32,
    /// `num32BitConstants`.
    pub num_32bit_constants: u32,
    /// `visibility`.
    pub visibility: Visibility,
}

/// A buffer bound without a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RootDescriptor {
    /// The element's keyword.
    pub kind: DescriptorKind,
    /// The number after `b`, `t` or `u`.
    pub register: u32,
    /// `space`.
    pub space: u32,
    /// `flags`.
    pub flags: DescriptorFlags,
    /// `visibility`.
    pub visibility: Visibility,
}

impl RootDescriptor {
    /// A descriptor at register 0 that is visible to all stages, with no flags.
    pub fn new(kind: DescriptorKind) -> Self {
        Self {
            kind,
            register: 0,
            space: 0,
            flags: DescriptorFlags::empty(),
            visibility: Visibility::All,
        }
    }
}

/// Ranges of a descriptor heap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DescriptorTable {
    /// `visibility`.
    pub visibility: Visibility,
    /// The table's clauses, in source order.
    pub ranges: Vec<DescriptorRange>,
}

impl DescriptorTable {
    /// An empty table with its ranges preallocated, which is cheaper than growing from nothing.
    #[inline]
    pub(crate) fn for_parsing() -> Self {
        Self { ranges: Vec::with_capacity(4), ..Self::default() }
    }
}

/// One clause of a descriptor table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct DescriptorRange {
    /// The clause's keyword.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub kind: RangeKind,
    /// The first register.
    pub register: u32,
    /// `space`.
    pub space: u32,
    /// `numDescriptors`, or [`Self::UNBOUNDED`].
    #[cfg_attr(feature = "serde", serde(with = "serialize::count"))]
    pub num_descriptors: u32,
    /// `offset`, or [`Self::APPEND`].
    #[cfg_attr(feature = "serde", serde(with = "serialize::offset"))]
    pub offset: u32,
    /// `flags`.
    pub flags: RangeFlags,
}

impl DescriptorRange {
    /// The count that `unbounded` stands for.
    pub const UNBOUNDED: u32 = u32::MAX;
    /// The offset that `DESCRIPTOR_RANGE_OFFSET_APPEND` stands for.
    pub const APPEND: u32 = u32::MAX;

    /// A range of one descriptor at register 0, appended to its table, with no flags.
    pub fn new(kind: RangeKind) -> Self {
        Self {
            kind,
            register: 0,
            space: 0,
            num_descriptors: 1,
            offset: Self::APPEND,
            flags: RangeFlags::empty(),
        }
    }

    pub(crate) fn is_unbounded(&self) -> bool {
        self.num_descriptors == Self::UNBOUNDED
    }

    pub(crate) fn appends(&self) -> bool {
        self.offset == Self::APPEND
    }
}

/// A sampler stored in the signature itself. `==` distinguishes 0.0 from -0.0, as the blob does.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct StaticSampler {
    /// The number after `s`.
    pub register: u32,
    /// `space`.
    pub space: u32,
    /// `filter`.
    pub filter: Filter,
    /// `addressU`.
    pub address_u: AddressMode,
    /// `addressV`.
    pub address_v: AddressMode,
    /// `addressW`.
    pub address_w: AddressMode,
    /// `mipLODBias`.
    pub mip_lod_bias: f32,
    /// `maxAnisotropy`.
    pub max_anisotropy: u32,
    /// `comparisonFunc`.
    pub comparison_func: Comparison,
    /// `borderColor`.
    pub border_color: BorderColor,
    /// `minLOD`.
    pub min_lod: f32,
    /// `maxLOD`.
    pub max_lod: f32,
    /// `flags`, which only clang supports.
    pub flags: SamplerFlags,
    /// `visibility`.
    pub visibility: Visibility,
}

impl Default for StaticSampler {
    /// `StaticSampler(s0)`.
    fn default() -> Self {
        Self {
            register: 0,
            space: 0,
            filter: Filter::Anisotropic,
            address_u: AddressMode::Wrap,
            address_v: AddressMode::Wrap,
            address_w: AddressMode::Wrap,
            mip_lod_bias: 0.0,
            max_anisotropy: 16,
            comparison_func: Comparison::LessEqual,
            border_color: BorderColor::OpaqueWhite,
            min_lod: 0.0,
            max_lod: f32::MAX,
            flags: SamplerFlags::empty(),
            visibility: Visibility::All,
        }
    }
}

impl PartialEq for StaticSampler {
    fn eq(&self, other: &Self) -> bool {
        self.to_words() == other.to_words()
    }
}

impl Eq for StaticSampler {}

/// Direct3D reserves this register space and all higher ones.
pub(crate) const FIRST_RESERVED_SPACE: u32 = 0xffff_fff0;
pub(crate) const MAX_ANISOTROPY: u32 = 16;
pub(crate) const MIP_LOD_BIAS: std::ops::RangeInclusive<f32> = -16.0..=15.99;
