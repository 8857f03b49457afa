//! What Direct3D requires of a signature, and neither compiler checks. Such a signature builds,
//! and then fails in the application.
//!
//! [`check`] takes a signature by itself. [`constants`], [`input_layout`], [`samplers`] and
//! [`raytracing`] compare it with what a shader needs, which an engine can take from its own
//! reflection data.
//!
//! No runtime was run: each rule rests on the text that [`ViolationKind::source`] names.
//!
//! ```
//! use rootsig::direct3d::{self, ViolationKind};
//! use rootsig::{Context, dxc};
//!
//! let options = dxc::Options { context: Context::Local, ..Default::default() };
//! let signature = dxc::parse("CBV(b0, visibility=SHADER_VISIBILITY_PIXEL)", options)?;
//! assert_eq!(direct3d::check(&signature)[0].kind, ViolationKind::LocalVisibility);
//! # Ok::<(), dxc::Error>(())
//! ```

mod association;
pub mod constants;
pub mod input_layout;
mod local;
pub mod raytracing;
pub mod samplers;

use crate::signature::{Signature, Site};

named_enum! {
    /// A rule of Direct3D's. Its name is the id that `rootsig explain` takes.
    #[non_exhaustive]
    pub enum ViolationKind {
        /// A local signature does not fit in a shader record.
        LocalTooLarge => "local-too-large",
        /// A local signature has a visibility other than `ALL`.
        LocalVisibility => "local-visibility",
        /// A local signature has a root flag of the graphics pipeline.
        LocalRootFlags => "local-root-flags",
        /// A static sampler's flags contradict its other parameters.
        SamplerFlagsConflict => "sampler-flags-conflict",
        /// A shader reads past the end of its root constants.
        RootConstantsOverrun => "root-constants-overrun",
        /// A shader indexes root constants by a value that is not known at compile time.
        RootConstantsIndexed => "root-constants-indexed",
        /// A vertex shader has inputs, and the signature does not allow an input layout.
        InputLayoutWithoutFlag => "input-layout-without-flag",
        /// A shader's local and global signatures bind a register in common.
        LocalOverlapsGlobal => "local-overlaps-global",
        /// A static sampler compares and the shader's does not, or the reverse.
        SamplerKindMismatch => "sampler-kind-mismatch",
        /// Two local signatures of one pipeline define a static sampler differently.
        LocalSamplerConflict => "local-sampler-conflict",
    }
}

impl ViolationKind {
    /// Where Microsoft states the rule. A file's name is that of one in DirectX-Specs.
    pub fn source(self) -> &'static str {
        match self {
            Self::RootConstantsOverrun | Self::RootConstantsIndexed => {
                "ResourceBinding.md, \"Using Constants Directly in the Root Arguments\""
            }
            Self::InputLayoutWithoutFlag => "the reference page for D3D12_ROOT_SIGNATURE_FLAGS",
            Self::LocalTooLarge | Self::LocalOverlapsGlobal | Self::LocalSamplerConflict => {
                "Raytracing.md, \"Local root signatures vs global root signatures\""
            }
            Self::LocalVisibility => "Raytracing.md, \"Note on shader visibility\"",
            Self::LocalRootFlags => {
                "Raytracing.md, \"D3D12_ROOT_SIGNATURE_FLAG_LOCAL_ROOT_SIGNATURE\""
            }
            Self::SamplerKindMismatch => "D3D11_3_FunctionalSpec.htm, on the modes of samplers",
            Self::SamplerFlagsConflict => {
                "VulkanOn12.md, \"Non-normalized texture sampling coordinates\""
            }
        }
    }
}

/// One part of a signature that breaks a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// The rule.
    pub kind: ViolationKind,
    /// The part, or `None` for the root flags.
    pub site: Option<Site>,
    /// What is wrong.
    pub message: String,
    /// What to change, as a sentence.
    pub fix: String,
}

/// Checks a signature by itself. It is local if it has `LOCAL_ROOT_SIGNATURE`.
pub fn check(signature: &Signature) -> Vec<Violation> {
    let mut found = Vec::new();
    if signature.is_local() {
        found.extend(local::root_flags(signature.flags));
        found.extend(local::size(&signature.parameters));
        found.extend(local::visibility(signature));
    }
    let samplers = signature.static_samplers.iter().enumerate();
    found.extend(samplers.filter_map(|(index, sampler)| samplers::conflict(index, sampler)));
    found
}
