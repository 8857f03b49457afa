//! The findings on registers that DXC refuses whatever the signature says.

use super::{Checker, message};
use crate::check::findings::about::label;
use crate::check::findings::{About, Finding};
use crate::check::rules::Rule;
use crate::hlsl::compare::Note;
use crate::hlsl::resources::{UsedResource, WrongClass};
use crate::signature::RangeKind;

impl Checker<'_, '_> {
    /// Returns whether DXC stops at one of these, before it compares anything with the signature.
    pub fn check_registers(&mut self) -> bool {
        let usage = self.usage;
        for wrong in usage.wrong_classes.iter() {
            self.sink.fault(of_wrong_class(wrong), Some(&wrong.name), |_| {});
        }
        let overlaps = overlaps(&usage.resources);
        for &[earlier, later] in &overlaps {
            self.overlapping(earlier, later);
        }
        !(usage.wrong_classes.is_empty() && overlaps.is_empty())
    }

    fn overlapping(&mut self, earlier: &UsedResource, later: &UsedResource) {
        let title = format!("{} overlaps {}", label(later), label(earlier));
        let mut finding = self.about(Rule::OverlappingResources, title, later, message::USED_HERE);
        if let (Some(name), Some(source)) = (&earlier.name, &earlier.source) {
            let used =
                message::with_certainty(&format!("`{name}` is used here"), &source.certainty);
            finding.notes.extend([
                Note { location: source.declaration.clone(), message: "the other resource".into() },
                Note { location: source.first_use.clone(), message: used },
            ]);
        }
        if earlier.is_doubtful() {
            finding.cast_doubt("the shader may not use both");
        }
        self.sink.fault(finding, later.name.as_deref(), |_| {});
    }
}

fn of_wrong_class(WrongClass { name, class, register, location, .. }: &WrongClass) -> Finding {
    let kind = match class {
        RangeKind::Cbv => "a constant buffer",
        RangeKind::Srv => "an SRV",
        RangeKind::Uav => "a UAV",
        RangeKind::Sampler => "a sampler",
    };
    let letter = class.letter();
    let title =
        format!("`{name}` is {kind}, so it needs a `{letter}` register, and has `{register}`");
    Finding {
        about: About::Name(name.clone()),
        ..Finding::with_remedy(Rule::WrongRegisterClass, title, location.clone())
    }
}

/// Each resource that starts inside another, after that other.
fn overlaps(resources: &[UsedResource]) -> Vec<[&UsedResource; 2]> {
    let mut sorted = Vec::from_iter(resources.iter().filter(|it| it.registers.is_assigned()));
    sorted.sort_by_key(|it| (it.registers.class, it.registers.space, it.registers.lower));
    let start = |it: &UsedResource| (it.registers.class, it.registers.space, it.registers.lower);
    let end = |it: &UsedResource| (it.registers.class, it.registers.space, it.registers.upper);
    let mut pairs = Vec::new();
    // Those that reach furthest so far: of the certain ones, and of all. The first comes first, so
    // that a doubtful resource cannot hide a certain overlap.
    let [mut furthest_certain, mut furthest]: [Option<&UsedResource>; 2] = [None, None];
    for resource in sorted {
        let mut candidates = furthest_certain.into_iter().chain(furthest);
        if let Some(earlier) = candidates.find(|earlier| end(earlier) >= start(resource)) {
            pairs.push([earlier, resource]);
        }
        let reaches_further = |than: Option<&UsedResource>| than.map(end) < Some(end(resource));
        if !resource.is_doubtful() && reaches_further(furthest_certain) {
            furthest_certain = Some(resource);
        }
        if reaches_further(furthest) {
            furthest = Some(resource);
        }
    }
    pairs
}
