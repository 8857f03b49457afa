//! Which bytes of a constant buffer a use reads.

use super::built_in::{self, MatrixOrder, Shape};
use super::layout::{Index, LayoutKind, PathStep, TypeLayout};
use super::names::Names;
use super::packing::component_offset;

/// The part of a value that a path leads to. Its offsets mean nothing if the value's are unknown.
pub struct Part<'l> {
    pub layout: &'l TypeLayout,
    /// The innermost member on the way, with its offset and the padding before it.
    pub member: Option<PlacedMember>,
    /// Where the bytes that are read end. `None` if that depends on an index.
    pub end: Option<u32>,
    pub precision: Precision,
}

/// How closely a path says what is read.
#[derive(Clone, Copy, PartialEq)]
pub enum Precision {
    /// The path leads to a scalar, or names its components.
    Components,
    /// The path leads to a whole vector or matrix.
    Numbers,
    /// The path leads to an array or a struct, or has an index that is taken to be the last.
    Loose,
}

#[derive(Clone, Copy)]
pub struct PlacedMember {
    pub variable: usize,
    pub offset: u32,
    pub padding: u32,
}

/// Follows a path of members and indices into a value with this layout.
pub fn follow<'l>(
    names: &Names<'_>,
    mut layout: &'l TypeLayout,
    mut path: &[PathStep],
) -> Part<'l> {
    let mut offset = 0u32;
    // The bytes before `offset` that are not padding.
    let mut data_before = 0u32;
    let mut member = None;
    let mut is_fixed = true;
    let has_loose_index =
        path.iter().any(|it| matches!(it, PathStep::Index(Index::Constant | Index::Variable)));
    let size = loop {
        match (&layout.kind, path.first()) {
            (LayoutKind::Struct(_), Some(&PathStep::Member(variable)))
                if let Some(field) = layout.field(variable) =>
            {
                offset = offset.saturating_add(field.offset);
                data_before = data_before.saturating_add(field.data_before);
                member = Some(PlacedMember {
                    variable,
                    offset,
                    padding: offset.saturating_sub(data_before),
                });
                layout = &field.layout;
            }
            (LayoutKind::Array(element, _), Some(&PathStep::Index(index))) => {
                let stride = element.extent.map_or(0, |it| it.stride());
                let last = layout
                    .extent
                    .and_then(|it| it.size.saturating_sub(1).checked_div(stride))
                    .unwrap_or(0);
                let position = if let Index::Known(it) = index { it.min(last) } else { last };
                is_fixed &= index != Index::Variable;
                offset = offset.saturating_add(position * stride);
                data_before = data_before.saturating_add(position.saturating_mul(element.data));
                layout = element;
            }
            // The row of a row-major matrix is read at a variable offset. Any other vector or matrix
            // is loaded whole, and indexed afterwards.
            (
                LayoutKind::Numbers(Some(Shape {
                    order: Some(MatrixOrder::RowMajor),
                    rows: 2..,
                    ..
                })),
                Some(PathStep::Index(Index::Variable)),
            ) => {
                break None;
            }
            (LayoutKind::Numbers(Some(shape)), _) => {
                break Some(components_end(names, *shape, path));
            }
            _ => break Some(layout.extent.map_or(0, |it| it.size)),
        }
        path = &path[1..];
    };
    let precision = match layout.kind {
        LayoutKind::Numbers(Some(shape)) if !has_loose_index => precision(shape, path),
        _ => Precision::Loose,
    };
    let end = size.filter(|_| is_fixed).map(|it| offset.saturating_add(it));
    Part { layout, member, end, precision }
}

fn precision(shape: Shape, path: &[PathStep]) -> Precision {
    match (shape.order, path) {
        (None, []) | (Some(_), [PathStep::Index(_)]) if shape.columns > 1 => Precision::Numbers,
        (Some(_), []) => Precision::Numbers,
        // As in `colour.wx.y`, where only the first swizzle is looked at.
        (_, [.., PathStep::Swizzle(_), _]) => Precision::Loose,
        _ => Precision::Components,
    }
}

/// The end of the furthest component that is read of a vector or a matrix.
fn components_end(names: &Names<'_>, shape: Shape, path: &[PathStep]) -> u32 {
    let last_row = shape.rows - 1;
    let last_column = shape.columns - 1;
    let spelling = |symbol| names.unit.map.symbols().spelling(symbol);
    let (row, rest) = match (shape.order, path) {
        (Some(_), [PathStep::Index(Index::Known(row)), rest @ ..]) => (*row, rest),
        (Some(_), [PathStep::Index(_), rest @ ..]) => (last_row, rest),
        _ => (last_row, path),
    };
    let components = match rest.first() {
        Some(PathStep::Index(Index::Known(column))) => Some(vec![(None, *column)]),
        Some(&PathStep::Swizzle(it)) => built_in::swizzle(spelling(it)),
        _ => None,
    };
    let offset = |(own_row, column): (Option<u32>, u32)| {
        component_offset(shape, own_row.unwrap_or(row).min(last_row), column.min(last_column))
    };
    let furthest = components.into_iter().flatten().map(offset).max();
    furthest.unwrap_or(offset((None, last_column))) + shape.scalar.bytes
}
