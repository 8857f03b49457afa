//! A case's `expect`: what its author says must happen.
//!
//! Bless cannot change it, so it cannot hide a regression.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::back_end_verdict::BackEndVerdict;
use super::diagnostic_name::DiagnosticId;
use super::fields::Fields;
use super::raised::definition_of;
use crate::diagnostics::dxc::SYNTAX_ERROR;
use crate::harness::subjects::Omissions;
use crate::support::pattern::Pattern;
use crate::{Diagnostic, Family, Outcome, Severity, Status, UnknownName};

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Rejected(Rejection),
    /// At least one of the two is given.
    Accepted {
        fields: Option<Fields>,
        back_end: Option<BackEndVerdict>,
    },
    /// Any status except `rejected`, which needs an id, a code or a message.
    Status(Status),
}

/// The diagnostic that a case requires. At least one field is given, and a single diagnostic must
/// match all that are.
#[derive(Clone, Debug, PartialEq)]
pub struct Rejection {
    pub id: Option<DiagnosticId>,
    pub code: Option<u32>,
    pub message: Option<Pattern>,
}

impl Rejection {
    fn of(family: Family, diagnostic: &Diagnostic) -> Self {
        match definition_of(family, diagnostic) {
            Some(definition) if definition.severity != Severity::Warning => {
                Self { id: Some(DiagnosticId(definition)), code: None, message: None }
            }
            _ => Self {
                id: None,
                code: diagnostic.code,
                message: regex::escape(&diagnostic.message).parse().ok(),
            },
        }
    }

    fn check(&self, diagnostics: &[Diagnostic], omissions: Omissions) -> Result<(), String> {
        if diagnostics.iter().any(|diagnostic| self.is_met_by(diagnostic, omissions)) {
            return Ok(());
        }
        let wanted = [
            self.id.map(|id| format!("the id `{id}`")),
            self.code.map(|code| format!("code {code}")),
            self.message.as_ref().map(|it| format!("a message that matches `{}`", it.regex())),
        ];
        let wanted: Vec<_> = wanted.into_iter().flatten().collect();
        Err(format!("it printed no diagnostic with {}", wanted.join(" and ")))
    }

    fn is_met_by(&self, diagnostic: &Diagnostic, omissions: Omissions) -> bool {
        let has_id = |id: DiagnosticId| definition_of(id.0.family, diagnostic) == Some(id.0);
        let has_code = |code| match diagnostic.code {
            Some(given) => given == code,
            // Words that the table knows have its code. Other words may have any.
            None => {
                omissions == Omissions::Allowed
                    && definition_of(Family::Dxc, diagnostic)
                        .is_none_or(|known| known.code == Some(code))
            }
        };
        self.id.is_none_or(has_id)
            && self.code.is_none_or(has_code)
            && self.message.as_ref().is_none_or(|pattern| pattern.is_match(&diagnostic.message))
    }
}

impl Verdict {
    /// A verdict that this outcome of `family` meets. It names the first error by its id, or by
    /// its words if the table lacks it.
    pub fn from_outcome(family: Family, outcome: &Outcome) -> Self {
        if outcome.status == Status::Rejected
            && let Some(first) = outcome.diagnostics.first()
        {
            return Self::Rejected(Rejection::of(family, first));
        }
        match outcome.signature.as_ref().and_then(Fields::all_of) {
            Some(fields) => Self::Accepted { fields: Some(fields), back_end: None },
            None => Self::Status(outcome.status),
        }
    }

    /// The diagnostic that it names, if it names one.
    pub fn id(&self) -> Option<DiagnosticId> {
        match self {
            Self::Rejected(rejection) => rejection.id,
            Self::Accepted { back_end: Some(BackEndVerdict::Rejected { id, .. }), .. } => *id,
            Self::Accepted { .. } | Self::Status(_) => None,
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Rejected(_) => Status::Rejected,
            Self::Accepted { .. } => Status::Accepted,
            Self::Status(status) => *status,
        }
    }

    /// Whether the outcome has this status and these fields, whatever its messages.
    pub fn has_result_of(&self, outcome: &Outcome) -> bool {
        match self {
            Self::Rejected(_) => outcome.status == Status::Rejected,
            _ => self.check(outcome, Omissions::Allowed).is_ok(),
        }
    }

    /// Fails with a description of how `outcome` contradicts this verdict.
    pub fn check(&self, outcome: &Outcome, omissions: Omissions) -> Result<(), String> {
        if outcome.status != self.status() {
            return Err(format!("the status is {}, not {}", outcome.status, self.status()));
        }
        match self {
            Self::Status(_) => Ok(()),
            Self::Accepted { fields, back_end } => {
                let signature = outcome
                    .signature
                    .as_ref()
                    .ok_or("there is no signature that rootsig can decode")?;
                if let Some(fields) = fields {
                    fields.check(signature)?;
                }
                if let Some(back_end) = back_end {
                    back_end.check(outcome.back_end.as_ref(), omissions)?;
                }
                Ok(())
            }
            Self::Rejected(rejection) => rejection.check(&outcome.diagnostics, omissions),
        }
    }
}

/// A verdict as a map, before its keys are validated.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<DiagnosticId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<Pattern>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fields: Option<Fields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    back_end: Option<BackEndVerdict>,
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self.clone() {
            Self::Rejected(Rejection { id, code, message }) => {
                Keys { id, code, message, ..Keys::default() }.serialize(to)
            }
            Self::Accepted { fields, back_end } => {
                Keys { fields, back_end, ..Keys::default() }.serialize(to)
            }
            Self::Status(status) => status.serialize(to),
        }
    }
}

impl<'de> Deserialize<'de> for Verdict {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(VerdictVisitor)
    }
}

struct VerdictVisitor;

impl<'de> Visitor<'de> for VerdictVisitor {
    type Value = Verdict;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a status, or a map with `id`, `code`, `message`, `fields` or `back_end`")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Verdict, E> {
        const REJECTION: &str = "a map with an `id`, a `code` or a `message`";
        match name.parse() {
            Ok(Status::Rejected) => {
                Err(E::custom(format!("`rejected` is not specific enough: give {REJECTION}")))
            }
            Ok(status) => Ok(Verdict::Status(status)),
            Err(_) => {
                let allowed = Status::ALL.iter().filter(|status| **status != Status::Rejected);
                let unknown = UnknownName::new(name, allowed.map(|status| status.name()));
                Err(E::custom(format!("{unknown}; for a rejection, give {REJECTION}")))
            }
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Verdict, A::Error> {
        let invalid = |why: &str| Err(A::Error::custom(why));
        match Keys::deserialize(MapAccessDeserializer::new(map))? {
            Keys { id: None, code: None, message: None, fields: None, back_end: None } => {
                invalid("a verdict needs an `id`, a `code`, a `message`, `fields` or `back_end`")
            }
            Keys { id: None, code: None, message: None, fields, back_end } => {
                Ok(Verdict::Accepted { fields, back_end })
            }
            Keys { fields: Some(_), .. } | Keys { back_end: Some(_), .. } => invalid(
                "`fields` and `back_end` imply accepted, so they cannot be combined with `id`, `code` or `message`",
            ),
            Keys { id: None, code: Some(SYNTAX_ERROR), message: None, .. } => invalid(
                "code 4612 covers every unexpected token, so it needs a `message` too, or an `id`",
            ),
            Keys { id, code, message, .. } => {
                Ok(Verdict::Rejected(Rejection { id, code, message }))
            }
        }
    }
}
