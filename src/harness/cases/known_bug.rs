//! Expectations in which a compiler gives neither a signature nor an error.

use super::load::LoadedCase;
use crate::{Compiler, Status};

named_enum! {
    /// What a compiler does where it should give a signature or an error.
    pub enum KnownBug {
        Hang => "hang",
        Crash => "crash",
        SilentDrop => "silent drop",
    }
}

impl KnownBug {
    /// The bug that an outcome with this status is, given that it is not the intended one.
    pub fn of(status: Status) -> Option<Self> {
        match status {
            Status::Hung => Some(Self::Hang),
            Status::Crashed => Some(Self::Crash),
            Status::Dropped => Some(Self::SilentDrop),
            Status::Accepted | Status::Rejected | Status::Unsupported => None,
        }
    }
}

impl LoadedCase {
    pub fn known_bug(&self, release: Compiler) -> Option<KnownBug> {
        let outcome = self.outcome(release)?;
        // A whole shader may rightly have no signature, as under `-spirv`.
        let bug = KnownBug::of(outcome.status)?;
        self.intended().miss(outcome, None).is_some().then_some(bug)
    }
}
