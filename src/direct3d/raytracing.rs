//! The rules for a ray tracing shader, which has a global and a local signature. DXC compares
//! nothing in a library, so a fault first shows when the application creates its state object.
//!
//! ```
//! use rootsig::bindings::{Resource, Stage};
//! use rootsig::direct3d::raytracing;
//! use rootsig::{dxc, signature::RangeKind};
//!
//! let global = dxc::parse("SRV(t0)", Default::default())?;
//! let local = dxc::parse("CBV(b0)", Default::default())?;
//! let used = [RangeKind::Srv, RangeKind::Cbv, RangeKind::Uav].map(|it| Resource::new(it, 0, 0..=0));
//! let faults = raytracing::check(&global, Some(&local), Stage::Miss, &used);
//! assert_eq!(Vec::from_iter(faults.iter().map(|it| it.resource)), [2]);
//! # Ok::<(), dxc::Error>(())
//! ```

use std::collections::BTreeMap;

pub use super::association::{Associations, Conflict, Signatures, associate};
use super::{Violation, ViolationKind};
use crate::bindings::{self, Entry, Fault, FaultKind, Resource, Stage};
use crate::signature::Signature;

/// Compares a shader's resources with its global and local signatures together, as [`bindings::check`]
/// does with one. A resource that [has no register](Resource::is_assigned) is unbound,
/// whatever the signatures are.
pub fn check(
    global: &Signature,
    local: Option<&Signature>,
    stage: Stage,
    resources: &[Resource],
) -> Vec<Fault> {
    let mut faults = bindings::check(global, stage, resources);
    if let Some(local) = local {
        let in_local = bindings::check(local, stage, resources);
        let in_local: BTreeMap<_, _> =
            in_local.into_iter().map(|fault| (fault.resource, fault)).collect();
        // A resource that the global signature lacks is judged by the local one.
        let with_local = |fault: Fault| match fault.kind {
            FaultKind::Unbound => in_local.get(&fault.resource).copied(),
            _ => Some(fault),
        };
        faults = faults.into_iter().filter_map(with_local).collect();
    }
    faults
}

/// A global entry and a local entry, in that order, that bind the same register.
pub fn overlap(global: &Signature, local: &Signature) -> Option<[Entry; 2]> {
    // Side 0 is the global signature, and side 1 the local one.
    let of =
        |side, signature| bindings::entries(signature).into_iter().map(move |entry| (side, entry));
    let mut entries: Vec<(usize, Entry)> = of(0, global).chain(of(1, local)).collect();
    let start = |entry: &Entry| (entry.class, entry.space, entry.lower);
    let end = |entry: &Entry| (entry.class, entry.space, entry.upper);
    entries.sort_by_key(|(_, entry)| start(entry));
    // Of each signature, the entry that reaches furthest so far.
    let mut furthest = [None::<Entry>; 2];
    for (side, entry) in entries {
        if let Some(other) = furthest[1 - side]
            && end(&other) >= start(&entry)
        {
            return Some(if side == 0 { [entry, other] } else { [other, entry] });
        }
        if furthest[side].is_none_or(|earlier| end(&entry) >= end(&earlier)) {
            furthest[side] = Some(entry);
        }
    }
    None
}

/// Checks that the two signatures bind no register in common.
/// The violation is at the local signature's entry.
pub fn check_overlap(global: &Signature, local: &Signature) -> Option<Violation> {
    let [other, own] = overlap(global, local)?;
    let letter = own.class.letter();
    let register = own.lower.max(other.lower);
    let space = own.space;
    Some(Violation {
        kind: ViolationKind::LocalOverlapsGlobal,
        site: Some(own.kind.site()),
        message: format!(
            "the local and the global signature both bind {letter}{register} in space {space}"
        ),
        fix: "Remove one of the two entries, or move it to another space.".into(),
    })
}
