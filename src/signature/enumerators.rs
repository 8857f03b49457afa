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
