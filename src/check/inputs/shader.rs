//! The shader that a finding is in, with the combination of defines that it has it under.

use std::ops::Deref;
use std::sync::Arc;

use crate::hlsl::invocation::Combination;
use crate::hlsl::source::SourceFile;

/// One file is here once for each combination that `rootsig.yaml` compiles it with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shader {
    pub file: Arc<SourceFile>,
    pub combination: Option<Arc<Combination>>,
}

impl From<&Arc<SourceFile>> for Shader {
    fn from(file: &Arc<SourceFile>) -> Self {
        Self { file: Arc::clone(file), combination: None }
    }
}

impl Deref for Shader {
    type Target = Arc<SourceFile>;

    fn deref(&self) -> &Self::Target {
        &self.file
    }
}
