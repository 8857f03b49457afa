//! Expectations that pin a compiler's bug. Matching one is not conformance.

use super::load::LoadedCase;
use crate::divergence::Cause;
use crate::hlsl::input::Input;
use crate::{Compiler, Family, Outcome, Status};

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
        match self.outcome(release)?.status {
            Status::Hung => Some(KnownBug::Hang),
            Status::Crashed => Some(KnownBug::Crash),
            Status::Dropped => self.is_drop_a_bug(release).then_some(KnownBug::SilentDrop),
            Status::Accepted | Status::Rejected | Status::Unsupported => None,
        }
    }

    /// A whole shader may rightly have no signature, as under `-spirv`.
    fn is_drop_a_bug(&self, release: Compiler) -> bool {
        let is_silent_drop =
            |cause| matches!(cause, Cause::DroppedFloat | Cause::PrototypeAttribute);
        match &self.case.input {
            Input::Signature(_) => true,
            input => {
                release.family() == Family::Clang
                    && input.causes(Family::Dxc.newest()).into_iter().any(is_silent_drop)
            }
        }
    }

    /// What the other compiler does, which is the best guide to what a fixed one should do.
    pub fn outcome_of_other_compiler(&self, release: Compiler) -> Option<&Outcome> {
        let other = Family::ALL.iter().find(|family| **family != release.family())?;
        self.outcome(other.newest())
    }

    /// A bug is fixed by a clean rejection, or by accepting as the other compiler does.
    pub fn is_bug_fixed_by(&self, actual: &Outcome, release: Compiler) -> bool {
        let agrees = |other: &Outcome| other.agrees_with(actual);
        self.known_bug(release).is_some()
            && (actual.status == Status::Rejected
                || self.outcome_of_other_compiler(release).is_some_and(agrees))
    }
}
