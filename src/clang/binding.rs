//! The registers that one part of a signature binds, which clang compares and names in its errors.

use std::fmt::{self, Display, Formatter};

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
}

impl Display for Binding {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{};", self.low.class().letter(), self.low.number())?;
        if self.high == u32::MAX { f.write_str("unbounded)") } else { write!(f, "{}]", self.high) }
    }
}
