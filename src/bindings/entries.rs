//! A signature as a flat list of the registers that it binds.

use std::collections::BTreeMap;

use super::resource::{Resource, Stage};
use crate::signature::{
    Parameter, RangeKind, RootConstants, RootDescriptor, Signature, Site, StaticSampler, Visibility,
};

/// Which part of a signature an entry is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EntryKind {
    /// Root constants, with the index of their parameter.
    Constants(usize),
    /// A root descriptor, with the index of its parameter.
    Descriptor(usize),
    /// A range in a descriptor table.
    Range {
        /// The index of the table among the parameters.
        parameter: usize,
        /// The index of the range in the table.
        range: usize,
    },
    /// A static sampler, with its index.
    StaticSampler(usize),
}

impl EntryKind {
    pub(crate) fn site(self) -> Site {
        match self {
            Self::Constants(index) | Self::Descriptor(index) => Site::Parameter(index),
            Self::Range { parameter, range } => Site::Range { parameter, slot: range },
            Self::StaticSampler(index) => Site::Sampler(index),
        }
    }
}

/// A part of a signature that binds registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Which part it is.
    pub kind: EntryKind,
    /// The class of its registers.
    pub class: RangeKind,
    /// Its register space.
    pub space: u32,
    /// Its first register.
    pub lower: u32,
    /// Its last register.
    pub upper: u32,
    /// The stages that see it.
    pub visibility: Visibility,
}

impl Entry {
    /// Whether a shader of this stage sees it.
    pub fn is_visible_to(&self, stage: Stage) -> bool {
        self.visibility == Visibility::All || self.visibility == stage.visibility()
    }
}

/// The entries of the parameters in order, and then the static samplers.
pub fn entries(signature: &Signature) -> Vec<Entry> {
    let single = |kind, class, register, space, visibility| Entry {
        kind,
        class,
        space,
        lower: register,
        upper: register,
        visibility,
    };
    let mut entries = Vec::with_capacity(signature.binding_count());
    for (index, parameter) in signature.parameters.iter().enumerate() {
        let visibility = parameter.visibility();
        match parameter {
            Parameter::Constants(constants) => {
                let kind = EntryKind::Constants(index);
                let RootConstants { register, space, .. } = *constants;
                entries.push(single(kind, RangeKind::Cbv, register, space, visibility));
            }
            Parameter::Descriptor(descriptor) => {
                let kind = EntryKind::Descriptor(index);
                let RootDescriptor { register, space, .. } = *descriptor;
                entries.push(single(kind, descriptor.kind.into(), register, space, visibility));
            }
            Parameter::Table(table) => {
                for (slot, range) in table.ranges.iter().enumerate() {
                    if range.num_descriptors == 0 {
                        continue;
                    }
                    let kind = EntryKind::Range { parameter: index, range: slot };
                    let last = range.register.saturating_add(range.num_descriptors - 1);
                    let upper = if range.is_unbounded() { u32::MAX } else { last };
                    let first = single(kind, range.kind, range.register, range.space, visibility);
                    entries.push(Entry { upper, ..first });
                }
            }
        }
    }
    for (index, sampler) in signature.static_samplers.iter().enumerate() {
        let kind = EntryKind::StaticSampler(index);
        let StaticSampler { register, space, visibility, .. } = *sampler;
        entries.push(single(kind, RangeKind::Sampler, register, space, visibility));
    }
    entries
}

/// The entries that one stage sees, by their first registers. In a valid signature none overlap.
pub(super) struct VisibleEntries(BTreeMap<(RangeKind, u32, u32), Entry>);

impl VisibleEntries {
    pub fn new(signature: &Signature, stage: Stage) -> Self {
        let visible = entries(signature).into_iter().filter(|entry| entry.is_visible_to(stage));
        Self(visible.map(|entry| ((entry.class, entry.space, entry.lower), entry)).collect())
    }

    /// The entry that holds all of a resource's registers.
    /// Adjacent entries are not joined, even within one table.
    pub fn holder(&self, resource: &Resource) -> Option<&Entry> {
        let Resource { class, space, lower, .. } = *resource;
        let (_, entry) = self.0.range((class, space, 0)..=(class, space, lower)).next_back()?;
        (entry.upper >= *resource.required_registers().end()).then_some(entry)
    }
}
