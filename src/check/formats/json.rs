//! One line of JSON for each signature. Fields may be added, and never changed.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;

use super::wording;
use crate::check::finding::Checked;
use crate::check::rules::Category;
use crate::hlsl::compare::Outcomes;
use crate::hlsl::lines::{Lines, Position};
use crate::{Compiler, Request, Severity};

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    position: Option<Position>,
    requests: &'a BTreeMap<Compiler, Option<Request>>,
    outcomes: &'a Outcomes,
    divergences: Vec<Item>,
    portable: &'a Option<String>,
    problems: Vec<Item>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    uses: Vec<Use<'a>>,
}

#[derive(Serialize)]
struct Item {
    id: &'static str,
    severity: Severity,
    message: String,
    offset: usize,
    #[serde(flatten)]
    position: Option<Position>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    accepted: bool,
}

#[derive(Serialize)]
struct Use<'a> {
    name: &'a str,
    #[serde(flatten)]
    position: Option<Position>,
}

pub fn line(checked: &Checked, lines: &mut Lines) -> Result<String> {
    let is_in_shader = !checked.uses.is_empty();
    let mut position = |location| is_in_shader.then(|| lines.position(location)).transpose();
    let mut line = Line {
        position: position(&checked.start)?,
        requests: &checked.requests,
        outcomes: &checked.outcomes,
        divergences: Vec::new(),
        portable: &checked.portable,
        problems: Vec::new(),
        uses: Vec::new(),
    };
    for finding in &checked.findings {
        let list = match finding.rule.category() {
            Category::Divergence => &mut line.divergences,
            Category::Rootsig => &mut line.problems,
            // These are in the outcomes.
            Category::Compiler => continue,
        };
        list.push(Item {
            id: finding.rule.id(),
            severity: finding.severity,
            message: wording::title_and_help(finding),
            offset: finding.offset,
            position: position(&finding.location)?,
            accepted: finding.is_accepted,
        });
    }
    for each in &checked.uses {
        line.uses.push(Use { name: &each.name, position: position(&each.location)? });
    }
    Ok(crate::support::text::json(&line)?)
}
