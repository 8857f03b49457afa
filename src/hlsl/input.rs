//! What a compiler is given: a bare signature, or a whole shader.

use std::collections::BTreeSet;

use super::shader::{Prediction, Shader};
use super::wrapper;
use crate::divergence::{self, Cause};
use crate::{Compiler, Family, Request};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Signature(Request),
    Shader(Box<Shader>),
}

impl Input {
    /// What `compiler` does with it, according to the reference.
    pub fn predict(&self, compiler: Compiler) -> Prediction {
        match self {
            Self::Signature(request) => predict_signature(request, compiler),
            Self::Shader(shader) => shader.compile(compiler),
        }
    }

    /// The signature's text, or the shader's.
    pub fn text(&self) -> &str {
        match self {
            Self::Signature(request) => &request.source,
            Self::Shader(shader) => &shader.text,
        }
    }

    /// Whether it needs more than the defaults: it is a whole shader, or a signature with another
    /// version or context than [`Request::new`] gives.
    pub fn has_settings(&self) -> bool {
        match self {
            Self::Signature(request) => *request != Request::new(&request.source),
            Self::Shader(_) => true,
        }
    }

    /// Whether that compiler can be tested on it. A shader that must be validated suits only DXC,
    /// since clang's front end does not check bindings.
    pub fn suits(&self, family: Family) -> bool {
        match self {
            Self::Signature(_) => true,
            Self::Shader(shader) => family == Family::Dxc || !shader.is_validated,
        }
    }

    /// Why this DXC and the newest clang disagree on it, if they do.
    pub fn causes(&self, dxc: Compiler) -> BTreeSet<Cause> {
        if !self.suits(Family::Clang) {
            return BTreeSet::new();
        }
        match self {
            Self::Signature(request) => {
                let release = dxc.dxc_release().unwrap_or_default();
                let comparison = divergence::compare(request, release);
                comparison.divergences.iter().map(|divergence| divergence.cause).collect()
            }
            Self::Shader(shader) => shader.causes(dxc),
        }
    }
}

/// A real compiler gets a bare signature inside a [`wrapper`] shader, so the prediction also says what
/// each message points at there.
fn predict_signature(request: &Request, compiler: Compiler) -> Prediction {
    let mut outcome = compiler.run(request);
    for diagnostic in &mut outcome.diagnostics {
        match compiler.family() {
            Family::Dxc => diagnostic.at = Some(wrapper::dxc_caret(request)),
            // clang underlines nothing inside a signature's text.
            Family::Clang => diagnostic.ranges = Some(Vec::new()),
        }
    }
    Prediction { text: Some(request.source.clone()), ..Prediction::bare(outcome) }
}
