//! What every format of record provides.

use anyhow::Result;
use rootsig::Compiler;
use rootsig::harness::Progress;
use rootsig::harness::recorder::NoOutcome;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::compiler::RealCompiler;
use super::release::ReleaseName;

/// One line of a recording: an input, and what compilers made of it.
pub trait Record: Serialize + DeserializeOwned + PartialEq {
    /// The releases whose answers the format holds, or `None` if it has room for any.
    const RELEASES: Option<&[Compiler]>;

    /// Returns one reply for each record, in order. Fails only on Ctrl-C.
    fn ask(
        records: &[&Self],
        compiler: &RealCompiler,
        progress: &dyn Progress,
    ) -> Result<Vec<Reply<Self>>>;

    /// The part of the record that is this release's answer, if it has one.
    fn answer(&self, _: &ReleaseName) -> serde_json::Result<Option<Value>> {
        serde_json::to_value(self).map(Some)
    }
}

pub type Reply<R> = Result<Answered<R>, Unanswered>;

pub struct Answered<R> {
    /// The record with the compiler's answer in it.
    pub record: R,
    /// The parts of that answer that the compiler does not show, as the report words them.
    pub unobserved: Vec<&'static str>,
}

pub enum Unanswered {
    /// The input was not put to the compiler, for this reason.
    Skipped(&'static str),
    Failed(anyhow::Error),
}

impl From<NoOutcome> for Unanswered {
    fn from(no_outcome: NoOutcome) -> Self {
        match no_outcome {
            NoOutcome::Skipped(reason) => Self::Skipped(reason),
            NoOutcome::Fault(fault) => Self::Failed(fault.into()),
        }
    }
}

impl From<anyhow::Error> for Unanswered {
    fn from(error: anyhow::Error) -> Self {
        Self::Failed(error)
    }
}
