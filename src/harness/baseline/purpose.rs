//! The `--as` and `--level` that a baseline was written with. Its entries hold only for those.

use std::fmt;

use crate::Family;
use crate::harness::subjects::{Level, Standard};

named_enum! {
    /// What `--as` asked for. This names no release, so that a baseline outlasts an upgrade of the compiler.
    pub enum HeldTo {
        /// A release of the implementation's own compiler.
        Release => "release",
        Portable => "portable",
        Spec => "spec",
        /// DXC's outcomes, expected of a build of clang. `Clang` is the reverse.
        Dxc => "dxc",
        Clang => "clang",
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Purpose {
    pub held_to: HeldTo,
    pub level: Level,
}

impl Purpose {
    pub fn new(standard: Standard, level: Level) -> Self {
        let held_to = match standard {
            Standard::Own => HeldTo::Release,
            Standard::Portable => HeldTo::Portable,
            Standard::Spec => HeldTo::Spec,
            Standard::Other(release) if release.family() == Family::Dxc => HeldTo::Dxc,
            Standard::Other(_) => HeldTo::Clang,
        };
        Self { held_to, level }
    }
}

impl fmt::Display for Purpose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.held_to {
            HeldTo::Release => write!(f, "a compiler's own release with `--level {}`", self.level),
            other => write!(f, "`--as {other} --level {}`", self.level),
        }
    }
}
