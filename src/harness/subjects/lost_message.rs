//! The messages that the dxc program fails to print, though its library makes them.
//!
//! Outside Windows, and up to 1.8.2505.1, dxc converts its errors to wide characters in a buffer that
//! it sizes by one count and fills by another. The two differ if the text has a NUL or a character
//! of several bytes, and it then prints nothing at all. This is DXC's issue 6148.

use super::record::Record;
use crate::diagnostics::{Definition, Phase};
use crate::hlsl::input::Input;
use crate::{Compiler, Family, Outcome, Status};

/// Whether such a build of that release prints nothing, where its library's outcome is `outcome`.
pub fn is_lost(input: &Input, release: Compiler, outcome: &Outcome) -> bool {
    let Some(first) = outcome.diagnostics.first() else { return false };
    // The signature's validator counts the NUL that ends its message as part of it.
    let is_from_validator =
        first.id.as_deref().and_then(Definition::with_id).is_some_and(|definition| {
            definition.code.is_none()
                && definition.mistakes.iter().all(|kind| kind.phase() == Phase::Semantics)
        });
    let may_echo_non_ascii = matches!(input, Input::Shader(shader) if !shader.text.is_ascii());
    release.family() == Family::Dxc
        && release <= Compiler::Dxc1_8
        && (is_from_validator || !first.message.is_ascii() || may_echo_non_ascii)
}

impl Record {
    /// Whether it is a rejection with no message. A real compiler's driver returns one only where
    /// [`is_lost`] holds.
    pub fn is_silent_rejection(&self) -> bool {
        self.outcome.status == Status::Rejected && self.outcome.diagnostics.is_empty()
    }
}
