//! The result of the analysis, which outlives the shader's tokens.

use std::sync::Arc;

use super::buffer_usage::BufferUsage;
use super::heap::Heap;
use crate::bindings::{Resource, Stage};
use crate::hlsl::source::Location;
use crate::signature::RangeKind;

pub type Analysis = Result<Arc<ResourceUsage>, Unchecked>;

/// What one entry point needs of its signature.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ResourceUsage {
    /// `None` only if the stage is unknown and the entry point uses no resource.
    pub stage: Option<Stage>,
    /// The entry point is compiled as part of a library, where DXC compares nothing with a signature.
    pub is_in_library: bool,
    /// It is a ray tracing shader, and no `-T lib_*` shows that we have its library's flags.
    pub lacks_library_flags: bool,
    /// Its resources may not overlap those of its library's other shaders either.
    pub is_validated_with_library: bool,
    /// In DXC's order.
    pub resources: Vec<UsedResource>,
    pub heaps: Vec<HeapUse>,
    /// The semantic of a vertex shader's first input that comes from a vertex buffer.
    pub vertex_input: Option<(String, Location)>,
    /// Set if a buffer has a member of unknown type, which may be one more resource.
    pub unknown_member: Option<Unchecked>,
    /// The wrong register classes of the whole shader, since each fails the compile of every entry
    /// point.
    pub wrong_classes: Arc<[WrongClass]>,
}

/// A register whose letter is not for its resource, as in `RWBuffer<uint> totals : register(t0)`.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct WrongClass {
    pub name: String,
    pub declaration: Location,
    /// The class that the resource needs. `None` for a variable that is no resource.
    pub class: Option<RangeKind>,
    /// As it is written at `location`.
    pub register: String,
    pub location: Location,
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
    pub certainty: Certainty,
    /// It is used, and only its counter may not be.
    pub is_counter_doubtful: bool,
    /// Its register depends on which other resources are used.
    pub is_predicted: bool,
    /// How many registers lower it may be, if the doubtful resources before it are not used.
    pub slack: u32,
    /// It may change places with the other parts of the variable that it is in.
    pub is_unordered: bool,
    pub is_array: bool,
    pub is_texture: bool,
    pub is_comparison_sampler: bool,
    /// For a constant buffer whose layout is known.
    pub buffer: Option<Box<BufferUsage>>,
    /// For a constant buffer whose layout is unknown, the member whose size is the cause.
    pub unsized_member: Option<Box<str>>,
}

/// How sure it is that a use is in the compiled shader.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Certainty {
    /// Only code that may not be called has it, such as one of several overloads.
    Doubtful,
    /// The entry point reaches it, though DXC's optimiser might still remove it.
    Reached,
    /// A real dxc has kept it.
    Compiled,
    /// A real dxc has kept either it or this resource of the same kind. A container has no names.
    CompiledOr(Box<str>),
}

impl Certainty {
    pub fn in_source(is_doubtful: bool) -> Self {
        if is_doubtful { Self::Doubtful } else { Self::Reached }
    }

    pub fn is_compiled(&self) -> bool {
        matches!(self, Self::Compiled | Self::CompiledOr(_))
    }
}

impl UsedResource {
    pub fn certainty(&self) -> &Certainty {
        self.source.as_ref().map_or(&Certainty::Compiled, |source| &source.certainty)
    }

    pub fn is_doubtful(&self) -> bool {
        *self.certainty() == Certainty::Doubtful
    }

    /// Whether its register depends on which other resources DXC keeps, and no compile has settled that.
    pub fn may_move(&self) -> bool {
        self.source.as_ref().is_some_and(|it| it.is_predicted && !it.certainty.is_compiled())
    }
}

/// A descriptor heap that an entry point indexes, and one place where it does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HeapUse {
    pub heap: Heap,
    pub location: Location,
    pub certainty: Certainty,
}

/// Why an entry point was not compared in full with its signature.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Unchecked {
    pub kind: UncheckedReason,
    pub reason: String,
    pub location: Location,
    /// The stage of an entry point whose resources are unknown, so that a real dxc can compile it.
    pub stage: Option<Stage>,
}

/// The kinds of reason, which the summary counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum UncheckedReason {
    NoSignature,
    /// A flag or `rootsig.yaml` names a signature that cannot be read, as when the build has yet to
    /// make it. Or an association misspells the signature's name.
    UnreadSignature,
    /// The signature, or its association, has a finding of its own.
    BadSignature,
    /// An include is missing, a directive failed or a string is stray, which has a finding of its own.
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

impl UncheckedReason {
    /// Whether the rest of the entry point was compared.
    pub fn is_partial(self) -> bool {
        matches!(self, Self::UncertainRegister | Self::UnknownMember | Self::UnknownLayout)
    }
}

impl Unchecked {
    pub fn new(kind: UncheckedReason, reason: impl Into<String>, location: &Location) -> Self {
        Self { kind, reason: reason.into(), location: location.clone(), stage: None }
    }
}
