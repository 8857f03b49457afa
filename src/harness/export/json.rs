//! Every case with its outcomes, as one JSON document. Fields may be added but never changed.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::harness::cases::known_bug::KnownBug;
use crate::harness::cases::load::LoadedCase;
use crate::harness::rulings::{IntendedStatus, all_bugs};
use crate::harness::subjects::BuildKind;
use crate::harness::subjects::record::Record;
use crate::hlsl::input::Input;
use crate::hlsl::shader::Headers;
use crate::signature::Signature;
use crate::support::parallel;
use crate::{Compiler, Request};

pub const FILE_NAME: &str = "root-signatures.json";

#[derive(Serialize)]
pub struct Document<'a> {
    format: u32,
    cases: Vec<ExportedCase<'a>>,
}

#[derive(Serialize)]
struct ExportedCase<'a> {
    name: &'a str,
    about: &'a str,
    #[serde(flatten)]
    input: CaseInput<'a>,
    portable: bool,
    intended: IntendedOutcome<'a>,
    outcomes: BTreeMap<Compiler, &'a Record>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    known_bugs: BTreeMap<Compiler, KnownBug>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    bugs: BTreeMap<Compiler, &'a str>,
    /// Other bugs that must be fixed too, and that the one in `bugs` may hide.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    further_bugs: BTreeMap<Compiler, Vec<&'a str>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    excused: &'a BTreeMap<BuildKind, String>,
}

#[derive(Serialize)]
struct IntendedOutcome<'a> {
    status: IntendedStatus,
    basis: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    ruling: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    signature: Option<Signature>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum CaseInput<'a> {
    Request(&'a Request),
    Shader { hlsl: &'a str, files: &'a Headers, args: &'a str, validate: bool },
}

/// With `only`, each case has the outcome of that release alone.
pub fn document<'a>(cases: &'a [(&str, LoadedCase)], only: Option<Compiler>) -> Document<'a> {
    let cases = parallel::map(cases, |(name, loaded)| case(name, loaded, only));
    Document { format: 1, cases }
}

fn case<'a>(name: &'a str, loaded: &'a LoadedCase, only: Option<Compiler>) -> ExportedCase<'a> {
    let intended = loaded.intended();
    let named = loaded.case.expect.0.keys().copied();
    let releases = || named.clone().filter(|release| only.is_none_or(|only| only == *release));
    let mut bugs = BTreeMap::new();
    let mut further_bugs = BTreeMap::<_, Vec<_>>::new();
    for (release, miss) in intended.modelled_misses() {
        if !releases().any(|wanted| wanted == release) {
            continue;
        }
        let all = all_bugs(&loaded.case.input, intended, release, &miss);
        let Some((first, further)) = all.split_first() else { continue };
        bugs.insert(release, first.ruling.id.as_str());
        for bug in further {
            further_bugs.entry(release).or_default().push(bug.ruling.id.as_str());
        }
    }
    ExportedCase {
        name,
        about: loaded.case.about.trim(),
        input: match &loaded.case.input {
            Input::Signature(request) => CaseInput::Request(request),
            Input::Shader(shader) => CaseInput::Shader {
                hlsl: &shader.text,
                files: &shader.files,
                args: &shader.arguments,
                validate: shader.is_validated,
            },
        },
        portable: loaded.why_not_portable().is_none(),
        intended: IntendedOutcome {
            status: intended.status,
            basis: &intended.basis,
            ruling: intended.rulings.first().map(|ruling| ruling.id.as_str()),
            signature: intended.signature().map(Signature::without_implied_flags),
        },
        bugs,
        further_bugs,
        outcomes: releases().filter_map(|it| Some((it, loaded.expected.get(it)?))).collect(),
        known_bugs: releases().filter_map(|it| Some((it, loaded.known_bug(it)?))).collect(),
        excused: &loaded.case.excused,
    }
}
