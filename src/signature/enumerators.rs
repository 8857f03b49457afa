//! The enumerations of a signature. Each enumerator is defined once, with its name and its value.

named_enum! {
    /// A version of the root signature format.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Version {
        V1_0 = 1 => "1.0",
        #[default]
        V1_1 = 2 => "1.1",
        V1_2 = 3 => "1.2",
    }
}

named_enum! {
    /// What a root descriptor binds.
    pub enum DescriptorKind {
        Cbv = 2 => "CBV",
        Srv = 3 => "SRV",
        Uav = 4 => "UAV",
    }
}

named_enum! {
    /// What a range of descriptors binds, and so the class of its registers.
    pub enum RangeKind {
        Srv = 0 => "SRV",
        Uav = 1 => "UAV",
        Cbv = 2 => "CBV",
        Sampler = 3 => "Sampler",
    }
}

impl RangeKind {
    /// The letter that starts this class's registers.
    pub const fn letter(self) -> char {
        match self {
            Self::Srv => 't',
            Self::Uav => 'u',
            Self::Cbv => 'b',
            Self::Sampler => 's',
        }
    }

    pub(crate) fn from_letter(letter: u8) -> Option<Self> {
        match letter {
            b't' => Some(Self::Srv),
            b'u' => Some(Self::Uav),
            b'b' => Some(Self::Cbv),
            b's' => Some(Self::Sampler),
            _ => None,
        }
    }

    /// The root descriptor with the same keyword. Samplers have none.
    pub(crate) fn root_descriptor(self) -> Option<DescriptorKind> {
        match self {
            Self::Srv => Some(DescriptorKind::Srv),
            Self::Uav => Some(DescriptorKind::Uav),
            Self::Cbv => Some(DescriptorKind::Cbv),
            Self::Sampler => None,
        }
    }
}

impl From<DescriptorKind> for RangeKind {
    fn from(kind: DescriptorKind) -> Self {
        match kind {
            DescriptorKind::Cbv => Self::Cbv,
            DescriptorKind::Srv => Self::Srv,
            DescriptorKind::Uav => Self::Uav,
        }
    }
}

named_enum! {
    /// The shader stages that a parameter is visible to.
    #[derive(Default)]
    pub enum Visibility {
        #[default]
        All = 0 => "SHADER_VISIBILITY_ALL",
        Vertex = 1 => "SHADER_VISIBILITY_VERTEX",
        Hull = 2 => "SHADER_VISIBILITY_HULL",
        Domain = 3 => "SHADER_VISIBILITY_DOMAIN",
        Geometry = 4 => "SHADER_VISIBILITY_GEOMETRY",
        Pixel = 5 => "SHADER_VISIBILITY_PIXEL",
        Amplification = 6 => "SHADER_VISIBILITY_AMPLIFICATION",
        Mesh = 7 => "SHADER_VISIBILITY_MESH",
    }
}

impl Visibility {
    /// The name without its prefix, such as `PIXEL`.
    pub(crate) fn stage(self) -> &'static str {
        self.name().trim_start_matches("SHADER_VISIBILITY_")
    }
}

named_enum! {
    /// How a sampler filters.
    #[non_exhaustive]
    pub enum Filter {
        MinMagMipPoint = 0x0 => "FILTER_MIN_MAG_MIP_POINT",
        MinMagPointMipLinear = 0x1 => "FILTER_MIN_MAG_POINT_MIP_LINEAR",
        MinPointMagLinearMipPoint = 0x4 => "FILTER_MIN_POINT_MAG_LINEAR_MIP_POINT",
        MinPointMagMipLinear = 0x5 => "FILTER_MIN_POINT_MAG_MIP_LINEAR",
        MinLinearMagMipPoint = 0x10 => "FILTER_MIN_LINEAR_MAG_MIP_POINT",
        MinLinearMagPointMipLinear = 0x11 => "FILTER_MIN_LINEAR_MAG_POINT_MIP_LINEAR",
        MinMagLinearMipPoint = 0x14 => "FILTER_MIN_MAG_LINEAR_MIP_POINT",
        MinMagMipLinear = 0x15 => "FILTER_MIN_MAG_MIP_LINEAR",
        Anisotropic = 0x55 => "FILTER_ANISOTROPIC",
        ComparisonMinMagMipPoint = 0x80 => "FILTER_COMPARISON_MIN_MAG_MIP_POINT",
        ComparisonMinMagPointMipLinear = 0x81 => "FILTER_COMPARISON_MIN_MAG_POINT_MIP_LINEAR",
        ComparisonMinPointMagLinearMipPoint = 0x84 => "FILTER_COMPARISON_MIN_POINT_MAG_LINEAR_MIP_POINT",
        ComparisonMinPointMagMipLinear = 0x85 => "FILTER_COMPARISON_MIN_POINT_MAG_MIP_LINEAR",
        ComparisonMinLinearMagMipPoint = 0x90 => "FILTER_COMPARISON_MIN_LINEAR_MAG_MIP_POINT",
        ComparisonMinLinearMagPointMipLinear = 0x91 => "FILTER_COMPARISON_MIN_LINEAR_MAG_POINT_MIP_LINEAR",
        ComparisonMinMagLinearMipPoint = 0x94 => "FILTER_COMPARISON_MIN_MAG_LINEAR_MIP_POINT",
        ComparisonMinMagMipLinear = 0x95 => "FILTER_COMPARISON_MIN_MAG_MIP_LINEAR",
        ComparisonAnisotropic = 0xd5 => "FILTER_COMPARISON_ANISOTROPIC",
        MinimumMinMagMipPoint = 0x100 => "FILTER_MINIMUM_MIN_MAG_MIP_POINT",
        MinimumMinMagPointMipLinear = 0x101 => "FILTER_MINIMUM_MIN_MAG_POINT_MIP_LINEAR",
        MinimumMinPointMagLinearMipPoint = 0x104 => "FILTER_MINIMUM_MIN_POINT_MAG_LINEAR_MIP_POINT",
        MinimumMinPointMagMipLinear = 0x105 => "FILTER_MINIMUM_MIN_POINT_MAG_MIP_LINEAR",
        MinimumMinLinearMagMipPoint = 0x110 => "FILTER_MINIMUM_MIN_LINEAR_MAG_MIP_POINT",
        MinimumMinLinearMagPointMipLinear = 0x111 => "FILTER_MINIMUM_MIN_LINEAR_MAG_POINT_MIP_LINEAR",
        MinimumMinMagLinearMipPoint = 0x114 => "FILTER_MINIMUM_MIN_MAG_LINEAR_MIP_POINT",
        MinimumMinMagMipLinear = 0x115 => "FILTER_MINIMUM_MIN_MAG_MIP_LINEAR",
        MinimumAnisotropic = 0x155 => "FILTER_MINIMUM_ANISOTROPIC",
        MaximumMinMagMipPoint = 0x180 => "FILTER_MAXIMUM_MIN_MAG_MIP_POINT",
        MaximumMinMagPointMipLinear = 0x181 => "FILTER_MAXIMUM_MIN_MAG_POINT_MIP_LINEAR",
        MaximumMinPointMagLinearMipPoint = 0x184 => "FILTER_MAXIMUM_MIN_POINT_MAG_LINEAR_MIP_POINT",
        MaximumMinPointMagMipLinear = 0x185 => "FILTER_MAXIMUM_MIN_POINT_MAG_MIP_LINEAR",
        MaximumMinLinearMagMipPoint = 0x190 => "FILTER_MAXIMUM_MIN_LINEAR_MAG_MIP_POINT",
        MaximumMinLinearMagPointMipLinear = 0x191 => "FILTER_MAXIMUM_MIN_LINEAR_MAG_POINT_MIP_LINEAR",
        MaximumMinMagLinearMipPoint = 0x194 => "FILTER_MAXIMUM_MIN_MAG_LINEAR_MIP_POINT",
        MaximumMinMagMipLinear = 0x195 => "FILTER_MAXIMUM_MIN_MAG_MIP_LINEAR",
        MaximumAnisotropic = 0x1d5 => "FILTER_MAXIMUM_ANISOTROPIC",
    }
}

impl Filter {
    pub(crate) fn is_comparison(self) -> bool {
        self.value() & 0x180 == 0x80
    }
}

named_enum! {
    /// How a sampler treats coordinates outside the texture. The names are DXC's.
    pub enum AddressMode {
        Wrap = 1 => "TEXTURE_ADDRESS_WRAP",
        Mirror = 2 => "TEXTURE_ADDRESS_MIRROR",
        Clamp = 3 => "TEXTURE_ADDRESS_CLAMP",
        Border = 4 => "TEXTURE_ADDRESS_BORDER",
        MirrorOnce = 5 => "TEXTURE_ADDRESS_MIRROR_ONCE",
    }
}

named_enum! {
    /// The comparison function of a comparison filter.
    pub enum Comparison {
        None = 0 => "COMPARISON_NONE",
        Never = 1 => "COMPARISON_NEVER",
        Less = 2 => "COMPARISON_LESS",
        Equal = 3 => "COMPARISON_EQUAL",
        LessEqual = 4 => "COMPARISON_LESS_EQUAL",
        Greater = 5 => "COMPARISON_GREATER",
        NotEqual = 6 => "COMPARISON_NOT_EQUAL",
        GreaterEqual = 7 => "COMPARISON_GREATER_EQUAL",
        Always = 8 => "COMPARISON_ALWAYS",
    }
}

named_enum! {
    /// The colour outside a texture under [`AddressMode::Border`].
    #[non_exhaustive]
    pub enum BorderColor {
        TransparentBlack = 0 => "STATIC_BORDER_COLOR_TRANSPARENT_BLACK",
        OpaqueBlack = 1 => "STATIC_BORDER_COLOR_OPAQUE_BLACK",
        OpaqueWhite = 2 => "STATIC_BORDER_COLOR_OPAQUE_WHITE",
        OpaqueBlackUint = 3 => "STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT",
        OpaqueWhiteUint = 4 => "STATIC_BORDER_COLOR_OPAQUE_WHITE_UINT",
    }
}

impl BorderColor {
    pub(crate) fn is_uint(self) -> bool {
        matches!(self, Self::OpaqueBlackUint | Self::OpaqueWhiteUint)
    }
}
