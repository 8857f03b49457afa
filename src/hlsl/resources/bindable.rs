//! From the parts of globals that an entry point uses to the things that take registers:
//! resources, buffers, and resources inside structs and buffers.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::layout::{Index, Layout, Object, Step};
use super::names::{Names, Unknown};
use super::reach::{Budget, Reached, Use};
use super::reads::{self, Member, Precision};
use super::types::Base;
use super::uniforms::{Buffer, Contents, Uniforms};
use crate::hlsl::preprocess::Token;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Bindable {
    Buffer(Buffer),
    Resource(usize),
    /// A variable, and an index into its [`Contents`].
    Inner(usize, usize),
}

pub struct Used {
    /// The variable that is used first.
    pub variable: usize,
    /// A use of its counter if there is one, since that is the use which can be a fault.
    pub at: Token,
    pub has_counter: bool,
    pub is_counter_certain: bool,
    /// See [`Use::is_doubtful`].
    pub is_doubtful: bool,
    /// For a resource inside a variable, all that the variable holds.
    pub contents: Option<Rc<Contents>>,
    /// For a buffer.
    pub layout: Option<Rc<Layout>>,
    /// The read at a fixed offset that ends furthest into it, with that end.
    pub furthest: Option<(Read, u32)>,
    /// The same, of the reads that the code spells out. The others are only assumed.
    pub furthest_direct: Option<(Read, u32)>,
    pub indexed: Option<Read>,
}

#[derive(Clone, Copy)]
pub struct Read {
    pub member: Member,
    pub at: Token,
}

/// In the order in which they were first reached.
pub type UsedSet = IndexMap<Bindable, Used, FxBuildHasher>;

/// Also returns a member of a buffer that cannot be looked into, and so may hold more resources.
pub fn collect(
    names: &Names<'_>,
    uniforms: &mut Uniforms,
    reached: &Reached,
    budget: &Budget,
) -> Result<(UsedSet, Option<Unknown>), Unknown> {
    let (mut all, mut unknown_member) = (UsedSet::default(), None);
    for (Object { variable, path }, used) in &reached.uses {
        let (variable, uniform) = (*variable, &uniforms.variables[variable]);
        let Some((buffer, _)) = uniform.buffer else {
            let has_counter = matches!(&uniform.ty.base, Base::Resource(it) if it.kind.has_counter);
            add(&mut all, Bindable::Resource(variable), variable, used, has_counter);
            continue;
        };
        // The indices of an array of buffers choose a buffer, and not an offset.
        let skipped =
            if buffer == Buffer::Variable(variable) { uniform.ty.dimensions.len() } else { 0 };
        let path = path.get(skipped..).unwrap_or_default();
        let layout = uniforms.layout(names, buffer);
        let part = reads::follow(names, &layout, &[&[Step::Member(variable)], path].concat());
        let Some(own) = layout.field(variable).map(|it| &it.layout) else { continue };
        let look_inside = || uniforms.contents(names, variable, own, budget);
        let contents = match part.layout.may_have_resources.then(look_inside) {
            // The buffer itself is still needed, which is not certain of `$Globals`.
            Some(Err(unknown)) if buffer != Buffer::Globals => {
                unknown_member.get_or_insert(unknown);
                None
            }
            contents => contents.transpose()?,
        };
        if let Some(contents) = contents {
            let is_exact =
                |it: &&Step| matches!(it, Step::Member(_) | Step::Index(Index::Known(_)));
            let mut starts = (0..=path.iter().take_while(is_exact).count()).rev();
            let range =
                starts.find_map(|it| contents.under.get(&path[..it]).cloned()).unwrap_or_default();
            budget.charge(range.len(), used.first)?;
            for index in range.filter(|it| may_overlap(&contents.resources[*it].path, path)) {
                let has_counter = contents.resources[index].ty.kind.has_counter;
                let inner =
                    add(&mut all, Bindable::Inner(variable, index), variable, used, has_counter);
                inner.contents = Some(Rc::clone(&contents));
            }
        }
        if let Some(member) = part.member.filter(|_| part.layout.has_numbers) {
            let (of_buffer, read) = (
                add(&mut all, Bindable::Buffer(buffer), variable, used, false),
                Read { member, at: used.first },
            );
            of_buffer.layout = Some(Rc::clone(&layout));
            let Some(end) = part.end else {
                of_buffer.indexed.get_or_insert(read);
                continue;
            };
            keep_furthest(&mut of_buffer.furthest, read, end);
            let direct = match part.precision {
                Precision::Components => Some(used.first).filter(|_| !used.is_doubtful),
                Precision::Numbers => used.as_operand,
                Precision::Loose => None,
            };
            if let Some(at) = direct {
                keep_furthest(&mut of_buffer.furthest_direct, Read { member, at }, end);
            }
        }
    }
    Ok((all, unknown_member))
}

fn keep_furthest(furthest: &mut Option<(Read, u32)>, read: Read, end: u32) {
    if furthest.is_none_or(|(_, so_far)| so_far < end) {
        *furthest = Some((read, end));
    }
}

fn add<'s>(
    all: &'s mut UsedSet,
    bindable: Bindable,
    variable: usize,
    used: &Use,
    can_have_counter: bool,
) -> &'s mut Used {
    let (contents, layout, furthest, furthest_direct, indexed) = Default::default();
    let new = Used {
        variable,
        at: used.first,
        has_counter: false,
        is_counter_certain: false,
        is_doubtful: used.is_doubtful,
        contents,
        layout,
        furthest,
        furthest_direct,
        indexed,
    };
    let entry = all.entry(bindable).or_insert(new);
    if entry.is_doubtful && !used.is_doubtful {
        entry.is_doubtful = false;
        if !entry.has_counter {
            entry.at = used.first;
        }
    }
    entry.is_counter_certain |= used.is_counter_certain;
    if let Some(at) = used.counter.filter(|_| can_have_counter && !entry.has_counter) {
        (entry.at, entry.has_counter) = (at, true);
    }
    entry
}

/// Whether one of the two paths may lead into the other.
fn may_overlap(resource: &[Step], used: &[Step]) -> bool {
    resource.iter().zip(used).all(|pair| match pair {
        (_, Step::Index(Index::Constant | Index::Variable)) => true,
        (step, used) => step == used,
    })
}
