//! From the parts of globals that an entry point uses to the things that take registers:
//! resources, buffers, and resources inside structs and buffers.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::layout::{GlobalPart, Index, PathStep, TypeLayout};
use super::names::{Names, Unknown};
use super::reach::{Budget, GlobalUse, Reached};
use super::reads::{self, Part, PlacedMember, Precision};
use super::types::Base;
use super::uniforms::{Buffer, InnerResources, Uniforms};
use crate::hlsl::preprocess::Token;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Bindable {
    Buffer(Buffer),
    Resource(usize),
    /// A variable, and an index into its [`InnerResources`].
    Inner(usize, usize),
}

pub struct BindableUse {
    /// The variable that is used first.
    pub variable: usize,
    /// A use of its counter if there is one, since that is the use which can be a fault.
    pub at: Token,
    pub has_counter: bool,
    pub is_counter_certain: bool,
    /// See [`GlobalUse::is_doubtful`].
    pub is_doubtful: bool,
    /// For a resource inside a variable, all that the variable holds.
    pub contents: Option<Rc<InnerResources>>,
    /// For a buffer, where its members are.
    pub layout: Option<Rc<TypeLayout>>,
    /// The read at a fixed offset that ends furthest into it, with that end.
    pub furthest: Option<(Read, u32)>,
    /// As `furthest`, counting only the reads that the code spells out and not those that are assumed.
    pub furthest_direct: Option<(Read, u32)>,
    /// A read whose index is not known at compile time.
    pub indexed: Option<Read>,
}

#[derive(Clone, Copy)]
pub struct Read {
    pub member: PlacedMember,
    pub at: Token,
}

/// All that one function uses, in the order in which it was first reached.
pub type UsedSet = IndexMap<Bindable, BindableUse, FxBuildHasher>;

/// Turns the uses of a walk into uses of things that take registers. Also returns a member of a
/// buffer that cannot be looked into, and so may hold more resources.
pub fn collect(
    names: &Names<'_>,
    uniforms: &mut Uniforms,
    reached: &Reached,
    budget: &Budget,
) -> Result<(UsedSet, Option<Unknown>), Unknown> {
    let mut all = UsedSet::default();
    let mut unknown_member = None;
    for (GlobalPart { variable, path }, used) in &reached.uses {
        let variable = *variable;
        let uniform = &uniforms.variables[&variable];
        let Some((buffer, _)) = uniform.buffer else {
            // It is in no buffer, so it is a resource itself.
            let has_counter = matches!(&uniform.ty.base, Base::Resource(it) if it.kind.has_counter);
            add(&mut all, Bindable::Resource(variable), variable, used, has_counter);
            continue;
        };

        // The indices of an array of buffers choose a buffer, and not an offset.
        let buffer_indices =
            if buffer == Buffer::Variable(variable) { uniform.ty.dimensions.len() } else { 0 };
        let path = path.get(buffer_indices..).unwrap_or_default();
        let buffer_layout = uniforms.layout(names, buffer);
        let Some(field) = buffer_layout.field(variable) else { continue };
        let path_in_buffer = [&[PathStep::Member(variable)], path].concat();
        let part = reads::follow(names, &buffer_layout, &path_in_buffer);

        // A struct can hold both resources and numbers. Only its numbers are stored in the buffer.
        if part.layout.may_have_resources {
            match uniforms.contents(names, variable, &field.layout, budget) {
                Ok(contents) => add_inner(&mut all, variable, &contents, path, used, budget)?,
                // The variable may hold only resources, and then `$Globals` may not be needed at all.
                Err(unknown) if buffer == Buffer::Globals => return Err(unknown),
                // Any other buffer is still needed, so it can still be checked.
                Err(unknown) => {
                    unknown_member.get_or_insert(unknown);
                }
            }
        }
        if part.layout.has_numbers
            && let Some(member) = part.member
        {
            let buffer_use = add(&mut all, Bindable::Buffer(buffer), variable, used, false);
            buffer_use.layout = Some(Rc::clone(&buffer_layout));
            buffer_use.add_read(member, &part, used);
        }
    }
    Ok((all, unknown_member))
}

/// Adds a use of each resource inside `variable` that `path` may lead to.
fn add_inner(
    all: &mut UsedSet,
    variable: usize,
    contents: &Rc<InnerResources>,
    path: &[PathStep],
    used: &GlobalUse,
    budget: &Budget,
) -> Result<(), Unknown> {
    let candidates = contents.under_exact_start(path);
    budget.charge(candidates.len(), used.first)?;
    for index in candidates {
        let resource = &contents.resources[index];
        if may_overlap(&resource.path, path) {
            let has_counter = resource.ty.kind.has_counter;
            let inner_use = add(all, Bindable::Inner(variable, index), variable, used, has_counter);
            inner_use.contents = Some(Rc::clone(contents));
        }
    }
    Ok(())
}

impl BindableUse {
    /// Records that a use reads `part` of the buffer, which is in `member`.
    fn add_read(&mut self, member: PlacedMember, part: &Part<'_>, used: &GlobalUse) {
        let read = Read { member, at: used.first };
        let Some(end) = part.end else {
            self.indexed.get_or_insert(read);
            return;
        };
        keep_furthest(&mut self.furthest, read, end);
        let direct = match part.precision {
            Precision::Components => (!used.is_doubtful).then_some(used.first),
            Precision::Numbers => used.as_operand,
            Precision::Loose => None,
        };
        if let Some(at) = direct {
            keep_furthest(&mut self.furthest_direct, Read { member, at }, end);
        }
    }
}

fn keep_furthest(furthest: &mut Option<(Read, u32)>, read: Read, end: u32) {
    if furthest.is_none_or(|(_, so_far)| so_far < end) {
        *furthest = Some((read, end));
    }
}

/// Merges one more use into the record of `bindable`, and returns that record.
fn add<'s>(
    all: &'s mut UsedSet,
    bindable: Bindable,
    variable: usize,
    used: &GlobalUse,
    can_have_counter: bool,
) -> &'s mut BindableUse {
    let new = BindableUse {
        variable,
        at: used.first,
        has_counter: false,
        is_counter_certain: false,
        is_doubtful: used.is_doubtful,
        contents: None,
        layout: None,
        furthest: None,
        furthest_direct: None,
        indexed: None,
    };
    let entry = all.entry(bindable).or_insert(new);
    if entry.is_doubtful && !used.is_doubtful {
        entry.is_doubtful = false;
        if !entry.has_counter {
            entry.at = used.first;
        }
    }
    entry.is_counter_certain |= used.is_counter_certain;
    if can_have_counter
        && !entry.has_counter
        && let Some(at) = used.counter
    {
        entry.at = at;
        entry.has_counter = true;
    }
    entry
}

/// Whether one of the two paths may lead into the other.
fn may_overlap(resource: &[PathStep], used: &[PathStep]) -> bool {
    resource.iter().zip(used).all(|pair| match pair {
        (_, PathStep::Index(Index::Constant | Index::Variable)) => true,
        (step, used) => step == used,
    })
}
