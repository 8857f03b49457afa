//! The result of the analysis, which outlives the shader's tokens.

use std::sync::Arc;

use super::buffer_usage::BufferUsage;
use crate::bindings::{Resource, Stage};
use crate::hlsl::source::Location;
use crate::signature::RootFlags;

pub type Analysis = Result<Arc<ResourceUsage>, Unchecked>;

/// What one entry point needs of its signature.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct ResourceUsage {
    /// It is `None` only if it is unknown and the entry point uses no resource.
    pub stage: Option<Stage>,
    /// It is compiled as part of a library, where DXC compares nothing with a signature.
    pub is_in_library: bool,
    /// In DXC's order.
    pub resources: Vec<UsedResource>,
    /// Each descriptor heap that it indexes, with one place where it does.
    pub heaps: Vec<(Heap, Location)>,
    /// The semantic of a vertex shader's first input that comes from a vertex buffer.
    pub vertex_input: Option<(String, Location)>,
    /// Set if a buffer has a member of unknown type, which may be one more resource.
    pub unknown_member: Option<Unchecked>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct UsedResource {
    pub registers: Resource,
    /// DXC's name for it, such as `$Globals` or `material.map`. Of containers, only a library's has it.
    pub name: Option<String>,
    /// `None` for a compiled shader.
    pub source: Option<InSource>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct InSource {
    /// For `$Globals`, the variable that is used first, which is then what `declaration` points at.
    pub loose_global: Option<String>,
    pub declaration: Location,
    pub first_use: Location,
    /// Its register depends on which other resources are used.
    pub is_predicted: bool,
    /// How many registers lower it may be, if the resources before it turn out not to be used.
    pub slack: u32,
    /// It may change places with the other parts of the variable that it is in.
    pub is_unordered: bool,
    pub is_array: bool,
    pub is_texture: bool,
    pub is_comparison_sampler: bool,
    /// For a constant buffer whose layout is known.
    pub buffer: Option<Box<BufferUsage>>,
    /// Otherwise, the member whose size is not.
    pub unsized_member: Option<Box<str>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Heap {
    Resources,
    Samplers,
}

impl Heap {
    pub const ALL: [Self; 2] = [Self::Resources, Self::Samplers];

    /// The root flag that lets a shader index it.
    pub fn flag(self) -> RootFlags {
        match self {
            Self::Resources => RootFlags::CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED,
            Self::Samplers => RootFlags::SAMPLER_HEAP_DIRECTLY_INDEXED,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Resources => "ResourceDescriptorHeap",
            Self::Samplers => "SamplerDescriptorHeap",
        }
    }
}

/// Why an entry point was not compared in full with its signature.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Unchecked {
    pub gap: Gap,
    pub reason: String,
    pub location: Location,
}

/// The kinds of reason, which the summary counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Gap {
    NoSignature,
    /// A flag names a signature's file that cannot be read, as when the build has yet to make it.
    /// Or an association misspells the signature's name.
    UnreadSignature,
    /// The signature, or its association, has a finding of its own.
    BadSignature,
    /// So has the missing include or the failed directive.
    PartlyRead,
    UnknownResources,
    /// A resource suits the register that is predicted, and not another that it may get.
    UncertainRegister,
    /// All was compared but a member of a buffer, whose type is unknown.
    UnknownMember,
    /// All was compared but the reads of a buffer on root constants.
    UnknownLayout,
    /// No comparison is modelled for this compiler, target or kind of shader.
    NotModelled,
}

impl Gap {
    /// Whether the rest of the entry point was compared.
    pub fn is_partial(self) -> bool {
        matches!(self, Self::UncertainRegister | Self::UnknownMember | Self::UnknownLayout)
    }
}

impl Unchecked {
    pub fn new(gap: Gap, reason: impl Into<String>, location: &Location) -> Self {
        Self { gap, reason: reason.into(), location: location.clone() }
    }
}
