//! A case's `expect`: what its author says must happen.
//!
//! Bless cannot change it, so it cannot hide a regression.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fields::Fields;
use crate::diagnostics::dxc::SYNTAX_ERROR;
use crate::harness::subjects::Omissions;
use crate::support::pattern::Pattern;
use crate::{BackEnd, Diagnostic, Outcome, Status};

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// One diagnostic has the code and matches the pattern. At least one of the two is given.
    Rejected { code: Option<u32>, message: Option<Pattern> },
    /// At least one of the two is given.
    Accepted { fields: Option<Fields>, back_end: Option<BackEndVerdict> },
    /// Any status except `rejected`, which needs a code or a message.
    Status(Status),
}

/// What a case requires of clang's back end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "`back_end` is `accepted`, `rejected`, or a map with a valid `message`"
)]
pub enum BackEndVerdict {
    Status(BackEndStatus),
    Rejected { message: Pattern },
}

named_enum! {
    pub enum BackEndStatus {
        Accepted => "accepted",
        Rejected => "rejected",
    }
}

impl BackEndVerdict {
    fn check(&self, back_end: Option<&BackEnd>, omissions: Omissions) -> Result<(), String> {
        match (self, back_end) {
            (_, None) if omissions == Omissions::Allowed => Ok(()),
            (_, None) => Err("there is no result from the back end".into()),
            (Self::Status(BackEndStatus::Accepted), Some(BackEnd::Accepted { .. }))
            | (Self::Status(BackEndStatus::Rejected), Some(BackEnd::Rejected { .. })) => Ok(()),
            (Self::Rejected { message: wanted }, Some(BackEnd::Rejected { message }))
                if wanted.is_match(message) =>
            {
                Ok(())
            }
            (_, Some(BackEnd::Accepted { .. })) => Err("the back end accepts it".into()),
            (_, Some(BackEnd::Rejected { message })) => {
                Err(format!("the back end says \"{message}\""))
            }
        }
    }
}

impl Verdict {
    /// The most specific verdict that this outcome meets.
    pub fn from_outcome(outcome: &Outcome) -> Self {
        match (outcome.diagnostics.first(), outcome.signature.as_ref().and_then(Fields::all_of)) {
            (Some(first), _) if outcome.status == Status::Rejected => {
                let pattern = regex::escape(&first.message).parse().ok();
                Self::Rejected { code: first.code, message: pattern }
            }
            (_, Some(fields)) => Self::Accepted { fields: Some(fields), back_end: None },
            _ => Self::Status(outcome.status),
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Rejected { .. } => Status::Rejected,
            Self::Accepted { .. } => Status::Accepted,
            Self::Status(status) => *status,
        }
    }

    /// Whether the outcome has this status and these fields, whatever its messages.
    pub fn has_result_of(&self, outcome: &Outcome) -> bool {
        match self {
            Self::Rejected { .. } => outcome.status == Status::Rejected,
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
                fields.iter().try_for_each(|fields| fields.check(signature))?;
                back_end.iter().try_for_each(|it| it.check(outcome.back_end.as_ref(), omissions))
            }
            Self::Rejected { code, message } => {
                find_diagnostic(&outcome.diagnostics, *code, message.as_ref(), omissions)
            }
        }
    }
}

fn find_diagnostic(
    diagnostics: &[Diagnostic],
    code: Option<u32>,
    pattern: Option<&Pattern>,
    omissions: Omissions,
) -> Result<(), String> {
    let matches = |diagnostic: &Diagnostic| {
        let is_omitted = diagnostic.code.is_none() && omissions == Omissions::Allowed;
        (code.is_none() || diagnostic.code == code || is_omitted)
            && pattern.is_none_or(|pattern| pattern.is_match(&diagnostic.message))
    };
    if diagnostics.iter().any(matches) {
        return Ok(());
    }
    let code = code.map(|code| format!("code {code}"));
    let message = pattern.map(|pattern| format!("a message that matches `{}`", pattern.regex()));
    let wanted: Vec<_> = code.into_iter().chain(message).collect();
    Err(format!("no diagnostic has {}", wanted.join(" and ")))
}

/// A verdict as a map, before its keys are validated.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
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
            Self::Rejected { code, message } => {
                Keys { code, message, ..Keys::default() }.serialize(to)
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
        f.write_str("a status, or a map with `code`, `message`, `fields` or `back_end`")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Verdict, E> {
        match name.parse().map_err(E::custom)? {
            Status::Rejected => {
                Err(E::custom("`rejected` is not specific enough: give a `code` or a `message`"))
            }
            status => Ok(Verdict::Status(status)),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Verdict, A::Error> {
        let invalid = |why: &str| Err(A::Error::custom(why));
        match Keys::deserialize(MapAccessDeserializer::new(map))? {
            Keys { code: None, message: None, fields: None, back_end: None } => {
                invalid("a verdict needs a `code`, a `message`, `fields` or `back_end`")
            }
            Keys { code: None, message: None, fields, back_end } => {
                Ok(Verdict::Accepted { fields, back_end })
            }
            Keys { fields: Some(_), .. } | Keys { back_end: Some(_), .. } => invalid(
                "`fields` and `back_end` imply accepted, so they cannot be combined with `code` or `message`",
            ),
            Keys { code: Some(SYNTAX_ERROR), message: None, .. } => {
                invalid("code 4612 covers every unexpected token, so it needs a `message` too")
            }
            Keys { code, message, .. } => Ok(Verdict::Rejected { code, message }),
        }
    }
}
