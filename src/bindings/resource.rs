//! What a shader needs of a signature.

use std::ops::RangeInclusive;

use crate::signature::{RangeKind, RootFlags, Visibility};

named_enum! {
    /// A stage of the pipeline. Its value is that of `__SHADER_TARGET_STAGE`, and of DXIL.
    #[non_exhaustive]
    pub enum Stage {
        Pixel = 0 => "pixel",
        Vertex = 1 => "vertex",
        Geometry = 2 => "geometry",
        Hull = 3 => "hull",
        Domain = 4 => "domain",
        Compute = 5 => "compute",
        Mesh = 13 => "mesh",
        Amplification = 14 => "amplification",
        RayGeneration = 7 => "raygeneration",
        Intersection = 8 => "intersection",
        AnyHit = 9 => "anyhit",
        ClosestHit = 10 => "closesthit",
        Miss = 11 => "miss",
        Callable = 12 => "callable",
    }
}

impl Stage {
    /// Whether this is a ray tracing stage. Such a shader exists only in a library.
    pub fn is_ray_tracing(self) -> bool {
        (Self::RayGeneration.value()..=Self::Callable.value()).contains(&self.value())
    }

    /// The narrowest visibility that the stage sees. For compute and ray tracing, that is `All`.
    pub fn visibility(self) -> Visibility {
        match self {
            Self::Pixel => Visibility::Pixel,
            Self::Vertex => Visibility::Vertex,
            Self::Geometry => Visibility::Geometry,
            Self::Hull => Visibility::Hull,
            Self::Domain => Visibility::Domain,
            Self::Compute
            | Self::RayGeneration
            | Self::Intersection
            | Self::AnyHit
            | Self::ClosestHit
            | Self::Miss
            | Self::Callable => Visibility::All,
            Self::Mesh => Visibility::Mesh,
            Self::Amplification => Visibility::Amplification,
        }
    }

    /// The flag that denies the stage access to the signature. It is empty for compute and ray tracing.
    pub fn deny_flag(self) -> RootFlags {
        match self {
            Self::Pixel => RootFlags::DENY_PIXEL_SHADER_ROOT_ACCESS,
            Self::Vertex => RootFlags::DENY_VERTEX_SHADER_ROOT_ACCESS,
            Self::Geometry => RootFlags::DENY_GEOMETRY_SHADER_ROOT_ACCESS,
            Self::Hull => RootFlags::DENY_HULL_SHADER_ROOT_ACCESS,
            Self::Domain => RootFlags::DENY_DOMAIN_SHADER_ROOT_ACCESS,
            Self::Compute
            | Self::RayGeneration
            | Self::Intersection
            | Self::AnyHit
            | Self::ClosestHit
            | Self::Miss
            | Self::Callable => RootFlags::empty(),
            Self::Mesh => RootFlags::DENY_MESH_SHADER_ROOT_ACCESS,
            Self::Amplification => RootFlags::DENY_AMPLIFICATION_SHADER_ROOT_ACCESS,
        }
    }
}

/// A resource that a shader uses, or an array of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Resource {
    /// The class of its registers.
    pub class: RangeKind,
    /// Its register space.
    pub space: u32,
    /// Its first register.
    pub lower: u32,
    /// Its last register, or [`Self::UNBOUNDED`].
    pub upper: u32,
    /// Whether it is a texture, a typed buffer or a `tbuffer`, and so cannot be on a root descriptor.
    pub is_typed: bool,
    /// Whether the shader uses its counter, in which case it cannot be on a root descriptor.
    pub has_counter: bool,
}

impl Resource {
    /// The last register of an array with no size.
    pub const UNBOUNDED: u32 = u32::MAX;

    /// A constant buffer, a sampler, or a raw or structured buffer without a counter.
    pub fn new(class: RangeKind, space: u32, registers: RangeInclusive<u32>) -> Self {
        let (lower, upper) = registers.into_inner();
        Self { class, space, lower, upper, is_typed: false, has_counter: false }
    }

    /// A library's resource that has no register. Its space and both its bounds are `u32::MAX`.
    pub fn unassigned(class: RangeKind) -> Self {
        Self::new(class, u32::MAX, u32::MAX..=u32::MAX)
    }

    /// Whether it has a register.
    pub fn is_assigned(&self) -> bool {
        self.lower != u32::MAX
    }

    /// The same registers, for a texture or a typed buffer.
    #[must_use]
    pub fn typed(self) -> Self {
        Self { is_typed: true, ..self }
    }

    /// The same registers, for a structured buffer whose counter is used.
    #[must_use]
    pub fn with_counter(self) -> Self {
        Self { has_counter: true, ..self }
    }

    /// The registers that one entry must hold. Of an unbounded array, DXC requires only the first.
    pub fn required_registers(&self) -> RangeInclusive<u32> {
        let is_unbounded = self.upper == Self::UNBOUNDED;
        let last = if is_unbounded { self.lower } else { self.upper.max(self.lower) };
        self.lower..=last
    }
}
