//! A whole shader in memory, as a case or an example has it, and the outcome of compiling it.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, ensure};

use super::carets::{self, Carets};
use super::compare::compare;
use super::host::{self, Mark, ParsedShader};
use super::invocation::Flags;
use super::located::Located;
use super::preprocess::{Dialect, Sources};
use super::problem::ShaderProblemKind;
use super::resources::{Unchecked, UncheckedReason};
use crate::diagnostics::{clang, dxc};
use crate::divergence::Cause;
use crate::signature::Signature;
use crate::support::command_line;
use crate::{Caret, Compiler, Diagnostic, Family, Outcome, Severity, Status, bindings};

/// The files that a shader can include, by their paths relative to its own folder.
pub type Headers = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq)]
pub struct Shader {
    pub text: String,
    pub files: Headers,
    /// As they were written.
    pub arguments: String,
    pub flags: Flags,
    /// Whether DXC compares its resources with its signature, as it does without `-Vd`.
    pub is_validated: bool,
}

/// What a compiler makes of a shader or a signature.
pub struct Prediction {
    pub outcome: Outcome,
    /// Only those about the signature and its attribute.
    pub warnings: Vec<String>,
    /// The text of the signature that it uses.
    pub text: Option<String>,
}

impl Prediction {
    pub fn bare(outcome: Outcome) -> Self {
        Self { outcome, warnings: Vec::new(), text: None }
    }
}

impl Shader {
    /// The name of the shader's own file.
    pub const NAME: &str = carets::SHADER_NAME;

    pub fn new(text: String, files: Headers, arguments: String) -> Result<Self> {
        let mut flags = Flags { is_whole_command: true, ..Flags::default() };
        let words = command_line::split(&arguments)?;
        ensure!(flags.add(&words)?.is_empty(), "`args` takes only flags, and no file");
        // A real compiler is not given these, since they name files or are too new for DXC 1.6.
        flags.binding_table = None;
        flags.binding_table_macro = None;
        ensure!(flags.target.is_some(), "`args` needs -T");
        ensure!(flags.defines.iter().all(|define| !define.is_empty()), "-D needs a name");
        // A real compiler gets these in a scratch folder, and nothing may lead out of that.
        for path in
            flags.include_folders.iter().map(PathBuf::as_path).chain(files.keys().map(Path::new))
        {
            let is_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
            ensure!(
                path.components().all(is_inside) && !path.to_string_lossy().contains(['\\', ':']),
                "`{}` must be a relative path with forward slashes and no `..`",
                path.display()
            );
        }
        ensure!(
            !files.contains_key(Self::NAME),
            "`{}` is the name of the shader itself",
            Self::NAME
        );
        Ok(Self { text, files, arguments, flags, is_validated: false })
    }

    /// Lends the shader's files to `read`. A run reads each shader many times, once for each release
    /// and more, so each thread keeps what it has lexed.
    pub(super) fn with_sources<T>(&self, read: impl FnOnce(&mut Sources) -> T) -> T {
        thread_local!(static IDLE: Cell<Option<Sources>> = const { Cell::new(None) });
        let headers = self.files.iter().map(|(path, text)| (path.into(), text.clone()));
        let mut sources = IDLE.take().unwrap_or_else(|| Sources::in_memory(BTreeMap::new()));
        sources.switch_to(headers.chain([(Self::NAME.into(), self.text.clone())]).collect());
        let result = read(&mut sources);
        IDLE.set(Some(sources));
        result
    }

    /// Why this DXC and the newest clang disagree on the shader, if they do.
    pub fn causes(&self, dxc: Compiler) -> BTreeSet<Cause> {
        let compilers = [dxc, Family::Clang.newest()];
        let comparison = self
            .with_sources(|sources| compare(sources, Self::NAME.as_ref(), &self.flags, &compilers));
        comparison.map(|comparison| comparison.causes(&compilers)).unwrap_or_default()
    }

    /// The shader as one compiler parses it. Fails if it cannot be read to its end.
    pub fn parse(&self, compiler: Compiler) -> Result<ParsedShader> {
        self.with_sources(|sources| {
            host::read(sources, Self::NAME.as_ref(), Dialect::of(compiler), &self.flags)
        })
    }

    /// The outcome of the whole compilation. It is `dropped` if that succeeds with no signature.
    /// Diagnostics have locations and no offsets, and DXC's stop at the first.
    pub fn compile(&self, compiler: Compiler) -> Prediction {
        let mut prediction = self.compile_with_all_errors(compiler);
        if compiler.family() == Family::Dxc {
            prediction.outcome.diagnostics.truncate(1);
        }
        prediction
    }

    /// As [`Self::compile`], with every error that DXC could print. Which of them follow the first
    /// is not modelled.
    pub fn compile_with_all_errors(&self, compiler: Compiler) -> Prediction {
        let parsed = match self.parse(compiler) {
            Ok(parsed) => parsed,
            Err(error) => return Prediction::bare(Outcome::rejected(format!("{error:#}"))),
        };
        let mut outcome = self.outcome_of(&parsed, compiler);
        if !self.has_known_back_end() {
            outcome.back_end = None;
        }
        let readings = parsed.signatures.into_iter().map(|signature| signature.reading);
        let text = readings.filter(|reading| reading.is_used).find_map(|reading| reading.text);
        Prediction { outcome, warnings: parsed.warnings, text: text.map(|text| text.value) }
    }

    /// Whether it is known what LLVM's back end does with its signature. The validator there has no
    /// case for a library, and SPIR-V has another back end.
    pub fn has_known_back_end(&self) -> bool {
        !self.flags.is_library() && !self.flags.targets_spirv
    }

    /// Where its signatures and its problems are. Fails if it cannot be read to its end.
    pub fn locate(&self, compiler: Compiler) -> Result<Located> {
        Ok(Located::new(self.parse(compiler)?, compiler.family()))
    }

    fn outcome_of(&self, parsed: &ParsedShader, compiler: Compiler) -> Outcome {
        let mut carets = Carets::new(compiler.family());
        let mut diagnostics = problem_diagnostics(parsed, &mut carets);
        let mut used = None;
        for signature in &parsed.signatures {
            let reading = &signature.reading;
            let Some(mut outcome) = reading.outcome(compiler) else { continue };
            carets.locate(&mut outcome.diagnostics, signature);
            diagnostics.append(&mut outcome.diagnostics);
            match outcome.status {
                Status::Hung | Status::Crashed | Status::Unsupported => {
                    return Outcome { diagnostics, ..outcome };
                }
                Status::Accepted if reading.is_used => used = used.or(Some(outcome)),
                Status::Accepted | Status::Rejected | Status::Dropped => {}
            }
        }
        if compiler.family() == Family::Clang && self.flags.is_standalone() && used.is_none() {
            let mut undefined = clang::UNDEFINED_MACRO.message(&[&self.flags.entry_name()]).into();
            carets.set(&mut undefined, &Mark::default());
            diagnostics.push(undefined);
        }
        if !diagnostics.is_empty() {
            return Outcome::new(Status::Rejected, diagnostics);
        }
        match used {
            // DXC compares nothing in a library.
            Some(outcome) if self.flags.is_library() => outcome,
            Some(outcome) if self.is_validated && compiler.family() == Family::Dxc => {
                let failure =
                    outcome.signature.as_ref().and_then(|it| validation_failure(parsed, it));
                failure.unwrap_or(outcome)
            }
            Some(outcome) => outcome,
            None => Outcome::new(Status::Dropped, Vec::new()),
        }
    }
}

/// The errors that the compiler prints outside any signature, such as that of an `#error`.
fn problem_diagnostics(parsed: &ParsedShader, carets: &mut Carets) -> Vec<Diagnostic> {
    // DXC looks for the entry point only in a shader that it could parse.
    let is_parsed = parsed.signatures.iter().all(|signature| signature.reading.errors.is_empty());
    let mut diagnostics = Vec::new();
    for (index, problem) in parsed.problems.iter().enumerate() {
        let (mut diagnostic, caret) = match &problem.kind {
            ShaderProblemKind::Preprocessor(message) => {
                (error(message), Some(problem.location.clone()))
            }
            ShaderProblemKind::NotAnEntryPoint { is_fatal: true, .. } if is_parsed => {
                (dxc::MISSING_ENTRY_POINT.message(&[]).into(), None)
            }
            _ => continue,
        };
        if !parsed.trace.inexact_problems.contains(&index) {
            carets.set(&mut diagnostic, &Mark { caret, ..Mark::default() });
        }
        diagnostics.push(diagnostic);
    }
    diagnostics
}

/// The outcome if the entry point's resources do not suit `signature`, or are not known.
fn validation_failure(parsed: &ParsedShader, signature: &Signature) -> Option<Outcome> {
    match parsed.entry_points.iter().find_map(|entry_point| entry_point.usage.as_ref())? {
        Err(Unchecked {
            kind: UncheckedReason::NotModelled | UncheckedReason::NoSignature,
            ..
        }) => None,
        Ok(usage) => {
            let stage = usage.stage.filter(|stage| !stage.is_ray_tracing())?;
            let resources: Vec<_> = usage.resources.iter().map(|it| it.registers).collect();
            let fault = *bindings::check(signature, stage, &resources).first()?;
            let diagnostic = Diagnostic { at: Some(Caret::Nowhere), ..fault.message().into() };
            Some(Outcome::new(Status::Rejected, vec![diagnostic]))
        }
        Err(unchecked) => {
            let message = format!("the reference cannot check the bindings: {}", unchecked.reason);
            Some(Outcome::new(Status::Unsupported, vec![error(message)]))
        }
    }
}

fn error(message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Severity::Error, message)
}
