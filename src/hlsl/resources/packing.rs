//! HLSL's rules for packing a constant buffer, in rows of 16 bytes.

use rustc_hash::FxHashSet;

use super::built_in::{MatrixOrder, Scalar, Shape};

pub const ROW: u32 = 16;

/// The room that a value needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Extent {
    /// It has no padding at its end, so the next member may share its last row.
    pub size: u32,
    placement: Placement,
    /// DXC places a struct's members by other rules than a buffer's own.
    placement_in_struct: Placement,
    /// `None` for an array, which leaves the row at the precision that it had.
    is_min_precision: Option<bool>,
}

/// Where a value may start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Placement {
    alignment: u32,
    /// It starts a new row unless this many bytes are left in the last.
    room: u32,
}

/// Where the members so far end.
#[derive(Clone, Copy, Default)]
pub struct End {
    pub offset: u32,
    is_min_precision: bool,
}

impl Extent {
    pub const EMPTY: Self = Self::starting_a_row(0);

    /// A matrix is an array of its columns or its rows. `packs_row_major` is for `-Zpr`.
    pub fn of(shape: Shape, packs_row_major: bool) -> Self {
        let Scalar { bytes, is_min_precision, is_promoted, .. } = shape.scalar;
        let (vectors, length) = match shape.order {
            Some(MatrixOrder::ColumnMajor) => (shape.columns, shape.rows),
            Some(MatrixOrder::RowMajor) | None => (shape.rows, shape.columns),
        };
        // A matrix of 16-bit numbers takes 32 bits for each, though they are read side by side.
        let vector = length * if shape.order.is_some() { bytes.max(4) } else { bytes };
        let size = (vectors - 1) * vector.next_multiple_of(ROW) + vector;
        // In a struct, DXC overlooks a matrix's own order, and aligns `min16float` and its like to
        // 32 bits even when they have 16.
        let vectors_by_default = if packs_row_major { shape.rows } else { shape.columns };
        let alignment_in_struct = match shape.order {
            Some(_) if vectors_by_default > 1 => ROW,
            _ if is_promoted => 4,
            _ => bytes,
        };
        Self {
            size,
            placement: Placement { alignment: if vectors > 1 { ROW } else { bytes }, room: size },
            placement_in_struct: Placement {
                alignment: alignment_in_struct,
                room: shape.rows * shape.columns * bytes,
            },
            is_min_precision: Some(is_min_precision),
        }
    }

    /// In a struct, an enum is aligned to 32 bits whatever its size.
    pub fn of_enum(underlying: Shape) -> Self {
        let mut extent = Self::of(underlying, false);
        extent.placement_in_struct.alignment = 4;
        extent
    }

    /// What follows a struct is packed as if it ended at full precision, whatever it holds.
    pub fn of_struct(size: u32) -> Self {
        Self { is_min_precision: (size > 0).then_some(false), ..Self::starting_a_row(size) }
    }

    /// Each element of an array starts a row.
    pub fn stride(self) -> u32 {
        self.size.div_ceil(ROW).saturating_mul(ROW)
    }

    pub fn repeated(self, count: u32) -> Option<Self> {
        let size = self.stride().checked_mul(count.checked_sub(1)?)?.checked_add(self.size)?;
        Some(Self::starting_a_row(size))
    }

    /// Only a buffer's own members keep the two precisions apart.
    pub fn in_struct(self) -> Self {
        Self { placement: self.placement_in_struct, is_min_precision: None, ..self }
    }

    const fn starting_a_row(size: u32) -> Self {
        let placement = Placement { alignment: if size == 0 { 1 } else { ROW }, room: size };
        Self { size, placement, placement_in_struct: placement, is_min_precision: None }
    }
}

impl End {
    /// Adds a member, and returns its offset. It starts a new row if it would straddle two, or share
    /// one between minimum and full precision.
    pub fn add(&mut self, member: Extent) -> Option<u32> {
        let was_min_precision = self.is_min_precision;
        self.is_min_precision = member.is_min_precision.unwrap_or(was_min_precision);
        let mut offset = self.offset.checked_next_multiple_of(member.placement.alignment)?;
        if member.placement.room > ROW - offset % ROW || self.is_min_precision != was_min_precision
        {
            offset = offset.checked_next_multiple_of(ROW)?;
        }
        self.offset = offset.checked_add(member.size)?;
        Some(offset)
    }
}

/// The offset of one component of a vector or a matrix.
pub fn component_offset(shape: Shape, row: u32, column: u32) -> u32 {
    let (vector, index, length) = match shape.order {
        Some(MatrixOrder::ColumnMajor) => (column, row, shape.rows),
        Some(MatrixOrder::RowMajor) | None => (row, column, shape.columns),
    };
    vector * (length * shape.scalar.bytes).next_multiple_of(ROW) + index * shape.scalar.bytes
}

/// An order of at most 64 members that takes little room, and its size. It is the least possible
/// unless there are many kinds of member.
pub fn tightest_order(members: &[Extent]) -> Option<(Vec<usize>, u32)> {
    const MAX_CANDIDATES: usize = 512;
    /// The start of an order.
    #[derive(Clone, Default)]
    struct Start {
        order: Vec<usize>,
        /// A bit for each member in `order`.
        placed: u64,
        end: End,
        padding: u32,
    }
    let mut starts = vec![Start::default()];
    for _ in members {
        let mut longer = Vec::new();
        for start in &starts {
            // Members of one extent stay in their order.
            let mut tried = FxHashSet::default();
            for (index, member) in members.iter().enumerate() {
                let is_placed = start.placed & (1 << index) != 0;
                if is_placed || !tried.insert(*member) {
                    continue;
                }
                let mut next = Start { placed: start.placed | 1 << index, ..start.clone() };
                next.padding += next.end.add(*member)? - start.end.offset;
                next.order.push(index);
                longer.push(next);
            }
        }
        longer.sort_by_key(|it| it.padding);
        let mut seen = FxHashSet::default();
        longer.retain(|start| {
            seen.len() < MAX_CANDIDATES && seen.insert((start.placed, start.end.is_min_precision))
        });
        starts = longer;
    }
    starts.into_iter().next().map(|it| (it.order, it.end.offset))
}
