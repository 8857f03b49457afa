//! The input to a compiler: a signature's text and its settings.

use crate::signature::Version;

named_enum! {
    /// Where a signature appears in a shader. It decides what DXC does with `LOCAL_ROOT_SIGNATURE`.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Context {
        /// An attribute or a `GlobalRootSignature`: the flag is an error.
        #[default]
        Global => "global",
        /// A `LocalRootSignature`: the flag is always set. clang does not support this.
        Local => "local",
        /// A macro compiled with `-T rootsig_1_x`: the flag is as written.
        Standalone => "standalone",
    }
}

/// A signature's text, with the settings that change how it is read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Request {
    /// The value of the string, with no quotes or escapes.
    pub source: String,
    /// The version to compile for.
    #[cfg_attr(feature = "serde", serde(default))]
    pub version: Version,
    /// Where the signature appears.
    #[cfg_attr(feature = "serde", serde(default))]
    pub context: Context,
}

impl Request {
    /// A request for version 1.1 in the global context.
    pub fn new(source: impl Into<String>) -> Self {
        Self { source: source.into(), ..Self::default() }
    }

    /// The same request for another version.
    #[must_use]
    pub fn with_version(self, version: Version) -> Self {
        Self { version, ..self }
    }

    /// The same request in another context.
    #[must_use]
    pub fn with_context(self, context: Context) -> Self {
        Self { context, ..self }
    }

    /// The same request with different text.
    pub(crate) fn with_source(&self, source: impl Into<String>) -> Self {
        Self { source: source.into(), ..*self }
    }
}
