//! What an implementation made of one case, in the form that baselines and reports store.

use crate::harness::cases::case::Expectation;
use crate::harness::subjects::record::Record;
use crate::harness::subjects::{Standard, Subject, SubjectFaultKind};
use crate::support::yaml_writer;

#[derive(Clone, Debug)]
pub enum Answer {
    Fault(SubjectFaultKind),
    /// An outcome without its release, so that a baseline survives an upgrade of the compiler.
    Outcome(Box<Record>),
    /// The reference has an outcome for each release.
    ByRelease(Expectation),
}

impl Answer {
    pub fn of(records: Expectation, subject: &Subject) -> Self {
        match records.0.values().next() {
            Some(only) if subject.is_external || subject.standard == Standard::Spec => {
                Self::Outcome(Box::new(only.clone()))
            }
            _ => Self::ByRelease(records),
        }
    }

    pub fn to_yaml(&self) -> String {
        match self {
            // Through JSON, `Exit(3)` is a plain map and not a YAML tag.
            Self::Fault(kind) => yaml_writer::render(&serde_json::json!({"fault": kind})),
            Self::Outcome(record) => yaml_writer::render(record),
            Self::ByRelease(records) => yaml_writer::render(records),
        }
    }

    #[cfg(feature = "cli")]
    pub fn records(&self) -> Vec<&Record> {
        match self {
            Self::Fault(_) => Vec::new(),
            Self::Outcome(record) => vec![record],
            Self::ByRelease(records) => records.0.values().collect(),
        }
    }
}
