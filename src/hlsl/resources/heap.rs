//! The descriptor heaps that a shader can index directly.

use crate::signature::RootFlags;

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
