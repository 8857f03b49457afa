//! What each thing that is used asks of the allocator: its class, its count and any register.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::bindable::{Bindable, BindableUse};
use super::built_in::{ResourceType, Shape};
use super::names::{Names, Unknown};
use super::registers::{Requested, requested};
use super::types::{Base, ResourceInstance, Size};
use super::uniforms::{Buffer, InnerResources, Uniforms};
use crate::hlsl::preprocess::{Symbol, Token};
use crate::hlsl::syntax::{ScopeId, ScopeKind};
use crate::signature::RangeKind;

/// Within a class, DXC assigns registers to these groups in turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum AllocationOrder {
    Globals,
    /// By its position in the source.
    Declared(usize),
    /// By its buffer, and then backwards for a buffer's own resources. The parts of one variable go
    /// backwards by first use, though inlining can change that.
    Inner(usize, Reverse<usize>, Reverse<usize>),
    TextureBuffer(usize),
}

pub struct Request {
    pub name: String,
    pub declaration: Token,
    pub class: RangeKind,
    pub is_typed: bool,
    pub is_texture: bool,
    pub is_comparison_sampler: bool,
    /// `None` for an unbounded array.
    pub count: Option<u32>,
    pub requested: Requested,
    /// The register that it asks for depends on what else is used.
    pub is_predicted: bool,
    pub order: AllocationOrder,
}

/// What tells one type of resource from another.
#[derive(PartialEq, Eq, Hash)]
struct TypeKey(Symbol, Option<Shape>, Option<ScopeId>);

impl TypeKey {
    fn of(ResourceInstance { name, element, .. }: &ResourceInstance) -> Self {
        match element {
            Base::Numeric(shape) | Base::Enum(shape) => Self(*name, *shape, None),
            Base::Struct(it) => Self(*name, None, Some(it.scope)),
            Base::Resource(_) | Base::Unknown => Self(*name, None, None),
        }
    }
}

pub struct Requests<'n, 'a> {
    names: &'n Names<'a>,
    uniforms: &'n Uniforms,
    /// The numbers of the buffers that have a member in use, in order.
    live_buffers: Vec<usize>,
    live_types: FxHashSet<TypeKey>,
    /// For each variable, how far each of its resources is from the first of its class.
    offsets: FxHashMap<usize, Vec<u32>>,
}

impl<'n, 'a> Requests<'n, 'a> {
    /// `used` is all that is compiled together.
    pub fn new<'u>(
        names: &'n Names<'a>,
        uniforms: &'n Uniforms,
        used: impl Iterator<Item = (&'u Bindable, &'u BindableUse)>,
    ) -> Self {
        let mut live_buffers = Vec::new();
        let mut live_types = FxHashSet::default();
        for (bindable, used) in used {
            let uniform = &uniforms.variables[&used.variable];
            if let Some((buffer, _)) = uniform.buffer
                && let Some(number) = uniforms.buffers.get_index_of(&buffer)
            {
                live_buffers.push(number);
            }
            let ty = match (bindable, &used.contents, &uniform.ty.base) {
                (Bindable::Inner(_, index), Some(contents), _) => &contents.resources[*index].ty,
                (_, _, Base::Resource(ty)) => ty,
                _ => continue,
            };
            live_types.insert(TypeKey::of(ty));
        }
        live_buffers.sort_unstable();
        live_buffers.dedup();
        Self { names, uniforms, live_buffers, live_types, offsets: FxHashMap::default() }
    }

    /// `earlier` is how many things were used before it.
    pub fn of_used(
        &mut self,
        bindable: Bindable,
        used: &BindableUse,
        earlier: usize,
    ) -> Result<Request, Unknown> {
        let (Bindable::Inner(variable, index), Some(contents)) = (bindable, &used.contents) else {
            return self.of_declared(used.variable);
        };
        let names = self.names;
        let resource = &contents.resources[index];
        let ResourceType { class, is_typed, is_texture, .. } = resource.ty.kind;
        let offsets = self
            .offsets
            .entry(variable)
            .or_insert_with(|| register_offsets(contents, &self.live_types));
        let offset = offsets[index];
        let uniform = &self.uniforms.variables[&variable];
        let (buffer, member) = uniform.buffer.unwrap_or((Buffer::Globals, 0));
        // DXC files a member's register under the number of its buffer, and looks it up after it has
        // dropped the unused buffers and renumbered the rest. So a member may get another's, or none.
        let number = self.uniforms.buffers.get_index_of(&buffer).unwrap_or_default();
        let renumbered = self.live_buffers.partition_point(|live| *live < number);
        let mistaken_for = self.uniforms.buffers[renumbered].get(member);
        let first = mistaken_for.and_then(|&other| {
            requested(names, &names.tree.variables[other].annotations, class, "").register
        });
        let is_direct = matches!(uniform.ty.base, Base::Resource(_));
        Ok(Request {
            name: resource.name.clone(),
            declaration: names.tree.variables[variable].name,
            class,
            is_typed,
            is_texture,
            is_comparison_sampler: resource.ty.kind.is_comparison_sampler,
            count: Some(1),
            requested: Requested {
                register: first.map(|it| it.saturating_add(offset)),
                space: Some(0),
            },
            is_predicted: first.is_none() || buffer != Buffer::Globals,
            order: AllocationOrder::Inner(
                number,
                Reverse(if is_direct { member } else { usize::MAX - member }),
                Reverse(earlier),
            ),
        })
    }

    /// A variable that is a resource, or else the buffer that holds it.
    pub fn of_declared(&self, index: usize) -> Result<Request, Unknown> {
        let names = self.names;
        let uniform = &self.uniforms.variables[&index];
        let variable = &names.tree.variables[index];
        let other_letters = match (uniform.buffer, &uniform.ty.base) {
            (None, Base::Resource(resource)) => resource.kind.other_letters,
            _ => "",
        };
        let named = |name: Token, annotations, class, is_typed, order| {
            let requested = requested(names, annotations, class, other_letters);
            let is_predicted = requested.register.is_none();
            Request {
                name: names.text(&name).into(),
                declaration: name,
                class,
                is_typed,
                is_texture: false,
                is_comparison_sampler: false,
                count: Some(1),
                requested,
                is_predicted,
                order,
            }
        };
        match (uniform.buffer, &uniform.ty.base) {
            (Some((Buffer::Block(scope), _)), _)
                if let block = names.tree.scope(scope)
                    && let ScopeKind::Buffer { keyword, annotations } = &block.kind =>
            {
                let name = block.name.unwrap_or(*keyword);
                let is_texture_buffer = names.text(keyword) == "tbuffer";
                let (class, order) = if is_texture_buffer {
                    (RangeKind::Srv, AllocationOrder::TextureBuffer(block.position))
                } else {
                    (RangeKind::Cbv, AllocationOrder::Declared(block.position))
                };
                Ok(named(name, annotations, class, is_texture_buffer, order))
            }
            (_, Base::Resource(resource)) => {
                let ResourceType { class, is_typed, is_texture, holds_constants, .. } =
                    resource.kind;
                let order = if holds_constants && is_typed {
                    AllocationOrder::TextureBuffer(variable.position)
                } else {
                    AllocationOrder::Declared(variable.position)
                };
                Ok(Request {
                    count: register_count(names, variable.name, &uniform.ty.dimensions)?,
                    is_texture,
                    is_comparison_sampler: resource.kind.is_comparison_sampler,
                    ..named(variable.name, &variable.annotations, class, is_typed, order)
                })
            }
            _ => Ok(Request {
                name: "$Globals".into(),
                requested: Requested { register: None, space: Some(0) },
                is_predicted: true,
                ..named(
                    variable.name,
                    &variable.annotations,
                    RangeKind::Cbv,
                    false,
                    AllocationOrder::Globals,
                )
            }),
        }
    }
}

/// How far each resource inside a variable is from the first of its class. An unused resource takes
/// a register only if some resource of its type is used.
fn register_offsets(contents: &InnerResources, live_types: &FxHashSet<TypeKey>) -> Vec<u32> {
    let mut counts = FxHashMap::<_, u32>::default();
    let mut offsets = Vec::with_capacity(contents.resources.len());
    for resource in &contents.resources {
        let count = counts.entry(resource.ty.kind.class).or_default();
        offsets.push(*count);
        if live_types.contains(&TypeKey::of(&resource.ty)) {
            *count += 1;
        }
    }
    offsets
}

/// How many registers a resource with these dimensions takes. `None` for an unbounded array.
fn register_count(
    names: &Names<'_>,
    name: Token,
    dimensions: &[Size],
) -> Result<Option<u32>, Unknown> {
    let mut count = Some(1u32);
    for size in dimensions {
        count = match size {
            Size::Known(size) => count.map(|count| count.saturating_mul(*size)),
            Size::Unbounded => None,
            Size::Unknown => {
                let reason = format!("the size of the array `{}` is unknown", names.text(&name));
                return Err(Unknown { reason, at: name });
            }
        };
    }
    Ok(count)
}
