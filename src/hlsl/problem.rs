//! What can be wrong in a shader, outside any signature.

use super::source::Location;
use crate::divergence::Cause;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    pub kind: ProblemKind,
    pub message: String,
    pub location: Location,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ProblemKind {
    MissingInclude,
    /// A flag names a function or a macro that the shader lacks.
    NotFound,
    /// A whole command line names an entry point that the shader lacks. The real dxc fails.
    MissingEntryPoint,
    IgnoredAttribute,
    /// A test such as `__has_builtin`, whose answer we do not know.
    AssumedCondition,
    /// An `#error`, or a malformed directive or macro call. The real compiler fails.
    Preprocessor,
    /// A project needs a property, an import or a target that only MSBuild has.
    PartlyReadProject,
}

/// A limit was reached or a header is unreadable, so the rest of the shader was not read.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Aborted {
    pub message: String,
    pub location: Location,
}

impl std::fmt::Display for Aborted {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Aborted {}

/// The result of a step that can end the reading of a shader.
pub type Step<T> = Result<T, Box<Aborted>>;

/// Something that the two compilers treat differently. It becomes a divergence only if their
/// results differ because of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Quirk {
    pub cause: Cause,
    pub location: Location,
}
