//! One line of JSON a signature.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::check::{Checked, Finding, Kind, Location};
use crate::{Compiler, Outcome, Request, Severity};

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    position: Option<Position<'a>>,
    requests: &'a BTreeMap<Compiler, Option<Request>>,
    outcomes: &'a BTreeMap<Compiler, Option<Outcome>>,
    divergences: Vec<Item<'a>>,
    portable: &'a Option<String>,
    problems: Vec<Item<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    uses: Vec<Use<'a>>,
}

#[derive(Serialize)]
struct Position<'a> {
    file: &'a str,
    line: usize,
    column: usize,
}

#[derive(Serialize)]
struct Item<'a> {
    id: &'a str,
    severity: Severity,
    message: String,
    offset: usize,
    #[serde(flatten)]
    position: Option<Position<'a>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    accepted: bool,
}

#[derive(Serialize)]
struct Use<'a> {
    name: &'a str,
    #[serde(flatten)]
    position: Option<Position<'a>>,
}

pub(super) fn line<'a>(checked: &'a Checked) -> serde_json::Result<String> {
    let position = |location: Option<&'a Location>| {
        let in_a_file = location.filter(|_| !checked.uses.is_empty());
        in_a_file.map(|it| Position { file: &it.file, line: it.line, column: it.column })
    };
    let items = |wanted: fn(&Kind) -> bool| {
        let item = |it: &'a Finding| Item {
            id: &it.id,
            severity: it.severity,
            message: super::full_message(it),
            offset: it.offset,
            position: position(it.location.as_ref()),
            accepted: it.is_accepted,
        };
        checked.findings.iter().filter(|it| wanted(&it.kind)).map(item).collect()
    };
    crate::support::text::json(&Line {
        position: position(checked.location.as_ref()),
        requests: &checked.requests,
        outcomes: &checked.outcomes,
        divergences: items(|kind| matches!(kind, Kind::Divergence(_))),
        portable: &checked.portable,
        problems: items(|kind| *kind == Kind::Problem),
        uses: checked
            .uses
            .iter()
            .map(|it| Use { name: &it.name, position: position(Some(&it.location)) })
            .collect(),
    })
}
