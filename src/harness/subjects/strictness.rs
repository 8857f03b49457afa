//! How much of an outcome a subject is held to.

use super::record::Record;
use crate::Outcome;
use crate::signature::Signature;

named_enum! {
    /// How closely outcomes are compared.
    #[derive(Default)]
    pub enum Level {
        /// Only the status.
        Verdict => "verdict",
        /// Also what an accepted signature means.
        Meaning => "meaning",
        /// Everything observable.
        #[default]
        Exact => "exact",
    }
}

impl Level {
    /// The record without the parts that this level ignores.
    pub(crate) fn compared_part(self, record: &Record) -> Record {
        let status_only = Outcome::new(record.outcome.status, Vec::new());
        match self {
            Self::Verdict => status_only.into(),
            Self::Meaning if record.is_undecoded() => {
                let outcome = Outcome { blob: record.outcome.blob.clone(), ..status_only };
                Record { metadata: record.metadata.clone(), ..outcome.into() }
            }
            Self::Meaning => {
                let signature = record.outcome.signature.as_ref();
                let signature = signature.map(Signature::without_implied_flags);
                Outcome { signature, ..status_only }.into()
            }
            Self::Exact => record.clone(),
        }
    }
}

/// Whether an outcome may leave out an optional field that is expected, such as a code.
#[derive(Clone, Copy, PartialEq)]
pub enum Omissions {
    Allowed,
    Forbidden,
}
