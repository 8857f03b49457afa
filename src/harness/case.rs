//! A case file, and the expectation that bless writes for it.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::by_compiler::ByCompiler;
use super::subjects::{Input, Job};
use super::verdict::Verdict;
use crate::hlsl::shader::Shader;
use crate::signature::Version;
use crate::support::{limits, yaml, yaml_writer};
use crate::{Compiler, Context, Family, Outcome, Request, Status};

pub const NO_VERDICT: &str = "the case has no verdict for this compiler";

/// The complete outcome for each release that a case names.
pub type Expectation = ByCompiler<Outcome>;

#[derive(Clone, Debug)]
pub struct Case {
    pub about: String,
    pub input: Input,
    pub expect: ByCompiler<Verdict>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a case, with `about`, `source` and `expect`")]
struct CaseFile {
    about: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<Version>,
    #[serde(skip_serializing_if = "Option::is_none")]
    context: Option<Context>,
    /// A whole shader, instead of `source`.
    #[serde(skip_serializing_if = "Option::is_none")]
    hlsl: Option<String>,
    /// The files that the shader can include, by path.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    files: BTreeMap<String, String>,
    /// dxc's flags for that shader.
    #[serde(skip_serializing_if = "Option::is_none")]
    args: Option<String>,
    /// Whether DXC compares that shader's resources with its signature.
    #[serde(skip_serializing_if = "Option::is_none")]
    validate: Option<bool>,
    expect: ByCompiler<Verdict>,
}

impl Case {
    pub fn parse(text: &str) -> Result<Self> {
        let CaseFile { about, source, version, context, hlsl, files, args, validate, expect } =
            yaml::parse(text)?;
        ensure!(!expect.0.is_empty(), "`expect` names no compiler");
        for (release, verdict) in &expect.0 {
            let has_code = matches!(verdict, Verdict::Rejected { code: Some(_), .. });
            ensure!(
                !has_code || release.family() == Family::Dxc,
                "clang has no error codes: use `message` instead"
            );
        }
        if let Some(text) = hlsl {
            let has_signature_keys = source.is_some() || version.is_some() || context.is_some();
            ensure!(
                !has_signature_keys,
                "`hlsl` cannot be combined with `source`, `version` or `context`"
            );
            let mut shader = Shader::new(text, files, args.unwrap_or("-T cs_6_0 -E main".into()))?;
            shader.is_validated = validate.unwrap_or(false);
            let names_clang = expect.0.keys().any(|release| release.family() == Family::Clang);
            ensure!(
                !(shader.is_validated && names_clang),
                "a case with `validate` cannot name clang, whose front end does not check bindings"
            );
            return Ok(Self { about, input: Input::Shader(Box::new(shader)), expect });
        }
        ensure!(args.is_none(), "`args` requires `hlsl`");
        ensure!(files.is_empty(), "`files` requires `hlsl`");
        ensure!(validate.is_none(), "`validate` requires `hlsl`");
        let Some(source) = source else {
            bail!("`source` is missing; write \"\" for an empty signature")
        };
        limits::SIGNATURE.check(source.len())?;
        let request = Request {
            source,
            version: version.unwrap_or_default(),
            context: context.unwrap_or_default(),
        };
        Ok(Self { about, input: Input::Signature(request), expect })
    }

    /// The text of a new case file.
    pub fn render(about: String, request: &Request, expect: ByCompiler<Verdict>) -> String {
        yaml_writer::render(&CaseFile {
            about,
            source: Some(request.source.clone()),
            version: Some(request.version).filter(|it| *it != Version::default()),
            context: Some(request.context).filter(|it| *it != Context::default()),
            hlsl: None,
            files: BTreeMap::new(),
            args: None,
            validate: None,
            expect,
        })
    }

    /// `None` if the case does not name this release.
    pub fn job(&self, release: Compiler) -> Option<Job<'_>> {
        let verdict = self.expect.get(release)?;
        Some(Job { input: &self.input, expects_hang: verdict.status() == Status::Hung })
    }
}

/// Spans are only for display, so they are neither stored nor compared.
pub fn without_spans(mut outcome: Outcome) -> Outcome {
    outcome.diagnostics.iter_mut().for_each(|diagnostic| diagnostic.span = None);
    outcome
}

#[cfg(test)]
mod tests {
    use super::*;

    fn validated(rest: &str) -> Result<Case> {
        Case::parse(&format!("about: it\nvalidate: true\n{rest}"))
    }

    #[test]
    fn validate_needs_a_shader_and_dxc_alone() {
        for (rest, wanted) in [
            ("source: ''\nexpect: {dxc: accepted}", "requires `hlsl`"),
            ("hlsl: ''\nexpect: {dxc: accepted, clang-23: accepted}", "cannot name clang"),
        ] {
            let error = validated(rest).unwrap_err().to_string();
            assert!(error.contains(wanted), "{error}");
        }
    }

    #[test]
    fn a_shader_whose_resources_are_not_known_is_not_accepted() {
        let shader =
            r#"RWBuffer<int> a[UNKNOWN]; [RootSignature("")] void main() { a[0][0] = 1; }"#;
        let case = validated(&format!("hlsl: '{shader}'\nexpect: {{dxc: accepted}}")).unwrap();
        assert_eq!(case.input.predict(Compiler::Dxc1_9).status, Status::Unsupported);
    }
}
