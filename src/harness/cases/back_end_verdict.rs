//! The `back_end` of a verdict: what a case requires of clang's back end.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::diagnostic_name::DiagnosticId;
use super::raised::{self, Raised};
use crate::BackEnd;
use crate::harness::subjects::Omissions;
use crate::support::pattern::Pattern;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum BackEndVerdict {
    Status(BackEndStatus),
    /// At least one of the two is given. With an id, one line of the message must have both.
    Rejected {
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<DiagnosticId>,
        #[serde(skip_serializing_if = "Option::is_none")]
        message: Option<Pattern>,
    },
}

named_enum! {
    pub enum BackEndStatus {
        Accepted => "accepted",
        Rejected => "rejected",
    }
}

impl BackEndVerdict {
    pub fn check(&self, back_end: Option<&BackEnd>, omissions: Omissions) -> Result<(), String> {
        match back_end {
            None if omissions == Omissions::Allowed => Ok(()),
            None => Err("there is no result from the back end".into()),
            Some(BackEnd::Accepted { .. }) if *self == Self::Status(BackEndStatus::Accepted) => {
                Ok(())
            }
            Some(BackEnd::Accepted { .. }) => Err("the back end accepts it".into()),
            Some(BackEnd::Rejected { message }) if self.is_met_by_error(message) => Ok(()),
            Some(BackEnd::Rejected { message }) => Err(format!("the back end says \"{message}\"")),
        }
    }

    fn is_met_by_error(&self, said: &str) -> bool {
        let (id, pattern) = match self {
            Self::Status(status) => return *status == BackEndStatus::Rejected,
            Self::Rejected { id, message } => (id, message),
        };
        let has_words = |text| pattern.as_ref().is_none_or(|pattern| pattern.is_match(text));
        match id {
            Some(id) => raised::by_back_end(said)
                .any(|Raised { definition, text }| definition == Some(id.0) && has_words(text)),
            None => has_words(said),
        }
    }
}

/// Written by hand, since serde's untagged enum would hide why an id or a pattern is refused.
impl<'de> Deserialize<'de> for BackEndVerdict {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(BackEndVisitor)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    id: Option<DiagnosticId>,
    message: Option<Pattern>,
}

const FORMS: &str = "`accepted`, `rejected`, or a map with an `id` or a `message`";

struct BackEndVisitor;

impl<'de> Visitor<'de> for BackEndVisitor {
    type Value = BackEndVerdict;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(FORMS)
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<BackEndVerdict, E> {
        let status = name.parse().map_err(|_| E::custom(format!("`back_end` is {FORMS}")))?;
        Ok(BackEndVerdict::Status(status))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<BackEndVerdict, A::Error> {
        match Keys::deserialize(MapAccessDeserializer::new(map))? {
            Keys { id: None, message: None } => {
                Err(A::Error::custom(format!("`back_end` is {FORMS}")))
            }
            Keys { id, message } => Ok(BackEndVerdict::Rejected { id, message }),
        }
    }
}
