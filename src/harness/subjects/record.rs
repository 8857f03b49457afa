//! An outcome with the compiler's warnings, as it is observed and as an expectation stores it.

use serde::{Deserialize, Serialize};

use crate::hlsl::shader::Prediction;
use crate::signature::Signature;
use crate::{BackEnd, Diagnostic, Outcome, Severity, Status};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredRecord")]
pub struct Record {
    #[serde(flatten)]
    pub outcome: Outcome,
    /// `None` if they are not known, as from a program that speaks the line protocol.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warnings: Option<Vec<String>>,
    /// In place of a signature that has something new, such as a flag: its nodes in clang's IR.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub metadata: Vec<String>,
    /// The compiler refused the rest of the shader, so this is its answer to the signature alone.
    #[serde(skip)]
    pub is_of_signature_alone: bool,
}

/// The fields are spelt out, since reading through `flatten` would hide unknown keys.
#[derive(Deserialize)]
#[serde(expecting = "an outcome, with `status` and `diagnostics`")]
struct StoredRecord {
    status: Status,
    diagnostics: Vec<Diagnostic>,
    signature: Option<Signature>,
    #[serde(default, with = "crate::outcome::hex")]
    blob: Option<Vec<u8>>,
    back_end: Option<StoredBackEnd>,
    #[serde(default)]
    undefined: bool,
    warnings: Option<Vec<String>>,
    #[serde(default)]
    metadata: Vec<String>,
}

/// As [`BackEnd`], which ignores unknown keys for the sake of the line protocol.
#[derive(Deserialize)]
#[serde(tag = "status", rename_all = "lowercase", deny_unknown_fields)]
enum StoredBackEnd {
    Accepted {
        #[serde(with = "hex::serde")]
        blob: Vec<u8>,
    },
    Rejected {
        message: String,
    },
}

impl Record {
    pub fn new(mut outcome: Outcome, warnings: Option<Vec<String>>) -> Self {
        // Spans are only for display, so they are neither stored nor compared.
        for diagnostic in &mut outcome.diagnostics {
            diagnostic.span = None;
        }
        Self { outcome, warnings, metadata: Vec::new(), is_of_signature_alone: false }
    }

    /// Whether it has a signature only as bytes or as metadata, since rootsig cannot decode it.
    pub fn is_undecoded(&self) -> bool {
        self.outcome.signature.is_none()
            && (self.outcome.blob.is_some() || !self.metadata.is_empty())
    }
}

impl From<StoredRecord> for Record {
    fn from(stored: StoredRecord) -> Self {
        let StoredRecord {
            status,
            diagnostics,
            signature,
            blob,
            back_end,
            undefined,
            warnings,
            metadata,
        } = stored;
        let back_end = back_end.map(|stored| match stored {
            StoredBackEnd::Accepted { blob } => BackEnd::Accepted { blob },
            StoredBackEnd::Rejected { message } => BackEnd::Rejected { message },
        });
        Self {
            outcome: Outcome { status, diagnostics, signature, blob, back_end, undefined },
            warnings,
            metadata,
            is_of_signature_alone: false,
        }
    }
}

impl From<Outcome> for Record {
    fn from(outcome: Outcome) -> Self {
        Self::new(outcome, None)
    }
}

impl From<Prediction> for Record {
    fn from(Prediction { outcome, warnings, .. }: Prediction) -> Self {
        Self::new(outcome, Some(warnings))
    }
}

/// clang prints the macros that led to a location as notes, but they are only part of that location.
pub fn is_macro_backtrace(diagnostic: &Diagnostic) -> bool {
    let Diagnostic { severity, message, .. } = diagnostic;
    *severity == Severity::Note
        && (message.starts_with("expanded from ") || message.contains(" expansions in backtrace;"))
}
