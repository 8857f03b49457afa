//! The findings on a resource that its entries do not suit, and on the root flags that a shader needs.

use std::collections::HashMap;

use super::reason::Reason;
use super::target::Target;
use super::{Checker, library, message};
use crate::Severity;
use crate::bindings::{Fault, FaultKind, Resource, Stage};
use crate::check::findings::about::label;
use crate::check::findings::{About, CompilerMessage, Finding};
use crate::check::rules::Rule;
use crate::direct3d::{input_layout, raytracing};
use crate::hlsl::compare::Note;
use crate::hlsl::resources::{Gap, Unchecked, UsedResource};
use crate::hlsl::source::Location;
use crate::signature::RangeKind;
use crate::signature::text::flag_names;

impl<'a> Checker<'a, '_> {
    /// Returns a resource that would be at fault at another register, which it may well get.
    pub fn check_resources(&mut self, stage: Stage) -> Option<Unchecked> {
        let registers: Vec<_> = self.usage.resources.iter().map(|it| it.registers).collect();
        let faults = self.faults(stage, &registers);
        if faults.is_empty() {
            return self.uncertain_register(stage);
        }
        for fault in faults {
            match &self.usage.resources[fault.resource] {
                resource if stage.is_ray_tracing() && !resource.registers.is_assigned() => {
                    self.unassigned(resource)
                }
                resource => self.unsuited(&fault, resource, stage),
            }
        }
        None
    }

    fn faults(&self, stage: Stage, resources: &[Resource]) -> Vec<Fault> {
        let local = self.local.map(|it| &it.signature);
        raytracing::check(&self.global.signature, local, stage, resources)
    }

    fn uncertain_register(&self, stage: Stage) -> Option<Unchecked> {
        let (resources, registers): (Vec<_>, Vec<_>) =
            moved(&self.usage.resources).into_iter().unzip();
        if resources.is_empty() {
            return None;
        }
        let index = self.faults(stage, &registers).first()?.resource;
        let (resource, Resource { class, lower, .. }) = (resources[index], registers[index]);
        let source = resource.source.as_ref()?;
        let why = match source.is_unordered {
            true => "the generated code decides the order within a struct",
            false => "a resource before it may be unused",
        };
        let reason = format!(
            "{} may get {}{lower}, which does not suit it, since {why}; give it a `register(...)`",
            label(resource),
            class.letter()
        );
        Some(Unchecked::new(Gap::UncertainRegister, reason, &source.declaration))
    }

    /// A finding at the resource's declaration.
    pub fn about(
        &self,
        rule: Rule,
        title: String,
        resource: &UsedResource,
        at_use: &str,
    ) -> Finding {
        let source = resource.source.as_ref();
        Finding {
            about: About::Resource(resource.clone()),
            notes: Vec::from_iter(
                source
                    .map(|it| Note { location: it.first_use.clone(), message: at_use.into() })
                    .into_iter()
                    .chain(library::signatures_note(self.paired)),
            ),
            ..Finding::with_remedy(
                rule,
                title,
                source.map_or(&self.paired.entry.location, |it| &it.declaration).clone(),
            )
        }
    }

    fn unsuited(&mut self, fault: &Fault, resource: &UsedResource, stage: Stage) {
        let (target, reason) = self.nearest_miss(fault, resource, stage);
        let (rule, usage) = (rule_of(fault.kind), self.usage);
        let mut finding = self.about(
            rule,
            message::title(resource, &reason, stage),
            resource,
            message::at_use(&reason),
        );
        // DXC compares nothing in a library, and the application may override its signatures.
        if !usage.is_in_library {
            let (compilers, location) = (vec![target.compiler], finding.location.clone());
            finding.diagnostics.push(CompilerMessage {
                compilers,
                rule,
                message: fault.to_string(),
                location,
            });
            // A container has exactly what survived optimisation.
            if resource.source.is_none() {
                finding.severity = Severity::Error;
            }
        }
        self.sink.fault(finding, resource.name.as_deref(), |finding| {
            finding.notes.extend(message::in_signature(&reason, target.text, target.outline()));
            finding.help = target.repair_resource(&reason, stage, resource).or(finding.help.take());
            if resource.source.as_ref().is_some_and(|it| it.is_predicted)
                && fault.kind == FaultKind::Unbound
            {
                finding.add_help(message::advice_for_implicit(resource));
                finding.notes.extend(message::displaced_by_globals(resource, usage));
            }
        });
    }

    /// The signature that comes nearest to binding the resource, and why it does not.
    fn nearest_miss(
        &self,
        fault: &Fault,
        resource: &UsedResource,
        stage: Stage,
    ) -> (&'a Target<'a>, Reason) {
        if !self.sink.filed.has_room() {
            return (self.global, Reason::NotLookedFor);
        }
        let reason = |it: &'a Target<'a>| {
            (it, Reason::of(fault.kind, &resource.registers, stage, &it.signature, &it.needs))
        };
        let remoteness = |(_, reason): &(_, Reason)| match reason {
            Reason::Typed(_) | Reason::Counter(_) => 0,
            Reason::NoEntry(_) => 2,
            _ => 1,
        };
        let in_global = reason(self.global);
        self.local
            .map(reason)
            .filter(|it| remoteness(it) < remoteness(&in_global))
            .unwrap_or(in_global)
    }

    pub fn check_flags(&mut self) {
        let target = self.global;
        let explain = |finding: &mut Finding| {
            finding.notes.push(target.note(None, "this signature lacks the flag"));
            finding.help = target.repair_flags().or(finding.help.take());
        };
        for (heap, location) in
            self.usage.heaps.iter().filter(|(it, _)| !target.signature.flags.contains(it.flag()))
        {
            let flag = flag_names(heap.flag()).unwrap_or_default();
            let title =
                format!("`{}` is used, and the signature lacks the root flag {flag}", heap.name());
            let finding = Finding::with_remedy(Rule::HeapWithoutFlag, title, location.clone());
            self.sink.fault(
                Finding { about: About::Heap(*heap), ..finding },
                Some(heap.name()),
                explain,
            );
        }
        if let Some((semantic, location)) = &self.usage.vertex_input
            && let Some(violation) = input_layout::check(&target.signature, [semantic.as_str()])
        {
            let mut finding = Finding::with_remedy(
                Rule::of_violation(violation.kind),
                violation.message,
                location.clone(),
            );
            finding.about = About::Input(semantic.clone());
            let message = format!("`{}` takes it", self.paired.entry.shown_name());
            finding.notes.extend(
                (!self.paired.entry.is_compiled)
                    .then(|| Note { location: self.paired.entry.location.clone(), message }),
            );
            self.sink.fault(finding, None, explain);
        }
    }
}

/// Each resource at the other registers that it may get. Of the lower ones, the nearest few and the
/// lowest stand for all.
fn moved(resources: &[UsedResource]) -> Vec<(&UsedResource, Resource)> {
    const MAX_SHIFTS: u32 = 16;
    fn variable(it: &UsedResource) -> Option<(&Location, RangeKind)> {
        let source = it.source.as_ref().filter(|it| it.is_unordered)?;
        Some((&source.declaration, it.registers.class))
    }
    // The resources of one struct may change places. Only one that needs a table can come to harm
    // by that, so such a sibling is tried in the place of each.
    let needs_table = |it: &&UsedResource| it.registers.is_typed || it.registers.has_counter;
    let siblings = HashMap::<_, _>::from_iter(
        resources.iter().filter(needs_table).filter_map(|it| Some((variable(it)?, it))),
    );
    let mut all = Vec::new();
    for resource in resources {
        let (slack, place) =
            (resource.source.as_ref().map_or(0, |it| it.slack), resource.registers);
        let sibling = variable(resource).and_then(|it| siblings.get(&it).copied());
        let (mover, nearest) = sibling.map_or((resource, 1), |it| (it, 0));
        for by in (nearest..=slack.min(MAX_SHIFTS)).chain((slack > MAX_SHIFTS).then_some(slack)) {
            let upper =
                if place.upper == Resource::UNBOUNDED { place.upper } else { place.upper - by };
            all.push((mover, Resource { lower: place.lower - by, upper, ..mover.registers }));
        }
    }
    all
}

fn rule_of(kind: FaultKind) -> Rule {
    match kind {
        FaultKind::Unbound => Rule::UnboundResource,
        FaultKind::TypedOnRootDescriptor => Rule::TypedOnRootDescriptor,
        FaultKind::CounterOnRootDescriptor => Rule::CounterOnRootDescriptor,
        FaultKind::StageDenied => Rule::DeniedStage,
    }
}
