//! Gives registers to the resources that are used, as DXC does. Unused ones take none.

use std::collections::{BTreeMap, HashMap};

use super::bindable::{self, Bindable, Group};
use super::names::{Names, Unknown};
use super::reach::{Reached, Used};
use super::types::{self, Base};
use super::usage::{InSource, UsedResource};
use crate::bindings::Resource;
use crate::hlsl::invocation::Flags;
use crate::hlsl::preprocess::SourceMap;
use crate::signature::RangeKind;

/// The resources in DXC's order.
pub fn assign(
    names: &Names<'_>,
    reached: &Reached,
    flags: &Flags,
    map: &SourceMap<'_>,
) -> Result<Vec<UsedResource>, Unknown> {
    let class_order = |class| {
        [RangeKind::Cbv, RangeKind::Sampler, RangeKind::Srv].iter().position(|it| *it == class)
    };
    let mut used: Vec<&Used> = reached.used.values().collect();
    used.sort_by_key(|Used { bindable: it, .. }| {
        (class_order(it.class).unwrap_or(usize::MAX), it.group, it.order)
    });

    let mut spaces = Spaces { taken: HashMap::new(), default_space: flags.auto_binding_space };
    used.iter().for_each(|each| spaces.claim_explicit(&each.bindable));
    if flags.reserves_unused_registers() {
        all_declared(names).iter().for_each(|bindable| spaces.claim_explicit(bindable));
    }
    let place = |Used { bindable, first_use, has_counter }: &Used| {
        let Some(lower) = bindable.requested.register.or_else(|| spaces.claim_lowest(bindable))
        else {
            return Err(Unknown {
                reason: format!("no register is left for `{}`", bindable.name),
                at: bindable.declaration,
            });
        };
        let registers = Resource {
            is_typed: bindable.is_typed,
            has_counter: *has_counter,
            ..Resource::new(
                bindable.class,
                spaces.space_of(bindable),
                lower..=last_register(bindable, lower),
            )
        };
        let source = InSource {
            name: bindable.name.clone(),
            loose_global: (bindable.group == Group::Globals)
                .then(|| names.text(&bindable.declaration).into()),
            declaration: map.locate(bindable.declaration.site),
            first_use: map.locate(first_use.site),
            is_predicted: bindable.requested.register.is_none(),
        };
        Ok(UsedResource { registers, source: Some(source) })
    };
    used.into_iter().map(place).collect()
}

fn last_register(bindable: &Bindable, first: u32) -> u32 {
    bindable.count.map_or(Resource::UNBOUNDED, |count| first.saturating_add(count - 1))
}

/// Every resource and buffer outside structs, used or not.
fn all_declared(names: &Names<'_>) -> Vec<Bindable> {
    let uniforms =
        names.tree.variables.iter().enumerate().filter(|(_, it)| bindable::is_uniform(names, it));
    let declared = uniforms.filter_map(|(index, variable)| {
        let ty = types::of_variable(names, variable, variable.scope);
        match ty.base {
            _ if bindable::is_in_buffer(names, variable) => Some(bindable::buffer_of(names, index)),
            Base::Resource(resource) => bindable::resource(names, index, &ty, resource).ok(),
            Base::Numeric | Base::Struct(_) | Base::Unknown => None,
        }
    });
    declared.collect()
}

struct Spaces {
    /// For each class and space, the first and last register of each run that is taken.
    taken: HashMap<(RangeKind, u32), BTreeMap<u32, u32>>,
    /// `-auto-binding-space`
    default_space: u32,
}

impl Spaces {
    fn space_of(&self, bindable: &Bindable) -> u32 {
        let is_automatic =
            bindable.requested.register.is_none() && bindable.group != Group::Globals;
        bindable.requested.space.unwrap_or(if is_automatic { self.default_space } else { 0 })
    }

    fn taken(&mut self, bindable: &Bindable) -> &mut BTreeMap<u32, u32> {
        self.taken.entry((bindable.class, self.space_of(bindable))).or_default()
    }

    fn claim_explicit(&mut self, bindable: &Bindable) {
        if let Some(first) = bindable.requested.register {
            self.claim(bindable, first);
        }
    }

    /// An array takes the lowest gap that fits, and an unbounded one starts after all the others.
    fn claim_lowest(&mut self, bindable: &Bindable) -> Option<u32> {
        let mut first = 0;
        for (&start, &end) in self.taken(bindable).iter() {
            if bindable.count.is_some_and(|count| start.saturating_sub(first) >= count) {
                break;
            }
            first = first.max(end.checked_add(1)?);
        }
        self.claim(bindable, first);
        Some(first)
    }

    fn claim(&mut self, bindable: &Bindable, first: u32) {
        let taken = self.taken(bindable);
        // Joining it to the run before it keeps the search for a gap short.
        let before =
            taken.range(..first).next_back().filter(|(_, end)| end.saturating_add(1) >= first);
        let end = taken.entry(before.map_or(first, |(start, _)| *start)).or_default();
        *end = (*end).max(last_register(bindable, first));
    }
}
