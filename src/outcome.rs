//! What a compiler answers, in one shape for all of them.

use std::borrow::Cow;

use crate::signature::Signature;

named_enum! {
    /// How a compiler's reading of a signature ends.
    #[non_exhaustive]
    pub enum Status {
        /// There is a signature.
        Accepted => "accepted",
        /// There is an error.
        Rejected => "rejected",
        /// There is no error, and no signature either.
        Dropped => "dropped",
        /// The real compiler loops for ever.
        Hung => "hung",
        /// The real compiler crashes.
        Crashed => "crashed",
        /// The compiler lacks the version or the context.
        Unsupported => "unsupported",
    }
}

named_enum! {
    /// How much a diagnostic or a divergence matters.
    #[non_exhaustive]
    pub enum Severity {
        Error => "error",
        Warning => "warning",
        Note => "note",
    }
}

/// A range of bytes in a signature's text. It may be empty, and may end inside a character.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Span {
    /// The first byte.
    pub start: usize,
    /// The byte after the last.
    pub end: usize,
}

impl Span {
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    /// The span as a range, for slicing.
    pub fn range(self) -> std::ops::Range<usize> {
        self.start..self.end
    }
}

/// One message from a compiler.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Diagnostic {
    /// An error, or a note on the error before it.
    pub severity: Severity,
    /// The number that DXC's parser picks, and never prints.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub code: Option<u32>,
    /// clang's name for the diagnostic, such as `err_hlsl_rootsig_repeat_param`.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub id: Option<Cow<'static, str>>,
    /// The compiler's own words.
    pub message: String,
    /// The byte that clang points at.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub offset: Option<usize>,
    /// The bytes to show a person. This is our addition, so it is never read back or compared.
    #[cfg_attr(
        feature = "serde",
        serde(skip_deserializing, skip_serializing_if = "Option::is_none")
    )]
    pub span: Option<Span>,
}

impl Diagnostic {
    pub(crate) fn new(severity: Severity, message: impl Into<String>) -> Self {
        Self { severity, code: None, id: None, message: message.into(), offset: None, span: None }
    }
}

/// Everything that one compiler makes of one [`Request`](crate::Request).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Outcome {
    /// How it ended.
    pub status: Status,
    /// The messages, in the order printed.
    pub diagnostics: Vec<Diagnostic>,
    /// The decoded fields, when accepted.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub signature: Option<Signature>,
    /// The serialized signature, when DXC accepts. It is hexadecimal in JSON.
    #[cfg_attr(
        feature = "serde",
        serde(default, with = "hex", skip_serializing_if = "Option::is_none")
    )]
    pub blob: Option<Vec<u8>>,
    /// Whether the real compiler reads uninitialised memory or overruns a buffer on the way. The
    /// rest is then its usual answer, and not one that it can be held to.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "std::ops::Not::not"))]
    pub undefined: bool,
}

impl Outcome {
    pub(crate) fn new(status: Status, diagnostics: Vec<Diagnostic>) -> Self {
        Self { status, diagnostics, signature: None, blob: None, undefined: false }
    }

    pub(crate) fn accepted(signature: Signature) -> Self {
        Self { signature: Some(signature), ..Self::new(Status::Accepted, Vec::new()) }
    }

    /// Whether both reject, or both accept with the same meaning.
    pub fn agrees_with(&self, other: &Self) -> bool {
        match (&self.signature, &other.signature) {
            (Some(ours), Some(theirs)) => ours.same_meaning(theirs),
            _ => self.status == Status::Rejected && other.status == Status::Rejected,
        }
    }
}

#[cfg(feature = "serde")]
mod hex {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    pub fn serialize<S: Serializer>(blob: &Option<Vec<u8>>, to: S) -> Result<S::Ok, S::Error> {
        blob.as_ref().map(::hex::encode).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Vec<u8>>, D::Error> {
        let blob = Option::<String>::deserialize(from)?.map(::hex::decode).transpose();
        blob.map_err(|error| D::Error::custom(format!("the blob is not hexadecimal: {error}")))
    }
}
