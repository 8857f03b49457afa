//! clang's search for overlapping registers, in one round for each visibility.
//!
//! A round holds the bindings of its visibility and those visible to all stages. Each binding that
//! collides is reported once, in the first round where it does.

use std::collections::BTreeMap;

use super::binding::{Binding, Overlap};
use super::diagnostic::{DiagnosticKind, Failure};
use crate::signature::{Register, Visibility};

pub(super) fn report(bindings: &mut [Binding], failure: &mut Failure) {
    bindings.sort_by_key(|binding| binding.low);
    // Whatever collides in a round also collides among all the bindings, and that is rare.
    if collisions(bindings.iter()).next().is_none() {
        return;
    }
    let mut reported = std::collections::BTreeSet::new();
    for &round in Visibility::ALL {
        let list: Vec<_> = bindings.iter().filter(|binding| binding.is_in(round)).collect();
        let colliding: Vec<_> = collisions(list.iter().copied())
            .filter(|binding| reported.insert(binding.keyword))
            .collect();
        for (&binding, partner) in colliding.iter().zip(partners(&list, &colliding)) {
            let Some(partner) = partner else {
                // Only a wrapped range can lack a partner. clang then reads past its list.
                *failure = Failure::crash(binding.keyword);
                return;
            };
            failure.report(
                DiagnosticKind::Overlap(Box::new(Overlap { binding: *binding, partner: *partner })),
                binding.keyword,
            );
            failure.report(DiagnosticKind::OverlapNote, partner.keyword);
        }
    }
}

/// The bindings that start at or below the highest register so far of their class and space.
fn collisions<'a>(sorted: impl Iterator<Item = &'a Binding>) -> impl Iterator<Item = &'a Binding> {
    let mut first_free = Register::MIN;
    sorted.filter(move |binding| {
        let collides = binding.low < first_free;
        first_free = first_free.max(binding.low.with_number(binding.high).successor());
        collides
    })
}

/// For each colliding binding, the first in `list` whose registers overlap its own. clang ignores
/// class and space in this search, so the partner may be unrelated.
///
/// A search for each would be quadratic. Instead, this visits the colliding bindings in order of
/// `high`, and first indexes every candidate whose `low` is at most that.
fn partners<'a>(list: &[&'a Binding], colliding: &[&Binding]) -> Vec<Option<&'a Binding>> {
    let mut waiting: Vec<usize> = (0..list.len()).collect();
    waiting.sort_by_key(|&index| list[index].low.number());
    let mut waiting = waiting.into_iter().peekable();
    let mut queries: Vec<usize> = (0..colliding.len()).collect();
    queries.sort_by_key(|&query| colliding[query].high);

    let mut admitted = PartnerIndex::default();
    let mut partners = vec![None; colliding.len()];
    for query in queries {
        let Binding { low, high, .. } = *colliding[query];
        while let Some(index) = waiting.next_if(|&index| list[index].low.number() <= high) {
            admitted.insert(list[index].high, index);
        }
        partners[query] = admitted.first_reaching(low.number()).map(|index| list[index]);
    }
    partners
}

/// Maps a binding's `high` to its index. An entry is dropped if another has both a greater `high`
/// and a smaller index, so indices ascend with `high`.
#[derive(Default)]
struct PartnerIndex(BTreeMap<u32, usize>);

impl PartnerIndex {
    /// The smallest index among those whose `high` is at least `register`.
    fn first_reaching(&self, register: u32) -> Option<usize> {
        self.0.range(register..).next().map(|(_, index)| *index)
    }

    fn insert(&mut self, high: u32, index: usize) {
        if self.first_reaching(high).is_some_and(|first| first < index) {
            return;
        }
        while let Some((&lower, _)) =
            self.0.range(..high).next_back().filter(|(_, at)| **at > index)
        {
            self.0.remove(&lower);
        }
        self.0.insert(high, index);
    }
}
