//! The findings on a resource that its entries do not suit, and on the root flags that a shader needs.

use super::compared_signature::ComparedSignature;
use super::reason::Mismatch;
use super::{Checker, library, message};
use crate::bindings::{Fault, FaultKind, Resource, Stage};
use crate::check::findings::{CompilerMessage, Finding, FindingIdentity};
use crate::check::inputs::pairing::Embedding;
use crate::check::rules::Rule;
use crate::direct3d::{input_layout, raytracing};
use crate::hlsl::compare::Note;
use crate::hlsl::resources::{Certainty, HeapUse, Unchecked, UsedResource};
use crate::signature::text::flag_names;

/// What DXC's validator does about a fault.
#[derive(Clone, Copy, PartialEq)]
enum Validation {
    /// DXC prints this fault.
    Prints,
    /// DXC has a message for it, but may stop at an earlier fault, or is given another signature.
    HasMessage,
    /// The validator does not run, or the fault is in doubt.
    Silent,
}

impl<'a> Checker<'a, '_> {
    /// Reports each resource that the signatures do not suit. If none is certainly at fault, it
    /// looks for one that would be if DXC gave it another register, and returns that doubt.
    pub fn check_resources(
        &mut self,
        stage: Stage,
        stops_before_validation: bool,
    ) -> Option<Unchecked> {
        let usage = self.usage;
        let mut validation = if stops_before_validation || usage.is_in_library {
            Validation::Silent
        } else {
            match self.paired.embedding {
                Embedding::Validated => Validation::Prints,
                Embedding::Apart => Validation::HasMessage,
                Embedding::Unvalidated | Embedding::Stripped => Validation::Silent,
            }
        };
        let mut has_certain_fault = !usage.wrong_classes.is_empty();
        let registers = Vec::from_iter(usage.resources.iter().map(|it| it.registers));
        for fault in self.faults(stage, &registers) {
            let resource = match fault.kind {
                // Any resource will do, so take one that is certainly used.
                FaultKind::StageDenied => usage.resources.iter().find(|it| !it.is_doubtful()),
                _ => None,
            };
            let resource = resource.unwrap_or(&usage.resources[fault.resource]);
            if self.has_wrong_class(resource) {
                continue;
            }
            if stage.is_ray_tracing() && !resource.registers.is_assigned() {
                self.unassigned(resource);
                continue;
            }
            let doubt = self.doubt(fault.kind, resource, stage);
            let is_certain = doubt.is_none() && !resource.is_doubtful();
            let own = if is_certain { validation } else { Validation::Silent };
            self.unsuited(&fault, resource, stage, own, doubt);
            has_certain_fault |= is_certain;
            if validation == Validation::Prints {
                validation = Validation::HasMessage;
            }
        }
        if has_certain_fault { None } else { self.uncertain_register(stage) }
    }

    pub fn faults(&self, stage: Stage, resources: &[Resource]) -> Vec<Fault> {
        let local = self.local.map(|it| &it.signature);
        raytracing::check(&self.global.signature, local, stage, resources)
    }

    /// Why the fault may not be there, even if the resource is used.
    fn doubt(
        &self,
        kind: FaultKind,
        resource: &UsedResource,
        stage: Stage,
    ) -> Option<&'static str> {
        let source = resource.source.as_ref()?;
        if kind == FaultKind::CounterOnRootDescriptor && source.is_counter_doubtful {
            Some("the shader may not use this buffer's counter")
        } else if kind != FaultKind::StageDenied && self.may_move_clear(resource, stage) {
            Some("it may get a lower register")
        } else {
            None
        }
    }

    /// Whether the resource's register has the wrong letter, as in `Texture2D a : register(b0)`.
    fn has_wrong_class(&self, resource: &UsedResource) -> bool {
        let declaration = resource.source.as_ref().map(|it| &it.declaration);
        self.usage.wrong_classes.iter().any(|it| Some(&it.declaration) == declaration)
    }

    /// A finding at the resource's declaration. It is a warning if the resource may not be used.
    pub fn about(
        &self,
        rule: Rule,
        title: String,
        resource: &UsedResource,
        at_use: &str,
    ) -> Finding {
        let source = resource.source.as_ref();
        let location = source.map_or(&self.paired.entry.location, |it| &it.declaration);
        let mut finding = Finding::with_remedy(rule, title, location.clone());
        finding.about = FindingIdentity::Resource(resource.clone());
        finding.notes.extend(source.map(|source| Note {
            location: source.first_use.clone(),
            message: message::with_certainty(at_use, &source.certainty, self.sink.has_tried_dxc),
        }));
        finding.notes.extend(library::signatures_note(self.paired));
        if resource.is_doubtful() {
            finding.cast_doubt("the shader may not use it");
        }
        finding
    }

    fn unsuited(
        &mut self,
        fault: &Fault,
        resource: &UsedResource,
        stage: Stage,
        validation: Validation,
        doubt: Option<&str>,
    ) {
        let (compared, reason) = self.nearest_miss(fault, resource, stage);
        let rule = rule_of(fault.kind);
        let usage = self.usage;
        let mut finding = self.about(
            rule,
            message::title(resource, &reason, stage),
            resource,
            message::at_use(&reason),
        );
        if let Some(doubt) = doubt {
            finding.cast_doubt(doubt);
        }
        if validation == Validation::Prints {
            finding.diagnostics.push(CompilerMessage {
                compilers: vec![compared.compiler],
                rule,
                message: fault.to_string(),
                location: finding.location.clone(),
            });
        }
        let found = self.sink.fault(finding, resource.name.as_deref(), |finding| {
            finding.notes.extend(message::in_signature(&reason, compared.text, compared.outline()));
            finding.help =
                compared.repair_resource(&reason, stage, resource).or(finding.help.take());
            if resource.source.as_ref().is_some_and(|it| it.is_predicted)
                && fault.kind == FaultKind::Unbound
            {
                finding.add_help(message::advice_for_implicit(resource));
                finding.notes.extend(message::displaced_by_globals(resource, usage));
            }
        });
        found.dxc_message = (validation != Validation::Silent).then(|| fault.to_string());
    }

    /// The signature that comes nearest to binding the resource, and why it does not.
    fn nearest_miss(
        &self,
        fault: &Fault,
        resource: &UsedResource,
        stage: Stage,
    ) -> (&'a ComparedSignature<'a>, Mismatch) {
        if !self.sink.reported.has_room() {
            return (self.global, Mismatch::Unexplained);
        }
        let reason = |compared: &'a ComparedSignature<'a>| {
            (
                compared,
                Mismatch::of(
                    fault.kind,
                    &resource.registers,
                    stage,
                    &compared.signature,
                    &compared.needs,
                ),
            )
        };
        let remoteness = |(_, reason): &(_, Mismatch)| match reason {
            Mismatch::Typed(_) | Mismatch::Counter(_) => 0,
            Mismatch::NoEntry(_) => 2,
            _ => 1,
        };
        let in_global = reason(self.global);
        self.local
            .map(reason)
            .filter(|it| remoteness(it) < remoteness(&in_global))
            .unwrap_or(in_global)
    }

    pub fn check_flags(&mut self) {
        let compared = self.global;
        let explain = |finding: &mut Finding| {
            finding.notes.push(compared.note(None, "this signature lacks the flag"));
            finding.help = compared.repair_flags().or(finding.help.take());
        };
        for HeapUse { heap, location, certainty } in &self.usage.heaps {
            if compared.signature.flags.contains(heap.flag()) {
                continue;
            }
            let flag = flag_names(heap.flag()).unwrap_or_default();
            let title =
                format!("`{}` is used, and the signature lacks the root flag {flag}", heap.name());
            let mut finding = Finding::with_remedy(Rule::HeapWithoutFlag, title, location.clone());
            finding.about = FindingIdentity::Heap(*heap);
            if !self.paired.entry.is_compiled {
                let message =
                    message::with_certainty(message::USED_HERE, certainty, self.sink.has_tried_dxc);
                finding.notes.push(Note { location: location.clone(), message });
            }
            if *certainty == Certainty::Doubtful {
                finding.cast_doubt("this code may not be reached");
            }
            self.sink.fault(finding, Some(heap.name()), explain);
        }
        if let Some((semantic, location)) = &self.usage.vertex_input
            && let Some(violation) = input_layout::check(&compared.signature, [semantic.as_str()])
        {
            let mut finding = Finding::with_remedy(
                Rule::of_violation(violation.kind),
                violation.message,
                location.clone(),
            );
            finding.about = FindingIdentity::Input(semantic.clone());
            if !self.paired.entry.is_compiled {
                let message = format!("`{}` takes it", self.paired.entry.shown_name());
                finding.notes.push(Note { location: self.paired.entry.location.clone(), message });
            }
            self.sink.fault(finding, None, explain);
        }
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
