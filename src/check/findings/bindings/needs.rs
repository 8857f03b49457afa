//! What all the entry points of one signature need of it. A repair must suit them all.

use std::collections::{BTreeMap, HashSet};

use indexmap::IndexSet;

use crate::bindings::{self, FaultKind, Resource, Stage};
use crate::check::inputs::tree::EntryPoints;
use crate::signature::{RootFlags, Signature};

#[derive(Default)]
pub struct Needs {
    by_stage: BTreeMap<Stage, IndexSet<Resource>>,
    heap_flags: RootFlags,
}

impl Needs {
    pub fn of(entry_points: &EntryPoints) -> Self {
        let mut needs = Self::default();
        for usage in entry_points.keys().filter_map(|entry| entry.analysis.as_ref().ok()) {
            for resource in &usage.resources {
                needs.by_stage.entry(usage.stage).or_default().insert(resource.registers);
            }
            needs.heap_flags.extend(usage.heaps.iter().map(|(heap, _)| heap.flag()));
        }
        needs
    }

    pub fn resources(&self) -> impl Iterator<Item = &Resource> {
        self.by_stage.values().flatten()
    }

    /// `flags` with every change that some entry point needs.
    pub fn repaired_flags(&self, flags: RootFlags) -> RootFlags {
        self.by_stage.keys().fold(flags | self.heap_flags, |flags, stage| flags - stage.deny_flag())
    }

    /// The resources that the signature's entries do not suit.
    pub fn unmet(&self, signature: &Signature) -> HashSet<(Stage, Resource)> {
        let mut unmet = HashSet::new();
        for (&stage, resources) in &self.by_stage {
            let resources: Vec<_> = resources.iter().copied().collect();
            let faults = bindings::check(signature, stage, &resources);
            let of_entries = faults.iter().filter(|fault| fault.kind != FaultKind::StageDenied);
            unmet.extend(of_entries.map(|fault| (stage, resources[fault.resource])));
        }
        unmet
    }
}
