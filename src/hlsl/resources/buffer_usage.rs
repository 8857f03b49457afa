//! What an entry point reads of a constant buffer, which matters if that is on root constants.

use std::sync::Arc;

use super::bindable::{Bindable, BindableUse, Read};
use super::layout::{Field, LayoutKind, TypeLayout};
use super::names::Names;
use super::packing::Extent;
use super::uniforms::Buffer;
use crate::hlsl::source::Location;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BufferUsage {
    pub size: u32,
    /// The read at a fixed offset that ends furthest into it, with that end.
    pub furthest: Option<(MemberRead, u32)>,
    /// As `furthest`, counting only the reads that the code spells out and not those that are assumed.
    pub furthest_direct: Option<(MemberRead, u32)>,
    /// A read whose index is not known at compile time.
    pub indexed: Option<MemberRead>,
    /// Its members, if they have padding between them and are few enough to reorder.
    pub members: Arc<[(String, Extent)]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MemberRead {
    pub name: String,
    pub declaration: Location,
    pub at: Location,
    pub offset: u32,
    /// How many of the bytes before it are padding.
    pub padding: u32,
}

pub fn buffer_usage(
    names: &Names<'_>,
    bindable: Bindable,
    used: &BindableUse,
) -> Option<BufferUsage> {
    let name = |variable: usize| names.tree.variables[variable].name;
    let read = |Read { member, at }| MemberRead {
        name: names.text(&name(member.variable)).into(),
        declaration: names.locate(name(member.variable)),
        at: names.locate(at),
        offset: member.offset,
        padding: member.padding,
    };
    let (layout, adapt): (&TypeLayout, fn(Extent) -> Extent) = match bindable {
        Bindable::Buffer(Buffer::Variable(index)) => {
            (&used.layout.as_ref()?.field(index)?.layout, Extent::in_struct)
        }
        _ => (used.layout.as_ref()?, |it| it),
    };
    let size = layout.extent?.size;
    // A buffer is often just one struct.
    let (layout, adapt): (&TypeLayout, fn(Extent) -> Extent) = match &layout.kind {
        LayoutKind::Struct(fields)
            if let [only] = &fields[..]
                && !only.is_pinned =>
        {
            (&only.layout, Extent::in_struct)
        }
        _ => (layout, adapt),
    };

    Some(BufferUsage {
        size,
        furthest: used.furthest.map(|(it, end)| (read(it), end)),
        furthest_direct: used.furthest_direct.map(|(it, end)| (read(it), end)),
        indexed: used.indexed.map(read),
        members: reorderable_fields(names, layout, size)
            .iter()
            .filter_map(|field| {
                Some((names.text(&name(field.variable)).into(), adapt(field.layout.extent?)))
            })
            .collect(),
    })
}

/// The members of a buffer of `size` bytes, if another order might save room. Otherwise none.
fn reorderable_fields<'l>(names: &Names<'_>, layout: &'l TypeLayout, size: u32) -> &'l [Field] {
    const MAX_REORDERED: usize = 64;
    /// In bytes, for a local signature, which has more room than a global one.
    const MAX_ROOT_CONSTANTS: u32 = 4064;
    let LayoutKind::Struct(fields) = &layout.kind else { return &[] };
    let scope = |field: &Field| names.tree.variables[field.variable].scope;
    let can_move = |field: &Field| !field.is_pinned && scope(field) == scope(&fields[0]);
    let may_shrink = layout.data < size.min(MAX_ROOT_CONSTANTS);
    if may_shrink && fields.len() <= MAX_REORDERED && fields.iter().all(can_move) {
        fields
    } else {
        &[]
    }
}
