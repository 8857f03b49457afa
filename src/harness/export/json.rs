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
    intended: IntendedOutcome<'a>,
    outcomes: BTreeMap<Compiler, &'a Record>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    known_bugs: BTreeMap<Compiler, KnownBug>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    bugs: BTreeMap<Compiler, &'a str>,
    /// Those that must be fixed too, and that the one in `bugs` may hide.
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
    let case = |(name, loaded): &'a (&str, LoadedCase)| {
        let intended = loaded.intended();
        let named = loaded.case.expect.0.keys().copied();
        let releases = || named.clone().filter(|release| only.is_none_or(|only| only == *release));
        let (mut bugs, mut further_bugs) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
        let is_wanted = |release: Compiler| releases().any(|it| it == release);
        for (release, miss) in intended.modelled_misses().filter(|(it, _)| is_wanted(*it)) {
            let all = all_bugs(&loaded.case.input, intended, release, &miss);
            let mut ids = all.iter().map(|bug| bug.ruling.id.as_str());
            bugs.extend(ids.next().map(|id| (release, id)));
            ids.for_each(|id| further_bugs.entry(release).or_default().push(id));
        }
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
    };
    Document { format: 1, cases: cases.iter().map(case).collect() }
}
