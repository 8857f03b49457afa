//! The findings on registers that DXC refuses whatever the signature says.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::{Checker, message};
use crate::bindings::Resource;
use crate::check::findings::identity::label;
use crate::check::findings::{Finding, FindingIdentity};
use crate::check::inputs::tree::{Permutation, Tree};
use crate::check::rules::Rule;
use crate::hlsl::compare::Note;
use crate::hlsl::resources::{UsedResource, WrongClass};
use crate::signature::RangeKind;

/// Two resources, of which the later starts inside the earlier.
#[derive(Clone, Copy)]
pub struct Overlap<'a> {
    earlier: &'a UsedResource,
    later: &'a UsedResource,
}

impl Overlap<'_> {
    fn is_within(&self, resources: &[UsedResource]) -> [bool; 2] {
        [self.earlier, self.later].map(|own| resources.iter().any(|used| used.name == own.name))
    }
}

/// DXC validates the resources of a library together, whichever of its shaders use them.
pub fn overlaps_in_libraries(tree: &Tree) -> HashMap<&Permutation, Vec<Overlap<'_>>> {
    /// Each overlap is looked for in each of the library's shaders.
    const MAX_OVERLAPS: usize = 200;
    let mut libraries = HashMap::<_, IndexMap<_, &UsedResource>>::new();
    for (paired, permutations) in &tree.entry_points {
        let Ok(usage) = &paired.entry.analysis else { continue };
        if !usage.is_validated_with_library {
            continue;
        }
        for permutation in permutations {
            let by_name = libraries.entry(permutation).or_default();
            let has_register = |resource: &&UsedResource| {
                resource.source.as_ref().is_some_and(|source| !source.is_predicted)
            };
            for resource in usage.resources.iter().filter(has_register) {
                let known = by_name.entry(&resource.name).or_insert(resource);
                if known.is_doubtful() {
                    *known = resource;
                }
            }
        }
    }
    let mut found = HashMap::new();
    for (permutation, by_name) in libraries {
        let mut overlaps = overlaps(by_name.into_values());
        overlaps.truncate(MAX_OVERLAPS);
        found.insert(permutation, overlaps);
    }
    found
}

impl Checker<'_, '_> {
    /// Reports wrong classes and overlaps. `in_library` are those of its whole library, if any.
    pub fn check_registers(&mut self, in_library: &[Overlap<'_>]) {
        let usage = self.usage;
        for wrong in usage.wrong_classes.iter() {
            self.sink.fault(of_wrong_class(wrong), Some(&wrong.name), |_| {});
        }
        for overlap in overlaps(&usage.resources) {
            self.overlapping(overlap, "");
        }
        for &overlap in in_library {
            let [has_earlier, has_later] = overlap.is_within(&usage.resources);
            if has_earlier != has_later {
                self.overlapping(overlap, " in one library");
            }
        }
    }

    fn overlapping(&mut self, Overlap { earlier, later }: Overlap<'_>, scope: &str) {
        let title = format!("{} overlaps {}{scope}", label(later), label(earlier));
        let mut finding = self.about(Rule::OverlappingResources, title, later, message::USED_HERE);
        if let (Some(name), Some(source)) = (&earlier.name, &earlier.source) {
            let used = message::with_certainty(
                &format!("`{name}` is used here"),
                &source.certainty,
                self.sink.has_tried_dxc,
            );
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
    let (kind, letters) = match class {
        Some(RangeKind::Cbv) => ("a constant buffer", "`b`"),
        Some(RangeKind::Srv) => ("an SRV", "`t`"),
        Some(RangeKind::Uav) => ("a UAV", "`u`"),
        Some(RangeKind::Sampler) => ("a sampler", "`s`"),
        None => ("no resource", "`b`, `c` or `i`"),
    };
    let title =
        format!("`{name}` is {kind}, so its register takes {letters}, and it has `{register}`");
    Finding {
        about: FindingIdentity::Name(name.clone()),
        ..Finding::with_remedy(Rule::WrongRegisterClass, title, location.clone())
    }
}

fn overlaps<'a>(resources: impl IntoIterator<Item = &'a UsedResource>) -> Vec<Overlap<'a>> {
    let place = |it: &Resource, register| (it.class, it.space, register);
    let start = |it: &UsedResource| place(&it.registers, it.registers.lower);
    let end = |it: &UsedResource| place(&it.registers, it.registers.upper);
    let mut sorted = Vec::from_iter(resources.into_iter().filter(|it| it.registers.is_assigned()));
    sorted.sort_by_key(|it| start(it));
    let mut found = Vec::new();
    // The resource that reaches furthest so far, and the same among those that are certainly used.
    let [mut furthest, mut furthest_certain]: [Option<&UsedResource>; 2] = [None, None];
    for later in sorted {
        // A doubtful resource must not hide a certain overlap, so it is tried second.
        let mut candidates = furthest_certain.into_iter().chain(furthest);
        if let Some(earlier) = candidates.find(|earlier| end(earlier) >= start(later)) {
            found.push(Overlap { earlier, later });
        }
        let reaches_further = |than: Option<&UsedResource>| than.map(end) < Some(end(later));
        if !later.is_doubtful() && reaches_further(furthest_certain) {
            furthest_certain = Some(later);
        }
        if reaches_further(furthest) {
            furthest = Some(later);
        }
    }
    found
}
