//! A case file, and the expectation that bless writes for it.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::by_compiler::ByCompiler;
use super::diagnostic_name::DiagnosticId;
use super::verdict::Verdict;
use crate::diagnostics::Definition;
use crate::harness::subjects::record::Record;
use crate::harness::subjects::{BuildKind, Input, Job};
use crate::hlsl::shader::Shader;
use crate::signature::Version;
use crate::support::pattern::Pattern;
use crate::support::{limits, yaml, yaml_writer};
use crate::{Compiler, Context, Family, Request, Severity, Status};

/// The complete outcome for each release that a case names.
pub type Expectation = ByCompiler<Record>;

#[derive(Clone, Debug)]
pub struct Case {
    pub about: String,
    /// Where the verdicts came from. It is no part of an exported test.
    pub provenance: Option<String>,
    pub input: Input,
    pub expect: ByCompiler<Verdict>,
    /// The kinds of build that are not given the case, each with the reason.
    pub excused: BTreeMap<BuildKind, String>,
    /// Warnings that are not what the case is about.
    pub ignored_warnings: Option<Pattern>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a case, with `about`, `source` and `expect`")]
struct CaseFile {
    about: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    provenance: Option<String>,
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
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    excused: BTreeMap<BuildKind, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ignored_warnings: Option<Pattern>,
}

impl CaseFile {
    fn check_verdicts(&self) -> Result<()> {
        ensure!(!self.expect.0.is_empty(), "`expect` names no compiler");
        for (release, verdict) in &self.expect.0 {
            let has_code =
                matches!(verdict, Verdict::Rejected(rejection) if rejection.code.is_some());
            let is_clang = release.family() == Family::Clang;
            ensure!(
                !(has_code && is_clang),
                "clang has no error codes: use `id` or `message` instead"
            );
            let has_back_end = matches!(verdict, Verdict::Accepted { back_end: Some(_), .. });
            ensure!(!has_back_end || is_clang, "only clang has a `back_end`");
            if let Some(DiagnosticId(Definition { id, family, severity, .. })) = verdict.id() {
                let own = release.family();
                ensure!(*family == own, "`{id}` is a diagnostic of {family}, and not of {own}");
                ensure!(*severity != Severity::Warning, "`{id}` is a warning, and rejects nothing");
            }
            ensure!(
                !(self.validate == Some(true) && is_clang),
                "a case with `validate` cannot name clang, whose front end does not check bindings"
            );
        }
        let has_reasons = self.excused.values().all(|reason| !reason.trim().is_empty());
        ensure!(has_reasons, "each entry of `excused` needs a reason");
        Ok(())
    }

    fn take_input(&mut self) -> Result<Input> {
        if let Some(text) = self.hlsl.take() {
            ensure!(
                self.source.is_none() && self.version.is_none() && self.context.is_none(),
                "`hlsl` cannot be combined with `source`, `version` or `context`"
            );
            let arguments = self.args.take().unwrap_or("-T cs_6_0 -E main".into());
            let mut shader = Shader::new(text, std::mem::take(&mut self.files), arguments)?;
            shader.is_validated = self.validate.unwrap_or(false);
            return Ok(Input::Shader(Box::new(shader)));
        }
        ensure!(self.args.is_none(), "`args` requires `hlsl`");
        ensure!(self.files.is_empty(), "`files` requires `hlsl`");
        ensure!(self.validate.is_none(), "`validate` requires `hlsl`");
        let Some(source) = self.source.take() else {
            bail!("`source` is missing; write \"\" for an empty signature")
        };
        limits::SIGNATURE.check(source.len())?;
        let version = self.version.unwrap_or_default();
        let context = self.context.unwrap_or_default();
        Ok(Input::Signature(Request { source, version, context }))
    }
}

impl Case {
    pub fn parse(text: &str) -> Result<Self> {
        let mut file: CaseFile = yaml::parse(text)?;
        file.check_verdicts()?;
        let input = file.take_input()?;
        let CaseFile { about, provenance, expect, excused, ignored_warnings, .. } = file;
        Ok(Self { about, provenance, input, expect, excused, ignored_warnings })
    }

    pub fn new(about: String, input: Input, expect: ByCompiler<Verdict>) -> Self {
        Self {
            about,
            provenance: None,
            input,
            expect,
            excused: BTreeMap::new(),
            ignored_warnings: None,
        }
    }

    /// `about`, and then how far its verdicts can be trusted.
    pub fn description(&self) -> String {
        match &self.provenance {
            Some(provenance) => format!("{} {provenance}", self.about.trim_end()),
            None => self.about.clone(),
        }
    }

    /// The text of its file.
    pub fn render(self) -> String {
        let Self { about, provenance, input, expect, excused, ignored_warnings } = self;
        let common = CaseFile {
            about,
            provenance,
            expect,
            excused,
            ignored_warnings,
            ..CaseFile::default()
        };
        yaml_writer::render(&match input {
            Input::Signature(Request { source, version, context }) => CaseFile {
                source: Some(source),
                version: (version != Version::default()).then_some(version),
                context: (context != Context::default()).then_some(context),
                ..common
            },
            Input::Shader(shader) => CaseFile {
                hlsl: Some(shader.text),
                files: shader.files,
                args: Some(shader.arguments),
                validate: shader.is_validated.then_some(true),
                ..common
            },
        })
    }

    /// `None` if the case does not name this release.
    pub fn job(&self, release: Compiler) -> Option<Job<'_>> {
        let verdict = self.expect.get(release)?;
        Some(Job { input: &self.input, expects_hang: verdict.status() == Status::Hung })
    }

    /// Why a compiler that [`Self::expect`] does not name is not given the case.
    pub fn why_not_for(&self, family: Family) -> &'static str {
        if self.input.suits(family) {
            "the case has no verdict for this compiler"
        } else {
            "the case compares resources with the signature, which clang's front end does not do"
        }
    }

    /// Why this kind of build is not given the case, if it is not.
    pub fn excuse(&self, build: Option<BuildKind>) -> Option<&str> {
        self.excused.get(&build?).map(|reason| reason.trim())
    }

    pub fn without_ignored_warnings(&self, mut record: Record) -> Record {
        if let (Some(pattern), Some(warnings)) = (&self.ignored_warnings, &mut record.warnings) {
            warnings.retain(|warning| !pattern.is_match(warning));
        }
        record
    }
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
        assert_eq!(case.input.predict(Compiler::Dxc1_9).outcome.status, Status::Unsupported);
    }
}
