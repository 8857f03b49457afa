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

impl LoadedCase {
    pub fn known_bug(&self, release: Compiler) -> Option<KnownBug> {
        let outcome = self.outcome(release)?;
        match outcome.status {
            Status::Hung => Some(KnownBug::Hang),
            Status::Crashed => Some(KnownBug::Crash),
            // A whole shader may rightly have no signature, as under `-spirv`.
            Status::Dropped => self.intended().miss(outcome, None).map(|_| KnownBug::SilentDrop),
            Status::Accepted | Status::Rejected | Status::Unsupported => None,
        }
    }
}
