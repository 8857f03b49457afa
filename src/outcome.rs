//! The result of compiling a signature, in a form common to all compilers.

use std::borrow::Cow;

use crate::signature::Signature;
use crate::{Caret, Highlight, Span};

named_enum! {
    /// How compiling a signature ends.
    #[non_exhaustive]
    pub enum Status {
        /// The compiler produces a signature.
        Accepted => "accepted",
        /// The compiler reports an error.
        Rejected => "rejected",
        /// The compiler discards the signature without reporting an error.
        Dropped => "dropped",
        /// The real compiler loops for ever.
        Hung => "hung",
        /// The real compiler crashes.
        Crashed => "crashed",
        /// The compiler does not support the version or the context.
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

/// One message from a compiler.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Diagnostic {
    /// An error, or a note on the error before it.
    pub severity: Severity,
    /// DXC's internal error code, which it never prints.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub code: Option<u32>,
    /// clang's name for the diagnostic, such as `err_hlsl_rootsig_repeat_param`, or ours for one of
    /// DXC's, such as `dxc-repeated-parameter`.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub id: Option<Cow<'static, str>>,
    /// The message, exactly as the compiler words it.
    pub message: String,
    /// The byte of a bare signature that clang points at.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub offset: Option<usize>,
    /// The location that the compiler prints, for a whole shader and for DXC. `None` if it was not
    /// observed, which is not the same as [`Caret::Nowhere`].
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub at: Option<Caret>,
    /// If `at` is the use of a macro, clang's last "expanded from" note: where the text was written.
    /// It is observed whenever `at` is.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub written_at: Option<Caret>,
    /// What clang underlines, which is usually nothing. `None` if it was not observed.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub ranges: Option<Vec<Highlight>>,
    /// The part of the signature that is at fault, for display. Real compilers do not report it, so
    /// it is never deserialized or compared with theirs.
    #[cfg_attr(
        feature = "serde",
        serde(skip_deserializing, skip_serializing_if = "Option::is_none")
    )]
    pub span: Option<Span>,
}

impl Diagnostic {
    /// A diagnostic with no code, id or position. Set those fields if you have them.
    pub fn new(severity: Severity, message: impl Into<String>) -> Self {
        Self {
            severity,
            code: None,
            id: None,
            message: message.into(),
            offset: None,
            at: None,
            written_at: None,
            ranges: None,
            span: None,
        }
    }
}

/// What LLVM's DirectX back end does with a signature that clang's front end has accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "status", rename_all = "lowercase"))]
#[non_exhaustive]
pub enum BackEnd {
    /// It writes the signature into the container.
    Accepted {
        /// The serialized signature. It is hexadecimal in JSON.
        #[cfg_attr(feature = "serde", serde(with = "::hex::serde"))]
        blob: Vec<u8>,
    },
    /// The compilation fails.
    Rejected {
        /// A line for each error, in LLVM's words.
        message: String,
    },
}

/// The complete result of running one compiler on one [`Request`](crate::Request).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Outcome {
    /// How compilation ended. For clang, that is how its front end did.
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
    /// What LLVM's back end does next, when clang's front end accepts. It does not change `status`.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub back_end: Option<BackEnd>,
    /// Whether the real compiler reads uninitialised memory or overruns a buffer on this input. If
    /// so, the other fields give its usual result, which is not guaranteed.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "std::ops::Not::not"))]
    pub undefined: bool,
}

impl Outcome {
    /// An outcome with no signature.
    pub fn new(status: Status, diagnostics: Vec<Diagnostic>) -> Self {
        Self { status, diagnostics, signature: None, blob: None, back_end: None, undefined: false }
    }

    /// A rejection with one error.
    pub fn rejected(message: impl Into<String>) -> Self {
        Self::new(Status::Rejected, vec![Diagnostic::new(Severity::Error, message)])
    }

    /// The parser does not support the version or the context.
    pub fn unsupported() -> Self {
        Self::new(Status::Unsupported, Vec::new())
    }

    /// The signature was accepted, with no diagnostic.
    pub fn accepted(signature: Signature) -> Self {
        Self { signature: Some(signature), ..Self::new(Status::Accepted, Vec::new()) }
    }

    /// The bytes that the compiler writes: DXC's blob, or that of clang's back end.
    pub fn serialized(&self) -> Option<&[u8]> {
        match &self.back_end {
            Some(BackEnd::Accepted { blob }) => Some(blob),
            _ => self.blob.as_deref(),
        }
    }

    #[cfg(feature = "conformance")]
    pub(crate) fn is_refused_by_back_end(&self) -> bool {
        matches!(self.back_end, Some(BackEnd::Rejected { .. }))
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
pub(crate) mod hex {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    pub fn serialize<S: Serializer>(blob: &Option<Vec<u8>>, to: S) -> Result<S::Ok, S::Error> {
        blob.as_ref().map(::hex::encode).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Vec<u8>>, D::Error> {
        let blob = Option::<String>::deserialize(from)?.map(::hex::decode).transpose();
        blob.map_err(|error| D::Error::custom(format!("the blob is not hexadecimal: {error}")))
    }
}
