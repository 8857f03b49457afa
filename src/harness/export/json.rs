//! Every case with its outcomes, as one JSON document. Fields may be added but never changed.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::harness::known_bug::KnownBug;
use crate::harness::load::LoadedCase;
use crate::harness::record::Record;
use crate::harness::subjects::BuildKind;
use crate::hlsl::input::Input;
use crate::hlsl::shader::Headers;
use crate::{Compiler, Request};

pub const FILE_NAME: &str = "root-signatures.json";

#[derive(Serialize)]
pub struct Document<'a> {
    format: u32,
    cases: Vec<Case<'a>>,
}

#[derive(Serialize)]
struct Case<'a> {
    name: &'a str,
    about: &'a str,
    #[serde(flatten)]
    input: CaseInput<'a>,
    portable: bool,
    outcomes: BTreeMap<Compiler, &'a Record>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    known_bugs: BTreeMap<Compiler, KnownBug>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    excused: &'a BTreeMap<BuildKind, String>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum CaseInput<'a> {
    Request(&'a Request),
    Shader { hlsl: &'a str, files: &'a Headers, args: &'a str, validate: bool },
}

/// With `only`, each case has the outcome of that release alone.
pub fn document<'a>(cases: &'a [(&str, LoadedCase)], only: Option<Compiler>) -> Document<'a> {
    let case = |(name, loaded): &'a (&str, LoadedCase)| {
        let named = loaded.case.expect.0.keys().copied();
        let releases = || named.clone().filter(|release| only.is_none_or(|only| only == *release));
        Case {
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
            portable: loaded.is_portable(),
            outcomes: releases().filter_map(|it| Some((it, loaded.expected.get(it)?))).collect(),
            known_bugs: releases().filter_map(|it| Some((it, loaded.known_bug(it)?))).collect(),
            excused: &loaded.case.excused,
        }
    };
    Document { format: 1, cases: cases.iter().map(case).collect() }
}
