//! What a finding is about. With its rule and its file, this is its identity: baseline entries
//! come from it, and so does the resource in a SARIF fingerprint. Neither holds a message.

use crate::bindings::Resource;
use crate::hlsl::problem::{MissingInclude, ShaderProblemKind, UnreadProjectPart};
use crate::hlsl::resources::{Heap, UsedResource};
use crate::signature::RangeKind;

#[derive(Clone, Debug)]
pub enum FindingIdentity {
    /// The signature that the finding is reported with.
    Signature,
    /// The two signatures that one entry point gets.
    Signatures { dxc: String, clang: String },
    /// A resource, under the signature that the finding is reported with.
    Resource(UsedResource),
    /// A descriptor heap that an entry point of the signature uses.
    Heap(Heap),
    /// An input of a vertex shader that has the signature.
    Input(String),
    /// An entry point that was not compared with the signature that the finding is reported with.
    EntryPoint(String),
    /// Any other entry point, or a subobject.
    Name(String),
    /// The macro that should have given a signature.
    Macro(String),
    /// Something outside any signature, such as an include.
    Problem(ShaderProblemKind),
}

impl FindingIdentity {
    /// What tells the finding from others of its rule in its file, besides a signature's text.
    /// Baselines store it. `source` gives the code at fault, for a problem that has no name.
    pub fn name(&self, source: impl FnOnce() -> String) -> Option<String> {
        Some(match self {
            Self::Signature | Self::Signatures { .. } => return None,
            Self::Resource(used) => Self::resource_name(used.name.as_deref(), &used.registers),
            Self::Heap(heap) => heap.name().into(),
            Self::Input(name)
            | Self::EntryPoint(name)
            | Self::Name(name)
            | Self::Macro(name)
            | Self::Problem(
                ShaderProblemKind::MissingInclude(MissingInclude { name, .. })
                | ShaderProblemKind::UndefinedMacro(name)
                | ShaderProblemKind::NotAnEntryPoint { name, .. }
                | ShaderProblemKind::IgnoredAttribute(name)
                | ShaderProblemKind::UnreadCommand { command: name, .. }
                | ShaderProblemKind::UnreadScript { name, .. }
                | ShaderProblemKind::AssumedCondition { test: name, .. },
            ) => name.clone(),
            Self::Problem(
                ShaderProblemKind::Preprocessor(_) | ShaderProblemKind::StrayString { .. },
            ) => source(),
            Self::Problem(ShaderProblemKind::PartlyReadProject(part)) => {
                Self::project_part_name(part)
            }
        })
    }

    /// The name of a resource, such as `layers[4] register(t1, space0)`.
    pub fn resource_name(name: Option<&str>, registers: &Resource) -> String {
        let Resource { class, space, lower, upper, .. } = *registers;
        let name = name.unwrap_or_default();
        let count = match upper {
            Resource::UNBOUNDED => "[]".into(),
            _ if upper == lower => String::new(),
            _ => format!("[{}]", upper.wrapping_sub(lower).wrapping_add(1)),
        };
        format!("{name}{count} register({}{lower}, space{space})", class.letter())
            .trim_start()
            .into()
    }

    /// The name of the part of an MSBuild project that could not be read.
    pub fn project_part_name(part: &UnreadProjectPart) -> String {
        match part {
            UnreadProjectPart::UnknownValue(name) => name.clone(),
            UnreadProjectPart::UnknownShader(name) => format!("FxCompile {name}"),
            UnreadProjectPart::MissingImport(path) => format!("Import {path}"),
            UnreadProjectPart::CompilingTarget => "Target".into(),
            UnreadProjectPart::More => String::new(),
        }
    }

    /// The resource or heap as `rootsig/v1` fingerprints spell it.
    pub fn resource_label(&self) -> Option<String> {
        match self {
            Self::Resource(resource) => Some(label(resource)),
            Self::Heap(heap) => Some(heap.name().into()),
            Self::Signature
            | Self::Signatures { .. }
            | Self::Input(_)
            | Self::EntryPoint(_)
            | Self::Name(_)
            | Self::Macro(_)
            | Self::Problem(_) => None,
        }
    }

    pub fn is_resource(&self) -> bool {
        matches!(self, Self::Resource(_) | Self::Heap(_) | Self::Input(_))
    }
}

/// Such as `` `albedo` (t3, space 1) ``. Fingerprints hold this, so it can never change: to reword
/// the message, give that a function of its own.
pub fn label(resource: &UsedResource) -> String {
    let UsedResource { registers: bound, name, source } = resource;
    if let Some(name) = name.as_ref().filter(|_| !bound.is_assigned()) {
        return format!("`{name}`");
    }
    let mut place = registers(bound.class, bound.lower, bound.upper);
    if bound.space != 0 {
        place += &format!(", space {}", bound.space);
    }
    let Some(name) = name else {
        let class = if bound.class == RangeKind::Sampler { "sampler" } else { bound.class.name() };
        return format!("the {class} ({place})");
    };
    if resource.may_move() {
        place = format!("predicted to be {place}");
    }
    match source.as_ref().and_then(|it| it.loose_global.as_ref()) {
        Some(global) => format!("`{name}` ({place}), which holds the loose global `{global}`,"),
        None => format!("`{name}` ({place})"),
    }
}

pub fn registers(class: RangeKind, lower: u32, upper: u32) -> String {
    let letter = class.letter();
    match upper {
        _ if upper == lower => format!("{letter}{lower}"),
        Resource::UNBOUNDED => format!("{letter}{lower} onwards"),
        _ => format!("{letter}{lower} to {letter}{upper}"),
    }
}
