//! The findings that come from comparing entry points' resources with one signature.
//!
//! `crate::bindings` says that a resource is at fault. This says why, where, and what to write.

mod message;
mod needs;
mod reason;
mod repair;

use indexmap::IndexMap;

use self::needs::Needs;
use self::reason::Reason;
use super::{About, ComparedEntryPoint, CompilerMessage, Finding, FoundFault};
use crate::bindings::{self, Fault, FaultKind};
use crate::check::inputs::tree::{EntryPoints, ShaderSet};
use crate::check::rules::Rule;
use crate::hlsl::compare::{BoundEntryPoint, Note, Outcomes, Readings};
use crate::hlsl::host::Text;
use crate::hlsl::resources::{Heap, ResourceUsage, Unchecked};
use crate::hlsl::source::Location;
use crate::signature::Signature;
use crate::signature::outline::Outline;
use crate::signature::text::flag_names;
use crate::{Compiler, Family, Severity};

/// Finding a reason and trying a repair each read the whole signature, so only this many of its
/// findings get them.
const MAX_EXPLAINED: usize = 200;

/// Nothing is compared with a signature that DXC rejects, since DXC stops there too.
pub fn check(
    readings: &Readings,
    outcomes: &Outcomes,
    entry_points: &EntryPoints,
) -> (Vec<ComparedEntryPoint>, Vec<Finding>) {
    let mut of_dxc = outcomes.iter().rev().filter(|(it, _)| it.family() == Family::Dxc);
    let accepted = of_dxc.find_map(|(&compiler, outcome)| {
        let text = readings.get(compiler)?.text.as_ref()?;
        Some((compiler, outcome.as_ref()?.signature.as_ref()?, text))
    });
    let Some((compiler, signature, text)) = accepted.filter(|_| !entry_points.is_empty()) else {
        return Default::default();
    };
    let mut checker = Checker {
        compiler,
        signature,
        text,
        outline: Outline::of(&text.value),
        needs: Needs::of(entry_points),
        findings: IndexMap::new(),
    };
    let compared =
        entry_points.iter().map(|(entry, shaders)| checker.entry_point(entry, shaders)).collect();
    let finish = |(finding, shaders): (Finding, ShaderSet)| Finding {
        shaders: shaders.into_iter().collect(),
        ..finding
    };
    (compared, checker.findings.into_values().map(finish).collect())
}

struct Checker<'a> {
    compiler: Compiler,
    signature: &'a Signature,
    text: &'a Text,
    outline: Outline,
    needs: Needs,
    /// Entry points that share a resource share its finding.
    findings: IndexMap<(Rule, Location, String), (Finding, ShaderSet)>,
}

impl Checker<'_> {
    fn entry_point(&mut self, entry: &BoundEntryPoint, shaders: &ShaderSet) -> ComparedEntryPoint {
        let mut faults = Vec::new();
        match &entry.analysis {
            Err(reason) if reason.has_own_finding => {}
            Err(Unchecked { reason, location, .. }) => {
                let name = entry.shown_name();
                let message = format!("the resources of `{name}` were not checked: {reason}");
                let finding = Finding::new(Rule::UncheckedResources, message, location.clone());
                self.add(finding, None, shaders);
            }
            Ok(usage) => {
                let registers: Vec<_> = usage.resources.iter().map(|it| it.registers).collect();
                for fault in bindings::check(self.signature, usage.stage, &registers) {
                    let finding = self.of_fault(&fault, entry, usage);
                    let source = usage.resources[fault.resource].source.as_ref();
                    faults.push(self.add(finding, source.map(|it| &*it.name), shaders));
                }
                for (heap, location) in &usage.heaps {
                    if !self.signature.flags.contains(heap.flag()) {
                        let finding = self.of_heap(*heap, location);
                        faults.push(self.add(finding, Some(heap.name()), shaders));
                    }
                }
            }
        }
        ComparedEntryPoint {
            entry: entry.clone(),
            shaders: shaders.iter().cloned().collect(),
            faults,
        }
    }

    fn add(&mut self, finding: Finding, resource: Option<&str>, shaders: &ShaderSet) -> FoundFault {
        let key = (finding.rule, finding.location.clone(), finding.message.clone());
        let (finding, all) = self.findings.entry(key).or_insert((finding, ShaderSet::new()));
        all.extend(shaders.iter().cloned());
        FoundFault {
            id: finding.rule.id(),
            resource: resource.map(Into::into),
            message: finding.title_and_help(),
            dxc_message: finding.diagnostics.first().map(|it| it.message.clone()),
        }
    }

    fn of_fault(&self, fault: &Fault, entry: &BoundEntryPoint, usage: &ResourceUsage) -> Finding {
        let (resource, rule) = (&usage.resources[fault.resource], rule_of(fault.kind));
        let location = resource.source.as_ref().map_or(&entry.location, |it| &it.declaration);
        let is_explained = self.findings.len() < MAX_EXPLAINED;
        let reason = if is_explained {
            Reason::of(fault.kind, &resource.registers, usage.stage, self.signature, &self.needs)
        } else {
            Reason::NotLookedFor
        };
        let mut finding = Finding::with_remedy(
            rule,
            message::title(resource, &reason, usage.stage),
            location.clone(),
        );
        finding.about = About::Resource(resource.clone());
        finding.diagnostics.push(CompilerMessage {
            compilers: vec![self.compiler],
            rule,
            message: fault.to_string(),
            location: location.clone(),
        });
        match &resource.source {
            Some(source) => finding.notes.push(Note {
                location: source.first_use.clone(),
                message: message::at_use(&reason).into(),
            }),
            // A container has exactly what survived optimisation.
            None => finding.severity = Severity::Error,
        }
        let is_known =
            self.findings.contains_key(&(rule, location.clone(), finding.message.clone()));
        if is_explained && !is_known {
            finding.notes.extend(message::in_signature(&reason, self.text, &self.outline));
            let repair = self.repair_resource(&reason, usage.stage, resource);
            finding.help = repair.or(finding.help);
        }
        if resource.source.as_ref().is_some_and(|it| it.is_predicted)
            && fault.kind == FaultKind::Unbound
        {
            finding.add_help(message::advice_for_implicit(resource));
            finding.notes.extend(message::displaced_by_globals(resource, usage));
        }
        finding
    }

    fn of_heap(&self, heap: Heap, location: &Location) -> Finding {
        let rule = Rule::HeapWithoutFlag;
        let flag = flag_names(heap.flag()).unwrap_or_default();
        let title =
            format!("`{}` is used, and the signature lacks the root flag {flag}", heap.name());
        let mut finding = Finding::with_remedy(rule, title, location.clone());
        finding.about = About::Heap(heap);
        if self.findings.len() < MAX_EXPLAINED {
            let location =
                self.outline.root_flags.map_or(self.text.start(), |it| self.text.locate(it));
            finding.notes.push(Note { location, message: "this signature lacks the flag".into() });
            finding.help = self.repair_flags().or(finding.help);
        }
        finding
    }
}

fn rule_of(kind: FaultKind) -> Rule {
    match kind {
        FaultKind::Unbound => Rule::UnboundResource,
        FaultKind::TypedOnRootDescriptor => Rule::TypedOnRootDescriptor,
        FaultKind::CounterOnRootDescriptor => Rule::CounterOnRootDescriptor,
        FaultKind::StageDenied => Rule::DeniedStage,
    }
}
