//! The registers that one part of a signature binds, which clang compares and names in its errors.

use std::fmt::Display;

use crate::Span;
use crate::signature::{Register, Visibility};

/// The registers `low..=high` of one class and space. `high` may have wrapped to below `low`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Binding {
    pub low: Register,
    pub high: u32,
    pub visibility: Visibility,
    pub keyword: Span,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Overlap {
    pub binding: Binding,
    /// The binding that clang names as the other half of the overlap.
    pub partner: Binding,
}

impl Binding {
    pub fn is_in(&self, round: Visibility) -> bool {
        self.visibility == round || self.visibility == Visibility::All
    }

    /// How a message ends it: with its last register, and the bracket after that.
    pub fn end(&self) -> (&dyn Display, char) {
        if self.high == u32::MAX { (&"unbounded", ')') } else { (&self.high, ']') }
    }
}
