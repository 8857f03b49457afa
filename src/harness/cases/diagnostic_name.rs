//! How a case or a command line names a diagnostic.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::diagnostics::Definition;
use crate::support::text::shortened;

/// A diagnostic, read and written as its id.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DiagnosticId(pub &'static Definition);

impl FromStr for DiagnosticId {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        Definition::with_id(id).map(Self).ok_or_else(|| {
            let id = shortened(id, 80);
            format!("no diagnostic has the id `{id}`; `rootsig diagnostics` lists them")
        })
    }
}

impl fmt::Display for DiagnosticId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.id)
    }
}

impl Serialize for DiagnosticId {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.0.id)
    }
}

impl<'de> Deserialize<'de> for DiagnosticId {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        crate::named::deserialize(from)
    }
}

/// One diagnostic, or all those that share one of DXC's codes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DiagnosticName {
    /// The one with this id.
    Id(DiagnosticId),
    /// Those with this code, of which there is at least one.
    Code(u32),
}

impl DiagnosticName {
    pub(crate) fn covers(self, definition: &Definition) -> bool {
        match self {
            Self::Id(id) => id.0 == definition,
            Self::Code(code) => definition.code == Some(code),
        }
    }
}

impl FromStr for DiagnosticName {
    type Err = String;

    /// A code may have the `X` that fxc puts before it.
    fn from_str(name: &str) -> Result<Self, String> {
        match name.strip_prefix(['X', 'x']).unwrap_or(name).parse() {
            Ok(code) if Definition::all().any(|it| it.code == Some(code)) => Ok(Self::Code(code)),
            Ok(code) => {
                Err(format!("no diagnostic has the code {code}; `rootsig diagnostics` lists them"))
            }
            Err(_) => name.parse().map(Self::Id),
        }
    }
}

impl fmt::Display for DiagnosticName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Id(id) => id.fmt(f),
            Self::Code(code) => code.fmt(f),
        }
    }
}
