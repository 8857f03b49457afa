//! Gives registers to the resources that are used, as DXC does. Unused ones take none.

use std::collections::{BTreeMap, HashMap};

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::bindable::{Bindable, UsedSet};
use super::binding_table::BindingTable;
use super::names::{Names, Unknown};
use super::requests::{Request, Requests};
use super::uniforms::Uniforms;
use crate::bindings::Resource;
use crate::signature::RangeKind;

/// What each resource asked for and the registers that it got, in DXC's order.
pub type Allocation = IndexMap<Bindable, (Request, Resource), FxBuildHasher>;

/// `used` has a set for each function that is compiled. `default_space` is `None` where resources
/// with no register are left without one.
pub fn assign(
    names: &Names<'_>,
    uniforms: &Uniforms,
    used: &[&UsedSet],
    table: &BindingTable,
    default_space: Option<u32>,
) -> Result<Allocation, Unknown> {
    let mut requests = Requests::new(names, uniforms, used.iter().copied().flatten());
    let mut all = Allocation::default();
    for (bindable, used) in used.iter().copied().flatten() {
        if !all.contains_key(bindable) {
            let request = table.apply(requests.of_used(*bindable, used, all.len())?);
            let unassigned =
                Resource { is_typed: request.is_typed, ..Resource::unassigned(request.class) };
            all.insert(*bindable, (request, unassigned));
        }
    }
    const CLASSES: [RangeKind; 4] =
        [RangeKind::Cbv, RangeKind::Sampler, RangeKind::Srv, RangeKind::Uav];
    all.sort_by_cached_key(|_, (request, _)| {
        (CLASSES.iter().position(|class| *class == request.class), request.order)
    });

    let mut spaces = Spaces {
        taken: HashMap::new(),
        unbounded: HashMap::new(),
        default_space: default_space.unwrap_or(0),
    };
    for (request, _) in all.values() {
        spaces.claim_explicit(request);
    }
    if names.flags.reserves_unused_registers() {
        for &variable in uniforms.variables.keys() {
            if let Ok(request) = requests.of_declared(variable) {
                spaces.claim_explicit(&request);
            }
        }
    }
    for (request, resource) in all.values_mut() {
        let lower = match request.requested.register {
            Some(register) => register,
            None if default_space.is_none() => continue,
            // DXC refuses the shader if an unbounded array leaves no room, so let the two overlap.
            None => spaces
                .claim_lowest(request)
                .or(spaces.start_of_unbounded(request))
                .ok_or_else(|| Unknown {
                    reason: format!("no register is left for `{}`", request.name),
                    at: request.declaration,
                })?,
        };
        resource.space = spaces.space_of(request);
        resource.lower = lower;
        resource.upper = last_register(request, lower);
    }
    Ok(all)
}

fn last_register(request: &Request, first: u32) -> u32 {
    request.count.map_or(Resource::UNBOUNDED, |count| first.saturating_add(count - 1))
}

struct Spaces {
    /// For each class and space, the first and last register of each run that is taken.
    taken: HashMap<(RangeKind, u32), BTreeMap<u32, u32>>,
    /// For each class and space, the first register of its unbounded array.
    unbounded: HashMap<(RangeKind, u32), u32>,
    /// `-auto-binding-space`
    default_space: u32,
}

impl Spaces {
    fn space_of(&self, Request { requested, .. }: &Request) -> u32 {
        requested.space.unwrap_or(if requested.register.is_none() { self.default_space } else { 0 })
    }

    fn taken(&mut self, request: &Request) -> &mut BTreeMap<u32, u32> {
        self.taken.entry((request.class, self.space_of(request))).or_default()
    }

    fn start_of_unbounded(&self, request: &Request) -> Option<u32> {
        self.unbounded.get(&(request.class, self.space_of(request))).copied()
    }

    fn claim_explicit(&mut self, request: &Request) {
        if let Some(first) = request.requested.register {
            self.claim(request, first);
        }
    }

    /// An array takes the lowest gap that fits, and an unbounded one starts after all the others.
    fn claim_lowest(&mut self, request: &Request) -> Option<u32> {
        let mut first = 0;
        for (&start, &end) in self.taken(request).iter() {
            if request.count.is_some_and(|count| start.saturating_sub(first) >= count) {
                break;
            }
            first = first.max(end.checked_add(1)?);
        }
        self.claim(request, first);
        Some(first)
    }

    /// Runs that touch are joined, which keeps the search for a gap short.
    fn claim(&mut self, request: &Request, mut first: u32) {
        if request.count.is_none() {
            self.unbounded.insert((request.class, self.space_of(request)), first);
        }
        let taken = self.taken(request);
        let mut last = last_register(request, first);
        while let Some((&start, &end)) = taken.range(..=last.saturating_add(1)).next_back()
            && end.saturating_add(1) >= first
        {
            taken.remove(&start);
            first = first.min(start);
            last = last.max(end);
        }
        taken.insert(first, last);
    }
}
