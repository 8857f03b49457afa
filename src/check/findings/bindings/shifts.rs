//! The other registers that a resource with no `register(...)` may get.
//!
//! DXC assigns registers after it has dropped the unused resources. Its optimiser may drop any of
//! them, and those above then move down.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::{Checker, constants};
use crate::bindings::{Resource, Stage};
use crate::check::findings::identity::label;
use crate::hlsl::resources::{Unchecked, UncheckedReason, UsedResource};
use crate::signature::RangeKind;

/// It takes hundreds of arrays, all of different sizes and with no register, to come near this.
const MAX_MOVES: usize = 100_000;

/// A resource, at registers other than the predicted ones.
struct Move<'a> {
    resource: &'a UsedResource,
    registers: Resource,
    reason: &'static str,
}

impl<'a> Move<'a> {
    fn to(resource: &'a UsedResource, lower: u32, reason: &'static str) -> Self {
        Self { resource, registers: starting_at(resource.registers, lower), reason }
    }
}

impl Checker<'_, '_> {
    /// Finds a resource that suits its predicted register, and not another that it may get.
    pub fn uncertain_register(&self, stage: Stage) -> Option<Unchecked> {
        let resources = &self.usage.resources;
        let first_movable = resources.iter().find(|it| it.may_move())?;
        let unchecked = |resource: &UsedResource, reason: String| {
            let reason =
                format!("{} {reason}; give it a `register(...)`, or pass --dxc", label(resource));
            Some(Unchecked::new(
                UncheckedReason::UncertainRegister,
                reason,
                &resource.source.as_ref()?.declaration,
            ))
        };
        let moves = within_structs(resources).chain(downwards(resources));
        let moves = Vec::from_iter(moves.take(MAX_MOVES + 1));
        if moves.len() > MAX_MOVES {
            return unchecked(first_movable, "is one of too many resources that may move".into());
        }
        let faults = self.faults(stage, &Vec::from_iter(moves.iter().map(|it| it.registers)));
        let misreads_constants = |moved: &&Move<'_>| {
            let mut compared_signatures = [self.global].into_iter().chain(self.local);
            moved.registers.class == RangeKind::Cbv
                && compared_signatures.any(|compared| {
                    constants::would_fail(compared, stage, moved.resource, &moved.registers)
                })
        };
        let Move { resource, registers, reason } = match faults.first() {
            Some(fault) => &moves[fault.resource],
            None => moves.iter().find(misreads_constants)?,
        };
        let register = format!("{}{}", registers.class.letter(), registers.lower);
        unchecked(resource, format!("may get {register}, which does not suit it, since {reason}"))
    }

    /// Whether a resource that is at fault is fine where it goes if doubtful resources are dropped.
    pub fn may_move_clear(&self, resource: &UsedResource, stage: Stage) -> bool {
        const MAX_STEPS: usize = 64;
        let registers = resource.registers;
        let slack = resource.source.as_ref().map_or(0, |it| it.slack);
        let steps = (1..=slack).rev().take(MAX_STEPS);
        let places =
            Vec::from_iter(steps.map(|step| starting_at(registers, registers.lower - step)));
        !places.is_empty() && self.faults(stage, &places).len() < places.len()
    }
}

fn starting_at(registers: Resource, lower: u32) -> Resource {
    let upper = match registers.upper {
        Resource::UNBOUNDED => Resource::UNBOUNDED,
        upper => lower.saturating_add(upper - registers.lower),
    };
    Resource { lower, upper, ..registers }
}

/// The resources of one struct may change places. Only one that needs a table can come to harm by
/// that, so it is tried in the place of each sibling.
fn within_structs(resources: &[UsedResource]) -> impl Iterator<Item = Move<'_>> {
    let members = resources.iter().filter(|it| it.may_move()).filter_map(|resource| {
        let source = resource.source.as_ref().filter(|source| source.is_unordered)?;
        Some(((&source.declaration, resource.registers.class), resource))
    });
    let needing_tables = HashMap::<_, _>::from_iter(
        members.clone().filter(|(_, it)| it.registers.is_typed || it.registers.has_counter),
    );
    members.filter_map(move |(variable, sibling)| {
        let reason = "the generated code decides the order within a struct";
        Some(Move::to(needing_tables.get(&variable)?, sibling.registers.lower, reason))
    })
}

/// Each resource that may move, in the place of each one below it.
fn downwards(resources: &[UsedResource]) -> impl Iterator<Item = Move<'_>> {
    let mut assigned = Vec::from_iter(resources.iter().filter(|it| it.registers.is_assigned()));
    assigned.sort_by_key(|it| it.registers.lower);
    // Of the resources that need the same of an entry, the highest can go wherever the others can.
    let mut highest = IndexMap::new();
    for &resource in assigned.iter().filter(|it| it.may_move()) {
        let reads =
            (resource.registers.class == RangeKind::Cbv).then(|| constants::reads(resource));
        let reads = reads.map(|it| (it.end, it.is_indexed));
        highest.insert((starting_at(resource.registers, 0), reads), resource);
    }
    highest.into_values().flat_map(move |mover| {
        let own = mover.registers;
        let below = assigned.iter().map(|resource| resource.registers).filter(|other| {
            (other.class, other.space) == (own.class, own.space) && other.upper < own.lower
        });
        let mut starts = Vec::new();
        for other in below {
            starts.push(other.lower);
            // An array can also start in a gap that was too small, or end up across two entries.
            if own.upper != own.lower {
                starts.extend([0, other.upper + 1, own.lower - (other.upper - other.lower + 1)]);
            }
        }
        let reason = "a resource before it may be unused";
        starts.into_iter().map(move |start| Move::to(mover, start, reason))
    })
}
