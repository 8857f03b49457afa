//! What an entry point reads of a constant buffer, which matters if that is on root constants.

use std::sync::Arc;

use super::bindable::{Bindable, Read, Used};
use super::layout::{Field, Kind, Layout};
use super::names::Names;
use super::packing::Extent;
use super::uniforms::Buffer;
use crate::hlsl::source::Location;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BufferUsage {
    pub size: u32,
    /// The read at a fixed offset that ends furthest into it, with that end.
    pub furthest: Option<(MemberRead, u32)>,
    /// The same, of the reads that the code spells out. The others are only assumed.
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

pub fn buffer_usage(names: &Names<'_>, bindable: Bindable, used: &Used) -> Option<BufferUsage> {
    const MAX_REORDERED: usize = 64;
    /// That of a local signature, which is the larger.
    const MAX_ROOT_CONSTANTS: u32 = 4064;
    let name = |variable: usize| names.tree.variables[variable].name;
    let read = |Read { member, at }| MemberRead {
        name: names.text(&name(member.variable)).into(),
        declaration: names.locate(name(member.variable)),
        at: names.locate(at),
        offset: member.offset,
        padding: member.padding,
    };
    let (layout, adapt): (&Layout, fn(Extent) -> Extent) = match bindable {
        Bindable::Buffer(Buffer::Variable(index)) => {
            (&used.layout.as_ref()?.field(index)?.layout, Extent::in_struct)
        }
        _ => (used.layout.as_ref()?, |it| it),
    };
    let size = layout.extent?.size;
    // A buffer is often just one struct.
    let (layout, adapt): (&Layout, fn(Extent) -> Extent) = match &layout.kind {
        Kind::Struct(fields)
            if let [only] = &fields[..]
                && !only.is_pinned =>
        {
            (&only.layout, Extent::in_struct)
        }
        _ => (layout, adapt),
    };
    let scope = |it: &Field| names.tree.variables[it.variable].scope;
    let fields = match &layout.kind {
        Kind::Struct(fields)
            if layout.data < size.min(MAX_ROOT_CONSTANTS)
                && fields.len() <= MAX_REORDERED
                && fields.iter().all(|it| !it.is_pinned && scope(it) == scope(&fields[0])) =>
        {
            &fields[..]
        }
        _ => &[],
    };
    Some(BufferUsage {
        size,
        furthest: used.furthest.map(|(it, end)| (read(it), end)),
        furthest_direct: used.furthest_direct.map(|(it, end)| (read(it), end)),
        indexed: used.indexed.map(read),
        members: fields
            .iter()
            .filter_map(|it| {
                Some((names.text(&name(it.variable)).into(), adapt(it.layout.extent?)))
            })
            .collect(),
    })
}
