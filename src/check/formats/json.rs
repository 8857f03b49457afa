//! One line of JSON for each signature. Fields may be added, and never changed.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;

use super::wording;
use crate::check::findings::{CheckedSignature, ComparedEntryPoint, FoundFault};
use crate::check::inputs::pairing::PairedEntryPoint;
use crate::check::inputs::shader::Shader;
use crate::check::rules::Category;
use crate::hlsl::compare::Outcomes;
use crate::hlsl::lines::{Lines, Position};
use crate::hlsl::resources::{Unchecked, UsedResource};
use crate::signature::RangeKind;
use crate::{Compiler, Request, Severity};

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    position: Option<Position>,
    #[serde(flatten)]
    request_line: Option<RequestLine>,
    requests: &'a BTreeMap<Compiler, Option<Request>>,
    outcomes: &'a Outcomes,
    divergences: Vec<JsonFinding<'a>>,
    portable: &'a Option<String>,
    problems: Vec<JsonFinding<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    uses: Vec<JsonUse<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bindings: Option<Vec<Bindings<'a>>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    combinations: Vec<Combination<'a>>,
}

/// Where a signature of `--requests` is. A column in its decoded text would not be one in the file.
#[derive(Serialize)]
struct RequestLine {
    file: String,
    line: usize,
}

#[derive(Serialize)]
struct JsonFinding<'a> {
    id: &'static str,
    severity: Severity,
    message: String,
    offset: usize,
    #[serde(flatten)]
    position: Option<Position>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    accepted: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    combinations: Vec<Combination<'a>>,
}

/// A shader with one combination of the defines in `rootsig.yaml`.
#[derive(Serialize)]
struct Combination<'a> {
    file: String,
    defines: BTreeMap<&'a str, Option<&'a str>>,
}

fn combinations(shaders: &[Shader]) -> Vec<Combination<'_>> {
    let mut all = Vec::new();
    for shader in shaders {
        let Some(combination) = &shader.combination else { continue };
        let defines = combination.0.iter().map(|(name, value)| (name.as_str(), value.as_deref()));
        all.push(Combination { file: shader.name(), defines: defines.collect() });
    }
    all
}

#[derive(Serialize)]
struct JsonUse<'a> {
    name: &'a str,
    #[serde(flatten)]
    position: Option<Position>,
}

#[derive(Serialize)]
struct Bindings<'a> {
    entry: Option<&'a str>,
    file: String,
    stage: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    signatures: Option<SignatureNames<'a>>,
    resources: Vec<JsonResource<'a>>,
    faults: &'a [FoundFault],
    #[serde(flatten)]
    not_compared: Option<NotCompared<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    combinations: Vec<Combination<'a>>,
}

/// Why an entry point was not compared in full.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum NotCompared<'a> {
    /// Nothing was compared.
    Unchecked(&'a str),
    /// The rest was compared, and its faults are listed.
    PartlyChecked(&'a str),
}

impl<'a> NotCompared<'a> {
    fn of(Unchecked { kind, reason, .. }: &'a Unchecked) -> Self {
        if kind.is_partial() { Self::PartlyChecked(reason) } else { Self::Unchecked(reason) }
    }
}

#[derive(Serialize)]
struct JsonResource<'a> {
    name: Option<&'a str>,
    class: &'static str,
    space: u32,
    lower: u32,
    upper: u32,
    /// Only for a CBV.
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<Option<u32>>,
}

#[derive(PartialEq, Eq, Hash, Serialize)]
pub struct SignatureNames<'a> {
    pub global: Option<&'a str>,
    pub local: Option<&'a str>,
}

impl<'a> SignatureNames<'a> {
    pub fn of(PairedEntryPoint { global, local, .. }: &'a PairedEntryPoint) -> Self {
        let [global, local] = [global, local].map(|it| it.as_ref()?.name.as_deref());
        Self { global, local }
    }
}

impl<'a> Bindings<'a> {
    fn of(
        ComparedEntryPoint { paired, unchecked, faults, shaders, .. }: &'a ComparedEntryPoint,
    ) -> Self {
        let resource = |UsedResource { registers, name, source }: &'a UsedResource| JsonResource {
            name: name.as_deref(),
            class: registers.class.name(),
            space: registers.space,
            lower: registers.lower,
            upper: registers.upper,
            size: (registers.class == RangeKind::Cbv)
                .then(|| Some(source.as_ref()?.buffer.as_ref()?.size)),
        };
        let entry = &paired.entry;
        let usage = entry.analysis.as_ref().ok();
        Self {
            entry: entry.name.as_deref(),
            file: entry.location.file_name(),
            stage: entry.library_stage.or(usage.and_then(|it| it.stage)).map(|it| it.name()),
            signatures: entry.library_stage.map(|_| SignatureNames::of(paired)),
            resources: usage.iter().flat_map(|usage| &usage.resources).map(resource).collect(),
            faults,
            not_compared: unchecked.as_ref().map(NotCompared::of),
            combinations: combinations(shaders),
        }
    }
}

pub fn line(checked: &CheckedSignature, lines: &mut Lines) -> Result<String> {
    let is_in_shader = !checked.uses.is_empty();
    let mut position = |location| is_in_shader.then(|| lines.position(location)).transpose();
    let file = &checked.start.file;
    let mut line = Line {
        position: position(&checked.start)?,
        request_line: file.line_number().map(|line| RequestLine { file: file.name(), line }),
        requests: &checked.requests,
        outcomes: &checked.outcomes,
        divergences: Vec::new(),
        portable: &checked.portable,
        problems: Vec::new(),
        uses: Vec::new(),
        bindings: is_in_shader.then(|| checked.entry_points.iter().map(Bindings::of).collect()),
        combinations: combinations(&checked.shaders),
    };
    for finding in &checked.findings {
        let list = match finding.rule.category() {
            Category::Divergence => &mut line.divergences,
            Category::Rootsig => &mut line.problems,
            // A compiler's own diagnostics are printed in `outcomes`.
            Category::Compiler => continue,
        };
        list.push(JsonFinding {
            id: finding.rule.id(),
            severity: finding.severity,
            message: wording::message(finding),
            offset: finding.offset,
            position: position(&finding.location)?,
            accepted: finding.is_accepted,
            combinations: combinations(&finding.shaders),
        });
    }
    for each in &checked.uses {
        line.uses.push(JsonUse { name: &each.name, position: position(&each.location)? });
    }
    Ok(crate::support::text::json(&line)?)
}
