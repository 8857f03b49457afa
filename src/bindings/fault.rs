//! The faults, and which of DXC's diagnostics reports each.

use std::fmt;

use super::resource::Resource;
use crate::diagnostics::{Message, dxc};
use crate::signature::RangeKind;

/// Why a signature does not suit a shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// No single entry that the stage can see holds all the resource's registers.
    Unbound,
    /// A texture or a typed buffer is on a root descriptor.
    TypedOnRootDescriptor,
    /// A buffer whose counter is used is on a root descriptor.
    CounterOnRootDescriptor,
    /// The shader has resources, and a root flag denies its stage access to them.
    StageDenied,
}

/// One fault. It displays as DXC's message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// What is wrong.
    pub kind: FaultKind,
    /// The index of the resource. [`FaultKind::StageDenied`] concerns every resource, and gives 0.
    pub resource: usize,
    registers: Resource,
}

impl Fault {
    pub(super) fn new(kind: FaultKind, resource: usize, registers: Resource) -> Self {
        Self { kind, resource, registers }
    }

    pub(crate) fn message(&self) -> Message {
        let Resource { class, space, lower, .. } = self.registers;
        match self.kind {
            FaultKind::Unbound => {
                let class = if class == RangeKind::Sampler { "sampler" } else { class.name() };
                let count = u64::from(self.registers.required_registers().end() - lower) + 1;
                dxc::UNBOUND_RESOURCE.message(&[&class, &space, &count, &lower])
            }
            FaultKind::StageDenied => dxc::STAGE_DENIED.message(&[]),
            FaultKind::TypedOnRootDescriptor if class == RangeKind::Uav => {
                dxc::TYPED_UAV_ON_ROOT_DESCRIPTOR.message(&[&space, &lower])
            }
            FaultKind::TypedOnRootDescriptor => {
                dxc::TEXTURE_ON_ROOT_DESCRIPTOR.message(&[&class, &space, &lower])
            }
            FaultKind::CounterOnRootDescriptor => {
                dxc::COUNTER_ON_ROOT_DESCRIPTOR.message(&[&class, &space, &lower])
            }
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
