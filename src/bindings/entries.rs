//! A signature as a flat list of the registers that it binds.

use std::collections::BTreeMap;

use super::resource::{Resource, Stage};
use crate::signature::{Parameter, RangeKind, Signature, Site, Visibility};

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
            Parameter::Constants(it) => {
                entries.push(single(
                    EntryKind::Constants(index),
                    RangeKind::Cbv,
                    it.register,
                    it.space,
                    visibility,
                ));
            }
            Parameter::Descriptor(it) => {
                entries.push(single(
                    EntryKind::Descriptor(index),
                    it.kind.into(),
                    it.register,
                    it.space,
                    visibility,
                ));
            }
            Parameter::Table(table) => {
                let ranges =
                    table.ranges.iter().enumerate().filter(|(_, it)| it.num_descriptors > 0);
                entries.extend(ranges.map(|(range, it)| {
                    let kind = EntryKind::Range { parameter: index, range };
                    let last = it.register.saturating_add(it.num_descriptors - 1);
                    let upper = if it.is_unbounded() { u32::MAX } else { last };
                    Entry { upper, ..single(kind, it.kind, it.register, it.space, visibility) }
                }));
            }
        }
    }
    for (index, it) in signature.static_samplers.iter().enumerate() {
        entries.push(single(
            EntryKind::StaticSampler(index),
            RangeKind::Sampler,
            it.register,
            it.space,
            it.visibility,
        ));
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

    /// Adjacent entries are not joined, even within one table.
    pub fn holder(&self, resource: &Resource) -> Option<&Entry> {
        let Resource { class, space, lower, .. } = *resource;
        let (_, entry) = self.0.range((class, space, 0)..=(class, space, lower)).next_back()?;
        (entry.upper >= *resource.required_registers().end()).then_some(entry)
    }
}
