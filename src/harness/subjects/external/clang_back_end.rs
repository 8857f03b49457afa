//! Compiles to a container with a clang that has the DirectX target, and reads the signature back.

use std::path::Path;
use std::time::Duration;

use super::clang_output;
use super::scratch::Scratch;
use crate::harness::subjects::crash_report::{self, CrashReport};
use crate::harness::subjects::{Input, Response, SubjectFault};
use crate::hlsl::reproducer::{EMIT_CONTAINER, LiteralPlacement, Reproducer};
use crate::signature::container;
use crate::support::process::Process;
use crate::{BackEnd, Family, Severity};

/// Adds the back end's result to the front end's, if that accepted the input.
pub fn add_to(response: Response, input: &Input, program: &Path, timeout: Duration) -> Response {
    match response {
        Response::Outcome(mut record) if record.outcome.signature.is_some() => {
            match compile(input, program, timeout) {
                Ok(back_end) => record.outcome.back_end = back_end,
                Err(response) => return *response,
            }
            Response::Outcome(record)
        }
        other => other,
    }
}

/// The back end's result. If the reference has none to compare it with, clang is not run and this
/// is `None`.
pub fn compile(
    input: &Input,
    program: &Path,
    timeout: Duration,
) -> Result<Option<BackEnd>, Box<Response>> {
    let fault = |fault: SubjectFault| Box::new(Response::Fault(fault));
    let reproducer = Reproducer::new(input, Family::Clang, LiteralPlacement::Plain)
        .map_err(Response::Skipped)?;
    if matches!(input, Input::Shader(shader) if !shader.has_known_back_end()) {
        return Ok(None);
    }
    let scratch = Scratch::with_source(&reproducer.shader, &reproducer.files).map_err(fault)?;
    let mut command = scratch.command(program);
    command.arg("-cc1").args(&reproducer.arguments);
    command
        .args(["-x", "hlsl", "-fno-caret-diagnostics"])
        .args(EMIT_CONTAINER)
        .arg(Scratch::SOURCE);
    let mut process = Process::compile(command, reproducer.shader.len())
        .map_err(SubjectFault::from)
        .map_err(fault)?;
    let status = process.wait(timeout).map_err(SubjectFault::from).map_err(fault)?;
    if crash_report::crashed(status) {
        return Err(Box::new(Response::Crash(CrashReport::new(Some(status), &process.stderr))));
    }
    let mut errors = clang_output::diagnostics(&process.stderr);
    errors.retain(|diagnostic| diagnostic.severity == Severity::Error);
    if !status.success() {
        let lines: Vec<_> = errors.into_iter().map(|error| error.message).collect();
        if lines.is_empty() {
            return Err(fault(SubjectFault::ended(status, &process.stderr)));
        }
        return Ok(Some(BackEnd::Rejected { message: lines.join("\n") }));
    }
    if let Some(error) = errors.first() {
        return Err(fault(
            SubjectFault::error_with_success(error).after(Some(status), &process.stderr),
        ));
    }
    let file = scratch.container().map_err(fault)?;
    let blob = first_blob(&file).map_err(|error| fault(SubjectFault::no_container(&error)))?;
    Ok(Some(BackEnd::Accepted { blob }))
}

fn first_blob(file: &[u8]) -> anyhow::Result<Vec<u8>> {
    match container::blobs(file)?.first() {
        Some(first) => Ok(first.blob.to_vec()),
        None => anyhow::bail!("it has no root signature"),
    }
}
