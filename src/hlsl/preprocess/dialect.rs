//! Which compiler's rules the preprocessor follows.

use crate::divergence::Cause;
use crate::{Compiler, Family};

#[derive(Clone, Copy)]
pub struct Dialect {
    pub compiler: Compiler,
    /// One rule of clang's that DXC is made to follow, to learn whether that rule matters.
    borrowed_rule: Option<Cause>,
}

impl Dialect {
    pub fn of(compiler: Compiler) -> Self {
        Self { compiler, borrowed_rule: None }
    }

    /// The same dialect, except that it takes clang's side of this divergence.
    #[must_use]
    pub fn following_clang(self, cause: Cause) -> Self {
        Self { borrowed_rule: Some(cause), ..self }
    }

    pub fn family(self) -> Family {
        self.compiler.family()
    }

    /// Whether it takes DXC's side of this divergence.
    pub fn follows_dxc(self, cause: Cause) -> bool {
        self.family() == Family::Dxc && self.borrowed_rule != Some(cause)
    }
}
