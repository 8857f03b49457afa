//! Why a signature does not suit a resource. DXC has one message for the first five reasons.

use super::compared_signature::Needs;
use crate::bindings::{self, Entry, FaultKind, Resource, Stage};
use crate::signature::Signature;

pub enum Mismatch {
    /// No entry holds the resource. This has the nearest entry of its class, if there is one.
    NoEntry(Option<Entry>),
    OtherSpace(Entry),
    OtherStage(Entry),
    TooShort(Entry),
    /// Several entries each hold a part of the array.
    Split(Vec<Entry>),
    Typed(Entry),
    Counter(Entry),
    Denied,
    /// The signature has too many faults to explain each.
    Unexplained,
}

impl Mismatch {
    pub fn of(
        kind: FaultKind,
        resource: &Resource,
        stage: Stage,
        signature: &Signature,
        needs: &Needs,
    ) -> Self {
        let mut entries = bindings::entries(signature);
        entries.retain(|entry| entry.class == resource.class);
        let mut holders: Vec<_> = entries
            .iter()
            .copied()
            .filter(|it| it.is_visible_to(stage) && overlaps(it, resource))
            .collect();
        holders.sort_by_key(|entry| entry.lower);
        match (kind, &holders[..]) {
            (FaultKind::StageDenied, _) => Self::Denied,
            (_, []) => Self::without_holder(&entries, resource, stage, needs),
            (FaultKind::TypedOnRootDescriptor, [first, ..]) => Self::Typed(*first),
            (FaultKind::CounterOnRootDescriptor, [first, ..]) => Self::Counter(*first),
            (FaultKind::Unbound, [only]) => Self::TooShort(*only),
            (FaultKind::Unbound, _) => Self::Split(holders),
        }
    }

    /// `entries` are those of the resource's class.
    fn without_holder(entries: &[Entry], resource: &Resource, stage: Stage, needs: &Needs) -> Self {
        /// Each space that is tried costs a pass over all the resources.
        const MAX_SPACES: usize = 16;
        if let Some(hidden) = entries.iter().find(|entry| overlaps(entry, resource)) {
            return Self::OtherStage(*hidden);
        }
        let visible = || entries.iter().copied().filter(|entry| entry.is_visible_to(stage));
        // Do not suggest moving an entry to another space if some resource needs it where it is.
        let is_spare = |entry: &Entry| !needs.resources().any(|other| overlaps(entry, other));
        let in_other_space = |entry: &Entry| (entry.lower..=entry.upper).contains(&resource.lower);
        let stops_just_before = |entry: &Entry| {
            entry.space == resource.space
                && entry.lower < entry.upper
                && distance(entry, resource) == 1
                && entry.upper < resource.lower
        };
        if let Some(entry) = visible().filter(in_other_space).take(MAX_SPACES).find(is_spare) {
            Self::OtherSpace(entry)
        } else if let Some(entry) = visible().find(stops_just_before) {
            Self::TooShort(entry)
        } else {
            let remoteness = |entry: &Entry| {
                (
                    entry.space != resource.space,
                    !entry.is_visible_to(stage),
                    distance(entry, resource),
                )
            };
            Self::NoEntry(entries.iter().copied().min_by_key(remoteness))
        }
    }
}

pub fn overlaps(entry: &Entry, resource: &Resource) -> bool {
    (entry.class, entry.space) == (resource.class, resource.space) && distance(entry, resource) == 0
}

/// How far apart their registers are, whatever their spaces.
fn distance(entry: &Entry, resource: &Resource) -> u32 {
    let (lower, upper) = resource.required_registers().into_inner();
    entry.lower.saturating_sub(upper).max(lower.saturating_sub(entry.upper))
}
