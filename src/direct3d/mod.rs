//! What Direct3D requires of a signature, and neither compiler checks. Such a signature builds,
//! and then fails in the application.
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

mod local;
mod samplers;

use crate::signature::{RootFlags, Signature, Site};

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
    }
}

impl ViolationKind {
    /// The file and the section of Microsoft's DirectX-Specs that state the rule.
    pub fn source(self) -> &'static str {
        match self {
            Self::LocalTooLarge => {
                "Raytracing.md, \"Local root signatures vs global root signatures\""
            }
            Self::LocalVisibility => "Raytracing.md, \"Note on shader visibility\"",
            Self::LocalRootFlags => {
                "Raytracing.md, \"D3D12_ROOT_SIGNATURE_FLAG_LOCAL_ROOT_SIGNATURE\""
            }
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
    if signature.flags.contains(RootFlags::LOCAL_ROOT_SIGNATURE) {
        found.extend(local::root_flags(signature.flags));
        found.extend(local::size(&signature.parameters));
        found.extend(local::visibility(signature));
    }
    let samplers = signature.static_samplers.iter().enumerate();
    found.extend(samplers.filter_map(|(index, sampler)| samplers::conflict(index, sampler)));
    found
}
