//! What a compiler is given: a bare signature, or a whole shader.

use std::collections::BTreeSet;

use super::shader::{Prediction, Shader};
use crate::divergence::{self, Cause};
use crate::{Compiler, Request};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Signature(Request),
    Shader(Box<Shader>),
}

impl Input {
    /// What `compiler` does with it, according to the reference.
    pub fn predict(&self, compiler: Compiler) -> Prediction {
        match self {
            Self::Signature(request) => Prediction {
                text: Some(request.source.clone()),
                ..Prediction::bare(compiler.run(request))
            },
            Self::Shader(shader) => shader.compile(compiler),
        }
    }

    /// Why this DXC and the newest clang disagree on it, if they do.
    pub fn causes(&self, dxc: Compiler) -> BTreeSet<Cause> {
        match self {
            // clang's front end does not validate, so there is nothing to compare.
            Self::Shader(shader) if shader.is_validated => BTreeSet::new(),
            Self::Shader(shader) => shader.causes(dxc),
            Self::Signature(request) => {
                let comparison =
                    divergence::compare(request, dxc.dxc_release().unwrap_or_default());
                comparison.divergences.iter().map(|divergence| divergence.cause).collect()
            }
        }
    }
}
