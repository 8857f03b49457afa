//! `bindings`: a shader with resources, what DXC's validator said, and the registers that it got.

use anyhow::{Context, Result};
use base64::prelude::*;
use rootsig::bindings::{self, CompiledShader, Stage};
use rootsig::harness::Progress;
use rootsig::harness::recorder::Headers;
use rootsig::signature::RangeKind;
use rootsig::{Compiler, Status};
use serde::{Deserialize, Serialize};

use super::compiler::{RealCompiler, first_error, in_parallel};
use super::format::{Answered, Record, Reply};

/// The validator prints this before its reason. An outcome has only the reason.
const HEADING: &str = "Root Signature in DXIL container is not compatible with shader.";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BindingRecord {
    source: String,
    arguments: Vec<String>,
    status: Status,
    messages: Vec<String>,
    stage: Stage,
    resources: Vec<NamedResource>,
    /// The shader was generated with uses that an optimiser can remove. It is no part of the answer.
    folds: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    container: Option<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct NamedResource {
    name: Option<String>,
    class: RangeKind,
    kind: Option<String>,
    space: u32,
    lower: u32,
    upper: u32,
    counter: bool,
}

impl Record for BindingRecord {
    const RELEASES: Option<&[Compiler]> = Some(&[Compiler::Dxc1_6]);

    fn ask(
        records: &[&Self],
        compiler: &RealCompiler,
        progress: &dyn Progress,
    ) -> Result<Vec<Reply<Self>>> {
        in_parallel(records, progress, |record| record.ask_dxc(compiler))
    }
}

impl BindingRecord {
    /// A shader that the validator refuses leaves no container, so it is compiled again without it.
    fn ask_dxc(&self, compiler: &RealCompiler) -> Reply<Self> {
        let compile =
            |arguments| compiler.compile_with_dxc(&self.source, Headers::new(), arguments);
        let validated = compile(&self.arguments)?;
        let reason = first_error(&validated.outcome)?;
        let heading = validated.stderr.contains(HEADING).then(|| HEADING.to_owned());

        let container = compile(&[&self.arguments[..], &["-Vd".into()]].concat())?.container;
        let shader = CompiledShader::from_container(&container).map_err(anyhow::Error::from);
        let shader = shader.and_then(|it| it.context("it has no resource table"));
        let shader = shader.context("cannot read the container from -Vd")?;
        let record = Self {
            status: if reason.is_some() { Status::Rejected } else { Status::Accepted },
            messages: heading.into_iter().chain(reason).collect(),
            stage: shader.stage,
            resources: self.named(&shader.resources),
            container: self.container.as_ref().map(|_| BASE64_STANDARD.encode(&container)),
            ..self.clone()
        };
        let unobserved = if record.resources.is_empty() {
            Vec::new()
        } else if record.resources.iter().all(|resource| resource.name.is_some()) {
            vec!["the resources' names and kinds, which are kept"]
        } else {
            vec!["the resources' names and kinds, and one has none to keep"]
        };
        Ok(Answered { record, unobserved })
    }

    /// Gives each resource its recorded name and kind: by position if the list has the same
    /// classes as before, and otherwise by register.
    fn named(&self, resources: &[bindings::Resource]) -> Vec<NamedResource> {
        let recorded = &self.resources;
        let is_aligned = resources.iter().map(|it| it.class).eq(recorded.iter().map(|it| it.class));
        let name = |(index, resource): (usize, &bindings::Resource)| {
            let &bindings::Resource { class, space, lower, upper, has_counter, .. } = resource;
            let is_at_register =
                |old: &&NamedResource| (old.class, old.space, old.lower) == (class, space, lower);
            let old =
                if is_aligned { recorded.get(index) } else { recorded.iter().find(is_at_register) };
            let name = old.and_then(|old| old.name.clone());
            let kind = old.and_then(|old| old.kind.clone());
            NamedResource { name, class, kind, space, lower, upper, counter: has_counter }
        };
        resources.iter().enumerate().map(name).collect()
    }
}
