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

/// As [`bindings::check`], against both signatures together. A resource that
/// [has no register](Resource::is_assigned) is unbound, whatever the signatures are.
pub fn check(
    global: &Signature,
    local: Option<&Signature>,
    stage: Stage,
    resources: &[Resource],
) -> Vec<Fault> {
    let mut faults = bindings::check(global, stage, resources);
    if let Some(local) = local {
        let in_local = bindings::check(local, stage, resources);
        let in_local = BTreeMap::from_iter(in_local.into_iter().map(|it| (it.resource, it)));
        let with_local = |fault: Fault| match fault.kind {
            FaultKind::Unbound => in_local.get(&fault.resource).copied(),
            _ => Some(fault),
        };
        faults = faults.into_iter().filter_map(with_local).collect();
    }
    faults
}

/// An entry of each signature that bind a register in common, the global one's first.
pub fn overlap(global: &Signature, local: &Signature) -> Option<[Entry; 2]> {
    let of = |side, signature| bindings::entries(signature).into_iter().map(move |it| (side, it));
    let mut entries: Vec<(usize, Entry)> = of(0, global).chain(of(1, local)).collect();
    entries.sort_by_key(|(_, it)| (it.class, it.space, it.lower));
    let end = |it: &Entry| (it.class, it.space, it.upper);
    // Of each signature, the entry that reaches furthest so far.
    let mut furthest = [None::<Entry>; 2];
    for (side, entry) in entries {
        if let Some(other) =
            furthest[1 - side].filter(|it| end(it) >= (entry.class, entry.space, entry.lower))
        {
            return Some(if side == 0 { [entry, other] } else { [other, entry] });
        }
        furthest[side] = furthest[side].into_iter().chain([entry]).max_by_key(end);
    }
    None
}

/// The violation is at the local signature's entry.
pub fn check_overlap(global: &Signature, local: &Signature) -> Option<Violation> {
    let [other, own] = overlap(global, local)?;
    let (letter, register, space) = (own.class.letter(), own.lower.max(other.lower), own.space);
    Some(Violation {
        kind: ViolationKind::LocalOverlapsGlobal,
        site: Some(own.kind.site()),
        message: format!(
            "the local and the global signature both bind {letter}{register} in space {space}"
        ),
        fix: "Remove one of the two entries, or move it to another space.".into(),
    })
}
