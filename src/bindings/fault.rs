//! The faults, and DXC's words for them.

use std::fmt;

use super::resource::Resource;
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
    /// The index of the resource. A denied stage concerns them all, and has the first.
    pub resource: usize,
    registers: Resource,
}

impl Fault {
    pub(super) fn new(kind: FaultKind, resource: usize, registers: Resource) -> Self {
        Self { kind, resource, registers }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Resource { class, space, lower, .. } = self.registers;
        let declaring = match self.kind {
            FaultKind::Unbound => {
                let class = if class == RangeKind::Sampler { "sampler" } else { class.name() };
                let count = u64::from(self.registers.required_registers().end() - lower) + 1;
                return write!(
                    f,
                    "Shader {class} descriptor range (RegisterSpace={space}, NumDescriptors={count}, \
                     BaseShaderRegister={lower}) is not fully bound in root signature."
                );
            }
            FaultKind::StageDenied => {
                return f.write_str(
                    "Shader has root bindings but root signature uses a DENY flag to disallow root \
                     binding access to the shader stage.",
                );
            }
            // Only this one has a small s in DXC.
            FaultKind::TypedOnRootDescriptor if class == RangeKind::Uav => {
                "A shader is declaring a typed UAV"
            }
            FaultKind::TypedOnRootDescriptor => {
                "A Shader is declaring a resource object as a texture"
            }
            FaultKind::CounterOnRootDescriptor => {
                "A Shader is declaring a structured UAV with counter"
            }
        };
        write!(
            f,
            "{declaring} using a register mapped to a root descriptor {class} (RegisterSpace={space}, \
             ShaderRegister={lower}).  SRV or UAV root descriptors can only be Raw or Structured buffers."
        )
    }
}
