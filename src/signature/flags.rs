//! The four sets of flags, each in ascending bit order, and Direct3D's defaults for them.

use super::{DescriptorKind, RangeKind, Version};

bitflags::bitflags! {
    /// The flags of a whole signature.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct RootFlags: u32 {
        /// The pipeline has an input layout.
        const ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT = 0x1;
        /// Hides the signature from vertex shaders.
        const DENY_VERTEX_SHADER_ROOT_ACCESS = 0x2;
        /// Hides the signature from hull shaders.
        const DENY_HULL_SHADER_ROOT_ACCESS = 0x4;
        /// Hides the signature from domain shaders.
        const DENY_DOMAIN_SHADER_ROOT_ACCESS = 0x8;
        /// Hides the signature from geometry shaders.
        const DENY_GEOMETRY_SHADER_ROOT_ACCESS = 0x10;
        /// Hides the signature from pixel shaders.
        const DENY_PIXEL_SHADER_ROOT_ACCESS = 0x20;
        /// The pipeline has stream output.
        const ALLOW_STREAM_OUTPUT = 0x40;
        /// The signature belongs to a ray tracing shader record.
        const LOCAL_ROOT_SIGNATURE = 0x80;
        /// Hides the signature from amplification shaders.
        const DENY_AMPLIFICATION_SHADER_ROOT_ACCESS = 0x100;
        /// Hides the signature from mesh shaders.
        const DENY_MESH_SHADER_ROOT_ACCESS = 0x200;
        /// Shaders index the resource heap.
        const CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED = 0x400;
        /// Shaders index the sampler heap.
        const SAMPLER_HEAP_DIRECTLY_INDEXED = 0x800;
    }

    /// The flags of a root descriptor.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct DescriptorFlags: u32 {
        /// The data may change until it is used.
        const DATA_VOLATILE = 0x2;
        /// The data is fixed while it is bound and executing.
        const DATA_STATIC_WHILE_SET_AT_EXECUTE = 0x4;
        /// The data is fixed from when it is bound.
        const DATA_STATIC = 0x8;
    }

    /// The flags of a range in a descriptor table.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct RangeFlags: u32 {
        /// The descriptors may change until they are used.
        const DESCRIPTORS_VOLATILE = 0x1;
        /// The data may change until it is used.
        const DATA_VOLATILE = 0x2;
        /// The data is fixed while it is bound and executing.
        const DATA_STATIC_WHILE_SET_AT_EXECUTE = 0x4;
        /// The data is fixed from when it is bound.
        const DATA_STATIC = 0x8;
        /// The descriptors are fixed, and buffer accesses stay bounds-checked.
        const DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS = 0x10000;
    }

    /// The flags of a static sampler, a feature of version 1.2.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct SamplerFlags: u32 {
        /// The border colour is an integer.
        const UINT_BORDER_COLOR = 0x1;
        /// Coordinates count texels.
        const NON_NORMALIZED_COORDINATES = 0x2;
    }
}

impl DescriptorFlags {
    /// Direct3D's default for a root descriptor that has no flags.
    pub fn implied(kind: DescriptorKind, version: Version) -> Self {
        if version == Version::V1_0 || kind == DescriptorKind::Uav {
            Self::DATA_VOLATILE
        } else {
            Self::DATA_STATIC_WHILE_SET_AT_EXECUTE
        }
    }
}

impl RangeFlags {
    /// Direct3D's default for a range that has no flags.
    pub fn implied(kind: RangeKind, version: Version) -> Self {
        let data = kind.root_descriptor().map(|kind| DescriptorFlags::implied(kind, version));
        let mut flags = Self::from_bits_retain(data.unwrap_or_default().bits());
        flags.set(Self::DESCRIPTORS_VOLATILE, version == Version::V1_0);
        flags
    }

    /// How many `DATA_` flags are set.
    pub(crate) fn data_flag_count(self) -> u32 {
        DescriptorFlags::from_bits_truncate(self.bits()).bits().count_ones()
    }

    /// Whether the descriptors are marked both volatile and static.
    pub(crate) fn has_both_descriptor_flags(self) -> bool {
        self.contains(
            Self::DESCRIPTORS_VOLATILE | Self::DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS,
        )
    }
}
