//! The result of the analysis, which outlives the shader's tokens.

use std::sync::Arc;

use crate::bindings::{Resource, Stage};
use crate::hlsl::source::Location;
use crate::signature::RootFlags;

pub type Analysis = Result<Arc<ResourceUsage>, Unchecked>;

/// What one entry point needs of its signature.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct ResourceUsage {
    pub stage: Stage,
    /// In DXC's order.
    pub resources: Vec<UsedResource>,
    /// Each descriptor heap that it indexes, with one place where it does.
    pub heaps: Vec<(Heap, Location)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct UsedResource {
    pub registers: Resource,
    /// `None` for a compiled shader.
    pub source: Option<InSource>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct InSource {
    /// DXC's name for it, such as `$Globals` or `material.map`.
    pub name: String,
    /// For `$Globals`, the variable that is used first, which is then what `declaration` points at.
    pub loose_global: Option<String>,
    pub declaration: Location,
    pub first_use: Location,
    /// It has no `register(...)`, so its register depends on which other resources are used.
    pub is_predicted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Heap {
    Resources,
    Samplers,
}

impl Heap {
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

/// Why an entry point's resources are not known.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Unchecked {
    pub reason: String,
    /// The reason is a problem of the shader, which is reported anyway.
    pub has_own_finding: bool,
    pub location: Location,
}
