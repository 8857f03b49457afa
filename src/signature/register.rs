//! A register's full address, which both compilers sort by when they look for overlaps.

use super::RangeKind;

/// A class, a space and a number, packed so that ordering two takes one comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Register(u128);

impl Register {
    /// The register that sorts first.
    pub const MIN: Self = Self(0);

    pub fn new(class: RangeKind, space: u32, number: u32) -> Self {
        Self(u128::from(class.value()) << 64 | u128::from(space) << 32 | u128::from(number))
    }

    pub fn class(self) -> RangeKind {
        RangeKind::ALL[(self.0 >> 64) as usize]
    }

    pub fn space(self) -> u32 {
        (self.0 >> 32) as u32
    }

    pub fn number(self) -> u32 {
        self.0 as u32
    }

    /// The next register in sort order, as the exclusive end of a range.
    pub fn successor(self) -> Self {
        Self(self.0 + 1)
    }

    /// Another register of the same class and space.
    pub fn with_number(self, number: u32) -> Self {
        Self(self.0 >> 32 << 32 | u128::from(number))
    }
}
