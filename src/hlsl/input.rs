//! What a compiler is given: a bare signature, or a whole shader.

use super::shader::Shader;
use crate::{Compiler, Outcome, Request};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Signature(Request),
    Shader(Box<Shader>),
}

impl Input {
    /// What `compiler` does with it, according to the reference.
    pub fn predict(&self, compiler: Compiler) -> Outcome {
        match self {
            Self::Signature(request) => compiler.run(request),
            Self::Shader(shader) => shader.outcome(compiler),
        }
    }
}
