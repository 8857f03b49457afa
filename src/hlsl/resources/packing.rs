//! HLSL's rules for packing a constant buffer, in rows of 16 bytes.

use rustc_hash::FxHashSet;

use super::built_in::{Order, Shape};

pub const ROW: u32 = 16;

/// The room that a value needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Extent {
    /// It has no padding at its end, so the next member may share its last row.
    pub size: u32,
    alignment: u32,
    /// `None` for an array or a struct, whose contents DXC does not look at for this.
    is_min_precision: Option<bool>,
}

/// Where the members so far end.
#[derive(Clone, Copy, Default)]
pub struct End {
    pub offset: u32,
    is_min_precision: bool,
}

impl Extent {
    pub const EMPTY: Self = Self { size: 0, alignment: 1, is_min_precision: None };

    /// A matrix is an array of its columns or its rows.
    pub fn of(shape: Shape) -> Self {
        let (vectors, length) = match shape.order {
            Some(Order::ColumnMajor) => (shape.columns, shape.rows),
            Some(Order::RowMajor) | None => (shape.rows, shape.columns),
        };
        let vector = length * shape.scalar.bytes;
        Self {
            size: (vectors - 1) * vector.next_multiple_of(ROW) + vector,
            alignment: if vectors > 1 { ROW } else { shape.scalar.bytes },
            is_min_precision: Some(shape.scalar.is_min_precision),
        }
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
        Self { is_min_precision: None, ..self }
    }

    /// An array or a struct.
    pub fn starting_a_row(size: u32) -> Self {
        Self { size, alignment: if size == 0 { 1 } else { ROW }, ..Self::EMPTY }
    }
}

impl End {
    /// Adds a member, and returns its offset. It starts a new row if it would straddle two, or share
    /// one between minimum and full precision.
    pub fn add(&mut self, member: Extent) -> Option<u32> {
        let was_min_precision = self.is_min_precision;
        self.is_min_precision = member.is_min_precision.unwrap_or(was_min_precision);
        let mut offset = self.offset.checked_next_multiple_of(member.alignment)?;
        if member.size > ROW - offset % ROW || self.is_min_precision != was_min_precision {
            offset = offset.checked_next_multiple_of(ROW)?;
        }
        self.offset = offset.checked_add(member.size)?;
        Some(offset)
    }
}

/// The offset of one component of a vector or a matrix.
pub fn component_offset(shape: Shape, row: u32, column: u32) -> u32 {
    let (vector, index, length) = match shape.order {
        Some(Order::ColumnMajor) => (column, row, shape.rows),
        Some(Order::RowMajor) | None => (row, column, shape.columns),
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
            let is_next = |(index, it): &(usize, &Extent)| {
                start.placed >> index & 1 == 0 && tried.insert(**it)
            };
            for (index, member) in members.iter().enumerate().filter(is_next) {
                let mut next = Start { placed: start.placed | 1 << index, ..start.clone() };
                next.padding += next.end.add(*member)? - start.end.offset;
                next.order.push(index);
                longer.push(next);
            }
        }
        longer.sort_by_key(|it| it.padding);
        let mut seen = FxHashSet::default();
        longer.retain(|it| {
            seen.len() < MAX_CANDIDATES && seen.insert((it.placed, it.end.is_min_precision))
        });
        starts = longer;
    }
    starts.into_iter().next().map(|it| (it.order, it.end.offset))
}
