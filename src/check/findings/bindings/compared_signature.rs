//! A signature that entry points are compared with, and what they all need of it.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap, HashSet};

use indexmap::{IndexMap, IndexSet};

use crate::bindings::{self, FaultKind, Resource, Stage};
use crate::check::inputs::pairing::SignatureRef;
use crate::check::inputs::signature_source::SignatureSource;
use crate::check::inputs::tree::Tree;
use crate::hlsl::compare::Note;
use crate::hlsl::host::Text;
use crate::hlsl::resources::{ResourceUsage, UsedResource};
use crate::hlsl::source::Location;
use crate::signature::outline::Outline;
use crate::signature::{RootFlags, Signature, Site};
use crate::{Compiler, Family, Outcome, Status};

pub struct ComparedSignature<'a> {
    pub compiler: Compiler,
    pub signature: Signature,
    pub text: &'a Text,
    /// Where each entry is in the text. It is worked out only if a finding needs it.
    outline: OnceCell<Box<Outline>>,
    pub needs: Needs,
    /// The signatures of the other kind that ray tracing shaders get together with it.
    pub partners: IndexMap<usize, Signature>,
}

/// What all the entry points of a signature need of it. A repair must suit every one of them.
#[derive(Default)]
pub struct Needs {
    /// In a library, only the resources that a shader's other signature leaves unbound.
    by_stage: BTreeMap<Stage, IndexSet<Resource>>,
    flags: RootFlags,
    /// How far into each constant buffer some entry point reads.
    pub reads: HashMap<Resource, u32>,
}

/// By index in the tree. If DXC does not accept the signature, there is its status instead.
pub struct ComparedSignatures<'a>(HashMap<usize, Result<ComparedSignature<'a>, Status>>);

impl<'a> ComparedSignatures<'a> {
    pub fn of(tree: &'a Tree, compilers: &[Compiler]) -> Self {
        let mut compared_signatures = Self(HashMap::new());
        for paired in tree.entry_points.keys() {
            for &SignatureRef { index, .. } in paired.global.iter().chain(&paired.local) {
                let source = tree.signatures.get_index(index).map(|(source, _)| source);
                let compared = || ComparedSignature::of(source.ok_or(Status::Rejected)?, compilers);
                compared_signatures.0.entry(index).or_insert_with(compared);
            }
            let Ok(usage) = &paired.entry.analysis else { continue };
            for (own, other, is_global) in
                [(&paired.global, &paired.local, true), (&paired.local, &paired.global, false)]
            {
                let partner = other
                    .as_ref()
                    .zip(compared_signatures.get(other))
                    .map(|(given, other)| (given.index, other.signature.clone()));
                if let Some(own) = own
                    && let Some(Ok(compared)) = compared_signatures.0.get_mut(&own.index)
                {
                    compared.needs.add(
                        usage,
                        partner.as_ref().map(|(_, signature)| signature),
                        is_global,
                    );
                    compared.partners.extend(partner);
                }
            }
        }
        compared_signatures
    }

    pub fn get(&self, given: &Option<SignatureRef>) -> Option<&ComparedSignature<'a>> {
        self.0.get(&given.as_ref()?.index)?.as_ref().ok()
    }

    pub fn refusal(&self, given: &SignatureRef) -> Option<Status> {
        self.0.get(&given.index)?.as_ref().err().copied()
    }
}

impl<'a> ComparedSignature<'a> {
    fn of(source: &'a SignatureSource, compilers: &[Compiler]) -> Result<Self, Status> {
        let outcomes = source.outcomes(compilers);
        let of_dxc =
            || outcomes.iter().rev().filter(|(compiler, _)| compiler.family() == Family::Dxc);
        let status = of_dxc().find_map(|(_, it)| Some(it.as_ref()?.status));
        // DXC lacks version 1.2, which an application may well use, and which binds as 1.1 does.
        let by_others =
            || outcomes.values().flatten().find_map(|outcome| outcome.signature.clone());
        let newer =
            (status == Some(Status::Unsupported)).then(|| source.decoded_blob().or_else(by_others));
        let compared = |(&compiler, outcome): (&Compiler, &Option<Outcome>)| {
            let signature = outcome.as_ref()?.signature.clone().or(newer.clone().flatten())?;
            let text = source.readings.get(compiler)?.text.as_ref()?;
            let (outline, needs, partners) = Default::default();
            Some(Self { compiler, signature, text, outline, needs, partners })
        };
        of_dxc().find_map(compared).ok_or(status.unwrap_or(Status::Rejected))
    }

    pub fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| Outline::of(&self.text.value).into())
    }

    /// Where an entry is written, or with `None` where the root flags are.
    pub fn locate(&self, site: Option<Site>) -> Location {
        site.map_or(self.outline().root_flags, |it| self.outline().span(it))
            .map_or(self.text.start(), |it| self.text.locate(it))
    }

    pub fn note(&self, site: Option<Site>, message: impl Into<String>) -> Note {
        Note { location: self.locate(site), message: message.into() }
    }
}

impl Needs {
    fn add(&mut self, usage: &ResourceUsage, other: Option<&Signature>, is_global: bool) {
        let Some(stage) = usage.stage else { return };
        let mut resources = Vec::from_iter(
            usage.resources.iter().map(|it| it.registers).filter(Resource::is_assigned),
        );
        if let Some(other) = other {
            let unbound = bindings::check(other, stage, &resources)
                .into_iter()
                .filter(|it| it.kind == FaultKind::Unbound);
            resources = unbound.map(|it| resources[it.resource]).collect();
        }
        if !resources.is_empty() {
            self.by_stage.entry(stage).or_default().extend(resources);
        }
        for UsedResource { registers, source, .. } in &usage.resources {
            if let Some((_, end)) =
                source.as_ref().and_then(|it| it.buffer.as_ref()?.furthest.as_ref())
            {
                self.reads.entry(*registers).and_modify(|it| *it = *end.max(it)).or_insert(*end);
            }
        }
        if is_global {
            self.flags.extend(usage.heaps.iter().map(|used| used.heap.flag()));
            if usage.vertex_input.is_some() {
                self.flags |= RootFlags::ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT;
            }
        }
    }

    pub fn resources(&self) -> impl Iterator<Item = &Resource> {
        self.by_stage.values().flatten()
    }

    /// `flags` with every change that some entry point needs.
    pub fn repaired_flags(&self, flags: RootFlags) -> RootFlags {
        self.by_stage.keys().fold(flags | self.flags, |flags, stage| flags - stage.deny_flag())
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
