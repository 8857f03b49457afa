//! Gives the resources of a container the names and places that the source has for them.

use crate::bindings::Resource;
use crate::hlsl::resources::{Certainty, HeapUse, InSource, ResourceUsage, UsedResource};

/// A resource that the source did not lead us to keeps no name, as in any compiled shader.
pub fn with_container(
    in_source: Option<&ResourceUsage>,
    compiled: &ResourceUsage,
) -> ResourceUsage {
    let Some(in_source) = in_source else { return compiled.clone() };
    let [candidates, kept] = [in_source, compiled].map(|usage| Vec::from_iter(&usage.resources));
    // Where the earliest and the latest match differ, we cannot tell which of the two dxc dropped.
    let earliest = align(&candidates, &kept);
    let mut latest = align(&reversed(&candidates), &reversed(&kept));
    latest.reverse();
    let resources = kept.iter().zip(earliest).zip(latest).map(|((&kept, first), last)| {
        let Some(first) = first else { return kept.clone() };
        let certainty = match last.and_then(|last| last.name.as_deref()) {
            Some(other) if first.name.as_deref() != Some(other) => {
                Certainty::CompiledOr(other.into())
            }
            _ => Certainty::Compiled,
        };
        UsedResource { registers: kept.registers, ..with_certainty(first, certainty) }
    });
    let heaps = compiled.heaps.iter().map(|kept| {
        let place = in_source.heaps.iter().find(|used| used.heap == kept.heap).unwrap_or(kept);
        HeapUse { location: place.location.clone(), ..kept.clone() }
    });
    ResourceUsage {
        stage: in_source.stage.or(compiled.stage),
        resources: resources.collect(),
        heaps: heaps.collect(),
        unknown_member: None,
        ..in_source.clone()
    }
}

/// dxc writes no container if two resources compete for a register, but its error names what it
/// keeps, as in `resource B at register 0 overlaps with resource A at register 0, space 0`.
pub fn with_refusal(in_source: &ResourceUsage, words: &str) -> Option<ResourceUsage> {
    const PHRASES: [&str; 3] =
        ["overlaps with resource", "more than one unbounded resource", "could not be allocated"];
    let error = words.lines().find(|line| PHRASES.iter().any(|phrase| line.contains(phrase)))?;
    let is_named = |name: &str| error.split([' ', '(', ')']).any(|word| word == name);
    let resources = in_source.resources.iter().map(|resource| match &resource.name {
        Some(name) if is_named(name) => with_certainty(resource, Certainty::Compiled),
        _ => resource.clone(),
    });
    Some(ResourceUsage { resources: resources.collect(), ..in_source.clone() })
}

fn with_certainty(resource: &UsedResource, certainty: Certainty) -> UsedResource {
    let source = resource.source.clone().map(|source| InSource {
        // If it may be another buffer, these may not be its reads.
        buffer: source.buffer.filter(|_| certainty == Certainty::Compiled),
        certainty,
        is_counter_doubtful: false,
        slack: 0,
        ..source
    });
    UsedResource { source, ..resource.clone() }
}

fn reversed<'a>(resources: &[&'a UsedResource]) -> Vec<&'a UsedResource> {
    resources.iter().rev().copied().collect()
}

/// For each resource that was kept, the first candidate that it may be. Both lists are in DXC's
/// order, so each search starts after the last match. It wraps around, since that order is not
/// certain within a struct.
fn align<'a>(
    candidates: &[&'a UsedResource],
    kept: &[&UsedResource],
) -> Vec<Option<&'a UsedResource>> {
    let mut is_taken = vec![false; candidates.len()];
    let mut start = 0;
    let mut matches = Vec::new();
    for resource in kept {
        let mut indices = (start..candidates.len()).chain(0..start);
        let found = indices.find(|&index| !is_taken[index] && may_be(candidates[index], resource));
        if let Some(index) = found {
            is_taken[index] = true;
            start = index + 1;
        }
        matches.push(found.map(|index| candidates[index]));
    }
    matches
}

fn may_be(candidate: &UsedResource, kept: &UsedResource) -> bool {
    let ours = candidate.registers;
    let real = kept.registers;
    // Only a library's container has names, and it leaves out their namespaces.
    if let (Some(name), Some(real_name)) = (&candidate.name, &kept.name) {
        return ours.class == real.class
            && name.rsplit("::").next() == real_name.rsplit("::").next();
    }
    let count = |resource: Resource| {
        (resource.upper != Resource::UNBOUNDED).then(|| resource.upper - resource.lower)
    };
    let kind = |it: Resource| (it.class, it.space, it.is_typed, count(it));
    kind(ours) == kind(real)
        && (ours.has_counter || !real.has_counter)
        && (candidate.may_move() || ours.lower == real.lower)
}
