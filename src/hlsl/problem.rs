//! What can be wrong in a shader, outside any signature.

use std::fmt;

use super::source::Location;
use crate::divergence::Cause;
use crate::support::text::shortened;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ShaderProblem {
    pub kind: ShaderProblemKind,
    pub location: Location,
}

/// It displays as the problem's message.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ShaderProblemKind {
    MissingInclude(MissingInclude),
    /// The macro that `-rootsig-define` names.
    UndefinedMacro(String),
    NotAnEntryPoint {
        name: String,
        why: NotAnEntryPoint,
        /// The real dxc fails for certain. Otherwise it may be in text that we did not see.
        is_fatal: bool,
    },
    /// The attribute's name as written.
    IgnoredAttribute(String),
    /// A string literal where a declaration should start, as when a macro has lost a `\`.
    StrayString {
        /// The real compile fails. Under `-T rootsig_1_x` it does not, since no code is parsed.
        is_fatal: bool,
    },
    /// A test such as `__has_builtin(x)`, whose answer we do not know.
    AssumedCondition {
        test: String,
        assumed: bool,
    },
    /// The message for an `#error`, or a malformed directive or macro call. The compiler fails.
    Preprocessor(String),
    PartlyReadProject(UnreadProjectPart),
    UnreadCommand {
        command: String,
        /// The program that runs the compiler, if the compile was taken without it.
        launcher: Option<String>,
    },
    /// A script that a command runs, and that may compile shaders.
    UnreadScript {
        name: String,
        is_readable: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MissingInclude {
    /// As written, with its quotes or angle brackets.
    pub name: String,
    /// The real compile fails for certain. Otherwise it may have flags that we lack.
    pub is_fatal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NotAnEntryPoint {
    Subobject,
    StaticOrInline,
    /// No function has the name that `-E` gives.
    Missing,
    /// There is no `-E`, and no `main`.
    NoMain,
}

/// What only MSBuild could have read of a project.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum UnreadProjectPart {
    /// Such as `$(SdkDir)`, in a flag or a condition.
    UnknownValue(String),
    /// Such as `$(SdkDir)`, in the path of a shader.
    UnknownShader(String),
    MissingImport(String),
    CompilingTarget,
    /// Stands for all the parts after the first few hundred.
    More,
}

impl ShaderProblemKind {
    /// A flag names a function or a macro that we did not find.
    pub fn is_unknown_name(&self) -> bool {
        matches!(self, Self::UndefinedMacro(_) | Self::NotAnEntryPoint { is_fatal: false, .. })
    }
}

impl fmt::Display for ShaderProblemKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::MissingInclude(MissingInclude { name, .. }) => format!("cannot find the include {name}; pass its folder with -I"),
            Self::UndefinedMacro(name) => format!("-rootsig-define names `{name}`, which is not defined, so both compilers ignore it"),
            Self::NotAnEntryPoint { name, why, is_fatal } => match why {
                NotAnEntryPoint::Subobject => format!("the entry point `{name}` is a subobject and not a function; subobjects are compiled with -T lib_6_3"),
                NotAnEntryPoint::StaticOrInline => format!("the entry point `{name}` cannot be static or inline"),
                _ if *is_fatal => format!("missing entry point definition: no function is named `{name}`"),
                NotAnEntryPoint::Missing => format!("-E names `{name}`, which is not a function here; for a macro, pass -T rootsig_1_1"),
                NotAnEntryPoint::NoMain => format!("there is no function `{name}` here; name the entry point with -E"),
            },
            Self::IgnoredAttribute(name) => format!("both compilers ignore `{name}`: the attribute is spelt `RootSignature`"),
            Self::StrayString { .. } => "this string is outside any macro or declaration; is a `\\` missing from the end of the line before?".into(),
            Self::AssumedCondition { test, assumed } => format!("cannot evaluate `{test}`, so it is taken to be {assumed}"),
            Self::Preprocessor(message) => message.clone(),
            Self::PartlyReadProject(part) => part.message(),
            Self::UnreadCommand { launcher: None, command } => format!("`{}` looks like a compile, but it was not understood or its files are missing, so it is not checked", shortened(command, 60)),
            Self::UnreadCommand { launcher: Some(launcher), .. } => format!("this compile is checked as if `{launcher}` changed neither its folder nor its flags"),
            Self::UnreadScript { name, is_readable: true } => format!("`{}` may compile shaders, and is not followed; give --commands a log of it, or the script itself if it is for sh or cmd", shortened(name, 120)),
            Self::UnreadScript { name, .. } => format!("cannot find or read the script `{}`, so any shaders that it compiles are not checked", shortened(name, 120)),
        })
    }
}

impl UnreadProjectPart {
    fn message(&self) -> String {
        // Only a plain property can be given a value, and not a function or a list of items.
        let advice = |value: &str| {
            let is_plain_property = value.starts_with("$(") && !value.contains(['.', '[']);
            if is_plain_property { "; an environment variable can set it" } else { "" }
        };
        match self {
            Self::UnknownValue(value) => {
                format!("only MSBuild knows `{value}`, so it is left out{}", advice(value))
            }
            Self::UnknownShader(value) => format!(
                "only MSBuild knows `{value}`, so the shader that it names is not checked{}",
                advice(value)
            ),
            Self::MissingImport(path) => format!("cannot find the import {path}"),
            Self::CompilingTarget => "a target compiles shaders, and those are not checked".into(),
            Self::More => "there are more warnings about the projects".into(),
        }
    }
}

/// A limit was reached or a header is unreadable, so the rest of the shader was not read.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Aborted {
    pub message: String,
    pub location: Location,
}

impl fmt::Display for Aborted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Aborted {}

/// The result of a step that can end the reading of a shader.
pub type OrAborted<T> = Result<T, Box<Aborted>>;

/// Something that the two compilers treat differently. It becomes a divergence only if their
/// results differ because of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Quirk {
    pub cause: Cause,
    pub location: Location,
}
