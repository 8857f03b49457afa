//! Keeps a real compiler's errors about anything but the signature from counting as a rejection.
//!
//! A shader from a bug report may have such errors, as clang without its header has no `float4`.

use crate::diagnostics::Definition;
use crate::harness::subjects::record::Record;
use crate::harness::subjects::{Input, Job, Response, SubjectFault, SubjectFaultKind};
use crate::hlsl::carets::Extent;
use crate::hlsl::located::Located;
use crate::hlsl::problem::ShaderProblemKind;
use crate::hlsl::wrapper;
use crate::{Caret, Compiler, Diagnostic, Family, Severity, Status};

/// Where the errors about one input's signatures can be.
pub struct SignatureScope {
    release: Compiler,
    /// What is around a bare signature.
    wrapper: Option<Extent>,
    located: Located,
    /// Every error that the reference knows of.
    pub predicted: Vec<Diagnostic>,
}

impl SignatureScope {
    pub fn new(input: &Input, release: Compiler) -> Self {
        let (wrapper, located, prediction) = match input {
            Input::Signature(request) => {
                (Some(wrapper::dxc_extent(request)), Located::default(), input.predict(release))
            }
            Input::Shader(shader) => {
                let located = shader.locate(release).unwrap_or_default();
                (None, located, shader.compile_with_all_errors(release))
            }
        };
        Self { release, wrapper, located, predicted: prediction.outcome.diagnostics }
    }

    pub fn is_bare(&self) -> bool {
        self.wrapper.is_some()
    }

    /// Whether the error is about a signature, by its words or by its location.
    pub fn covers(&self, error: &Diagnostic) -> bool {
        let Some(at) = error.at.as_ref().filter(|at| **at != Caret::Nowhere) else { return true };
        // Our words and columns for the preprocessor's errors are not always the compilers'.
        let is_problem = |(kind, caret): &(ShaderProblemKind, Caret)| {
            matches!(kind, ShaderProblemKind::Preprocessor(_)) && is_on_one_line(caret, at)
        };
        is_only_for_signatures(self.release.family(), error)
            || self.wrapper.as_ref().is_some_and(|wrapper| wrapper.contains(at))
            || self.located.declarations.iter().any(|declaration| declaration.contains(error))
            || self
                .predicted
                .iter()
                .any(|predicted| predicted.at == error.at || predicted.message == error.message)
            || self.located.problems.iter().any(is_problem)
    }

    /// Whether the reference has an error that no signature would show if it were given alone.
    fn has_error_outside_text(&self) -> bool {
        self.located.declarations.iter().any(|declaration| !declaration.reading.errors.is_empty())
            || self.predicted.iter().any(|error| error.at == Some(Caret::Nowhere))
    }

    /// Drops each error that is not about a signature, with its notes.
    pub fn retain(&self, diagnostics: &mut Vec<Diagnostic>) {
        let mut is_kept = true;
        diagnostics.retain(|diagnostic| {
            if diagnostic.severity == Severity::Error {
                is_kept = self.covers(diagnostic);
            }
            is_kept
        });
    }
}

/// Whether the compiler uses these words for nothing else.
pub fn is_only_for_signatures(family: Family, error: &Diagnostic) -> bool {
    Definition::recognise(family, &error.message)
        .is_some_and(|(definition, _)| !definition.is_general)
}

fn is_on_one_line(first: &Caret, second: &Caret) -> bool {
    match (first, second) {
        (Caret::File { name, line, .. }, Caret::File { name: other, line: other_line, .. }) => {
            (name, line) == (other, other_line)
        }
        _ => first == second,
    }
}

/// The response to an input whose errors are all about something else, of which `error` is the
/// first. `run` gives the compiler a signature alone.
pub fn answer_for_signature(
    scope: &SignatureScope,
    error: &Diagnostic,
    run: impl Fn(Job<'_>) -> Option<Response>,
) -> Response {
    let response = if scope.has_error_outside_text() { None } else { run_alone(scope, run) };
    match response {
        Some(Response::Outcome(record)) => Response::Outcome(in_place_of_shader(record)),
        Some(response @ (Response::Crash(_) | Response::Fault(_))) => response,
        Some(Response::Skipped(_)) | None => {
            let at = error.at.as_ref().unwrap_or(&Caret::Nowhere);
            let detail = format!("{at}: {}", error.message);
            Response::Fault(SubjectFault::new(SubjectFaultKind::UnrelatedError, detail.as_bytes()))
        }
    }
}

/// Any text that the compiler reads can fail the shader. If none does, the one that it uses stands
/// for it. `None` if there is no such text, as when the input is a bare signature already.
fn run_alone(
    scope: &SignatureScope,
    run: impl Fn(Job<'_>) -> Option<Response>,
) -> Option<Response> {
    let mut used = None;
    for reading in scope.located.declarations.iter().map(|declaration| &declaration.reading) {
        let Some(request) = reading.request() else { continue };
        let expects_hang = scope.release.run(&request).status == Status::Hung;
        let response = run(Job { input: &Input::Signature(request), expects_hang })?;
        let Response::Outcome(Record { outcome, .. }) = &response else { return Some(response) };
        if !matches!(outcome.status, Status::Accepted | Status::Dropped) {
            return Some(response);
        } else if reading.is_used {
            used.get_or_insert(response);
        }
    }
    used
}

/// Makes the record of a lone signature stand for its shader. The locations are removed, since they
/// are not the shader's, and so are the warnings, since those about its attribute were not seen.
fn in_place_of_shader(mut record: Record) -> Record {
    for diagnostic in &mut record.outcome.diagnostics {
        diagnostic.offset = None;
        diagnostic.at = None;
        diagnostic.written_at = None;
        diagnostic.ranges = None;
    }
    Record { warnings: None, is_of_signature_alone: true, ..record }
}
