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
            Self::Signature(request) => {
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

    /// Whether it is more than a signature of the default version, in the attribute.
    pub fn has_settings(&self) -> bool {
        !matches!(self, Self::Signature(request) if *request == Request::new(&request.source))
    }

    /// Whether that compiler can be tested on it. clang's front end does not check bindings.
    pub fn suits(&self, family: Family) -> bool {
        family == Family::Dxc || !matches!(self, Self::Shader(shader) if shader.is_validated)
    }

    /// Why this DXC and the newest clang disagree on it, if they do.
    pub fn causes(&self, dxc: Compiler) -> BTreeSet<Cause> {
        match self {
            _ if !self.suits(Family::Clang) => BTreeSet::new(),
            Self::Shader(shader) => shader.causes(dxc),
            Self::Signature(request) => {
                let comparison =
                    divergence::compare(request, dxc.dxc_release().unwrap_or_default());
                comparison.divergences.iter().map(|divergence| divergence.cause).collect()
            }
        }
    }
}
