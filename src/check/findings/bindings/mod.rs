//! The findings that come from comparing entry points with their signatures.
//!
//! `crate::bindings` and `crate::direct3d` say what is at fault. This says why, where, and what to write.

mod compared_signature;
mod constants;
mod library;
mod message;
mod reason;
mod registers;
mod repair;
mod resources;
mod samplers;
mod shifts;

use std::collections::HashMap;

use indexmap::IndexMap;

use self::compared_signature::{ComparedSignature, ComparedSignatures};
use self::registers::Overlap;
use super::{ComparedEntryPoint, Finding, FindingIdentity, FoundFault};
use crate::check::inputs::pairing::{Embedding, PairedEntryPoint};
use crate::check::inputs::tree::{ShaderSet, Tree};
use crate::check::rules::Rule;
use crate::hlsl::compare::BoundEntryPoint;
use crate::hlsl::resources::{ResourceUsage, Unchecked, UncheckedReason};
use crate::hlsl::source::Location;
use crate::{Compiler, Status};

/// Finding a reason and trying a repair each read the whole signature, so only this many of its
/// findings get them.
const MAX_EXPLAINED: usize = 200;

#[derive(Default)]
pub struct Comparisons {
    /// By the index of a signature: an entry point's global one, or else its local one.
    pub by_signature: HashMap<usize, SignatureFindings>,
    /// The findings on entry points that have no signature to be reported with.
    pub without_signature: SignatureFindings,
    /// For each entry point of the tree, why it was not compared in full.
    pub unchecked: Vec<Option<Unchecked>>,
    /// The indices of the entry points with a fault or a doubt that compiling them might settle.
    pub unsettled: Vec<usize>,
}

impl Comparisons {
    fn findings_of(&mut self, signature: Option<usize>) -> &mut SignatureFindings {
        match signature {
            Some(index) => self.by_signature.entry(index).or_default(),
            None => &mut self.without_signature,
        }
    }

    fn report_unchecked(
        &mut self,
        entry: &BoundEntryPoint,
        unchecked: &Unchecked,
        owner: Option<usize>,
        shaders: &ShaderSet,
    ) {
        let Some(finding) = of_unchecked(entry, unchecked) else { return };
        let is_under_signature =
            matches!(finding.about, FindingIdentity::EntryPoint(_)) && !entry.is_compiled;
        self.findings_of(owner.filter(|_| is_under_signature)).add(finding, shaders, |_| {});
    }
}

#[derive(Default)]
pub struct SignatureFindings {
    pub entry_points: Vec<ComparedEntryPoint>,
    /// Entry points that share a resource share its finding.
    findings: IndexMap<(Rule, Location, String), (Finding, ShaderSet)>,
}

impl SignatureFindings {
    pub fn take_findings(&mut self) -> impl Iterator<Item = Finding> + use<> {
        let finish = |(finding, shaders): (Finding, ShaderSet)| Finding {
            shaders: shaders.into_iter().collect(),
            ..finding
        };
        std::mem::take(&mut self.findings).into_values().map(finish)
    }

    /// Adds a finding, or only its shaders if it is already here. `explain` adds the notes and help
    /// that are slow to work out, so it runs only for the first [`MAX_EXPLAINED`] findings.
    fn add(
        &mut self,
        mut finding: Finding,
        shaders: &ShaderSet,
        explain: impl FnOnce(&mut Finding),
    ) -> &Finding {
        let key = (finding.rule, finding.location.clone(), finding.message.clone());
        let has_room = self.has_room();
        let (finding, all) = self.findings.entry(key).or_insert_with(|| {
            if has_room {
                explain(&mut finding);
            }
            (finding, ShaderSet::new())
        });
        all.extend(shaders.iter().cloned());
        finding
    }

    fn add_entry_point(&mut self, entry_point: ComparedEntryPoint) {
        // Most signatures have one entry point, and a first push would make room for four.
        if self.entry_points.is_empty() {
            self.entry_points.reserve_exact(1);
        }
        self.entry_points.push(entry_point);
    }

    fn has_room(&self) -> bool {
        self.findings.len() < MAX_EXPLAINED
    }
}

pub fn compare(tree: &Tree, compilers: &[Compiler]) -> Comparisons {
    let signatures = ComparedSignatures::of(tree, compilers);
    let in_libraries = registers::overlaps_in_libraries(tree);
    let mut all = Comparisons::default();
    for (index, (paired, permutations)) in tree.entry_points.iter().enumerate() {
        let shaders = ShaderSet::from_iter(permutations.iter().map(|it| it.shader.clone()));
        let obstacle = why_not_comparable(paired, &signatures);
        let owner = owner_of_findings(paired, obstacle.as_ref(), &signatures);
        let mut sink = FaultSink {
            reported: all.findings_of(owner),
            shaders: &shaders,
            embedding: paired.embedding,
            has_tried_dxc: tree.has_tried_dxc,
            faults: Vec::new(),
        };
        if let Some(conflict) = &paired.conflict {
            sink.fault(library::of_conflict(conflict, paired), None, |_| {});
        }
        let unchecked = obstacle.or_else(|| {
            let in_library =
                permutations.iter().filter_map(|permutation| in_libraries.get(permutation));
            let overlaps = in_library.map(Vec::as_slice).find(|overlaps| !overlaps.is_empty());
            Checker::new(paired, &signatures, &mut sink)?.check(overlaps.unwrap_or_default())
        });
        let faults = sink.faults;
        if is_unsettled(&paired.entry, unchecked.as_ref(), &faults) {
            all.unsettled.push(index);
        }
        if let Some(unchecked) = &unchecked {
            all.report_unchecked(&paired.entry, unchecked, owner, &shaders);
        }
        if owner.is_some() {
            all.findings_of(owner).add_entry_point(ComparedEntryPoint {
                paired: paired.clone(),
                unchecked: unchecked.clone(),
                shaders: shaders.into_iter().collect(),
                faults,
            });
        }
        all.unchecked.push(unchecked);
    }
    samplers::compare_locals(tree, &signatures, &mut all);
    all
}

/// The index of the signature that an entry point's findings are reported with: its global one, or
/// else its local one. `None` if DXC does not accept that, or if the comparison is not modelled.
fn owner_of_findings(
    PairedEntryPoint { global, local, .. }: &PairedEntryPoint,
    obstacle: Option<&Unchecked>,
    signatures: &ComparedSignatures<'_>,
) -> Option<usize> {
    let first = if global.is_some() { global } else { local };
    let is_modelled = obstacle.is_none_or(|it| it.kind != UncheckedReason::NotModelled);
    let is_compared = is_modelled && signatures.get(first).is_some();
    first.as_ref().filter(|_| is_compared).map(|signature| signature.index)
}

fn is_unsettled(
    entry: &BoundEntryPoint,
    unchecked: Option<&Unchecked>,
    faults: &[FoundFault],
) -> bool {
    let doubts = [
        UncheckedReason::UncertainRegister,
        UncheckedReason::UnknownResources,
        UncheckedReason::UnknownMember,
    ];
    let is_in_question = faults.iter().any(|fault| fault.resource.is_some())
        || unchecked.is_some_and(|unchecked| doubts.contains(&unchecked.kind));
    let cannot_compile = entry.analysis.as_ref().is_ok_and(|usage| !usage.wrong_classes.is_empty());
    is_in_question && !entry.is_compiled && !cannot_compile
}

/// Why the entry point cannot be compared at all, if it cannot.
fn why_not_comparable(
    paired: &PairedEntryPoint,
    compared_signatures: &ComparedSignatures<'_>,
) -> Option<Unchecked> {
    let PairedEntryPoint { entry, global, local, conflict, unresolved, .. } = paired;
    let refusal =
        [global, local].into_iter().find_map(|it| compared_signatures.refusal(it.as_ref()?));
    if let Err(unchecked) = &entry.analysis {
        let is_final = matches!(
            unchecked.kind,
            UncheckedReason::NotModelled | UncheckedReason::UnreadSignature
        );
        if is_final || (entry.is_compiled && entry.library_stage.is_none()) {
            return Some(unchecked.clone());
        }
    }
    let (kind, reason) = if let Some(association) = unresolved
        && association.is_misspelt
    {
        (UncheckedReason::UnreadSignature, association.reason.as_str())
    } else if global.is_none() {
        let reason = match unresolved {
            Some(association) => association.reason.as_str(),
            None if entry.library_stage.is_some() => "it has no global root signature",
            None => "it has no root signature",
        };
        (UncheckedReason::NoSignature, reason)
    } else if refusal == Some(Status::Unsupported) {
        (UncheckedReason::NotModelled, "DXC does not support the version of its signature")
    } else if refusal.is_some() {
        (UncheckedReason::BadSignature, "DXC does not accept its signature")
    } else if conflict.as_ref().is_some_and(|it| it.is_ambiguous) {
        (UncheckedReason::BadSignature, "two different signatures reach it")
    } else {
        return entry.analysis.as_ref().err().cloned();
    };
    Some(Unchecked::new(kind, reason, &entry.location))
}

/// The finding that says that an entry point was not compared. `None` if another finding, such as
/// a missing include, already gives the reason.
fn of_unchecked(
    entry: &BoundEntryPoint,
    Unchecked { kind, reason, location, .. }: &Unchecked,
) -> Option<Finding> {
    let name = entry.shown_name();
    let named = |rule| Finding {
        about: FindingIdentity::Name(name.into()),
        ..Finding::with_remedy(
            rule,
            format!("`{name}` was not compared: {reason}"),
            location.clone(),
        )
    };
    let unchecked = |message| Finding {
        about: FindingIdentity::EntryPoint(name.into()),
        ..Finding::new(Rule::UncheckedResources, message, location.clone())
    };
    Some(match kind {
        UncheckedReason::BadSignature
        | UncheckedReason::PartlyRead
        | UncheckedReason::UnknownLayout => return None,
        UncheckedReason::NoSignature | UncheckedReason::UnknownResources
            if entry.is_compiled && entry.library_stage.is_none() =>
        {
            let hint = if *kind == UncheckedReason::NoSignature {
                "; name one with --signature"
            } else {
                ""
            };
            unchecked(format!("no resources were checked in this file: {reason}{hint}"))
        }
        UncheckedReason::UnknownResources => {
            unchecked(format!("the resources of `{name}` were not checked: {reason}"))
        }
        UncheckedReason::UnknownMember | UncheckedReason::UncertainRegister => {
            unchecked(format!("the resources of `{name}` were checked only in part: {reason}"))
        }
        UncheckedReason::UnreadSignature => {
            Finding { help: None, ..named(Rule::UncheckedResources) }
        }
        UncheckedReason::NoSignature => named(Rule::NoSignature),
        UncheckedReason::NotModelled => named(Rule::NotModelled),
    })
}

/// Where the findings of one entry point go.
struct FaultSink<'a> {
    reported: &'a mut SignatureFindings,
    shaders: &'a ShaderSet,
    embedding: Embedding,
    has_tried_dxc: bool,
    faults: Vec<FoundFault>,
}

impl FaultSink<'_> {
    fn fault(
        &mut self,
        mut finding: Finding,
        resource: Option<&str>,
        explain: impl FnOnce(&mut Finding),
    ) -> &mut FoundFault {
        let holds_for_any_signature =
            [Rule::OverlappingResources, Rule::WrongRegisterClass].contains(&finding.rule);
        if self.embedding == Embedding::Stripped && !holds_for_any_signature {
            finding.cast_doubt("the application may use another, since this one is stripped");
        }
        let finding = self.reported.add(finding, self.shaders, explain);
        self.faults.push_mut(FoundFault {
            id: finding.rule.id(),
            resource: resource.map(Into::into),
            message: finding.title_and_help(),
            dxc_message: None,
        })
    }
}

/// Compares one entry point with its signatures. Its methods for each rule are beside this file.
struct Checker<'a, 'r> {
    paired: &'a PairedEntryPoint,
    usage: &'a ResourceUsage,
    global: &'a ComparedSignature<'a>,
    local: Option<&'a ComparedSignature<'a>>,
    sink: &'a mut FaultSink<'r>,
}

impl<'a, 'r> Checker<'a, 'r> {
    /// `None` if the entry point's resources are unknown, or it has no global signature that DXC accepts.
    fn new(
        paired: &'a PairedEntryPoint,
        signatures: &'a ComparedSignatures<'a>,
        sink: &'a mut FaultSink<'r>,
    ) -> Option<Self> {
        let usage = paired.entry.analysis.as_ref().ok()?;
        let global = signatures.get(&paired.global)?;
        Some(Self { paired, usage, global, local: signatures.get(&paired.local), sink })
    }

    /// Returns what could not be compared.
    fn check(mut self, in_library: &[Overlap<'_>]) -> Option<Unchecked> {
        let stage = self.usage.stage?;
        self.check_registers(in_library);
        let stops_before_validation = !self.sink.faults.is_empty();
        self.check_overlap();
        let uncertain = self.check_resources(stage, stops_before_validation);
        self.check_flags();
        self.check_samplers(stage);
        self.check_constants(stage).or_else(|| self.usage.unknown_member.clone()).or(uncertain)
    }
}
