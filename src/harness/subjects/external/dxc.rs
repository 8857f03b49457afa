//! Drives a real dxc. Each job gets its own run, since dxc stops at its first error.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::dxc_output::PrintedError;
use super::scratch::{self, Scratch};
use super::settings::Settings;
use super::unrelated::{self, SignatureScope};
use super::{dxc_library, dxc_output};
use crate::harness::subjects::crash_report::{self, CrashReport};
use crate::harness::subjects::driver::{Driver, run_each};
use crate::harness::subjects::record::Record;
use crate::harness::subjects::{
    Input, Job, Response, SubjectFault, SubjectFaultKind, lost_message,
};
use crate::hlsl::reproducer::{LiteralPlacement, Reproducer};
use crate::signature::{Signature, container};
use crate::support::process::Process;
use crate::support::progress::Progress;
use crate::{Compiler, Diagnostic, Family, Outcome, Status};

const SPIRV_MAGIC: u32 = 0x0723_0203;

pub struct Dxc {
    program: PathBuf,
    settings: Settings,
    /// Whether it may be a build that [loses messages](lost_message).
    pub(super) may_lose_messages: bool,
}

/// One run of dxc: its response, and what that was read from.
pub struct Transcript {
    pub response: Response,
    pub stderr: Vec<u8>,
    /// The file that it wrote, or nothing if it failed.
    pub container: Vec<u8>,
}

impl Dxc {
    pub fn new(program: &Path, settings: Settings) -> Result<Self> {
        Ok(Self { program: scratch::resolve_program(program)?, settings, may_lose_messages: false })
    }

    pub fn compile(&self, reproducer: &Reproducer) -> Result<Transcript, SubjectFault> {
        let scratch = Scratch::with_source(&reproducer.shader, &reproducer.files)?;
        let mut command = scratch.command(&self.program);
        command.args(reproducer.command_arguments(Scratch::SOURCE));
        let mut process = Process::compile(command, reproducer.shader.len())?;
        let status = process.wait(self.settings.timeout)?;
        let stderr = &process.stderr;
        let mut container = Vec::new();
        if crash_report::crashed(status) || (!status.success() && dxc_output::reports_crash(stderr))
        {
            let response = Response::Crash(CrashReport::new(Some(status), stderr));
            return Ok(Transcript { response, stderr: stderr.clone(), container });
        }
        let errors = dxc_output::errors(stderr);
        let outcome = if !status.success() {
            dxc_output::failure(stderr).ok_or_else(|| SubjectFault::ended(status, stderr))?
        } else if let Some(error) = errors.first() {
            return Err(
                SubjectFault::error_with_success(&error.diagnostic).after(Some(status), stderr)
            );
        } else {
            let fault = |fault: SubjectFault| fault.after(Some(status), stderr);
            container = scratch.container().map_err(fault)?;
            read_container(&container).map_err(|error| fault(SubjectFault::no_container(&error)))?
        };
        let response = Response::Outcome(Record::new(outcome, Some(dxc_output::warnings(stderr))));
        Ok(Transcript { response, stderr: stderr.clone(), container })
    }

    fn respond(&self, input: &Input, release: Compiler) -> Response {
        let transcript = match Reproducer::new(input, Family::Dxc, LiteralPlacement::LiteralApart) {
            Ok(reproducer) => self.compile(&reproducer),
            Err(reason) => return Response::Skipped(reason),
        };
        match transcript {
            Ok(Transcript { response: Response::Outcome(mut record), stderr, .. })
                if let Some(first) = record.outcome.diagnostics.first().cloned() =>
            {
                let scope = SignatureScope::new(input, release);
                record.outcome.diagnostics = compared_errors(dxc_output::errors(&stderr), &scope);
                if record.outcome.diagnostics.is_empty() {
                    let run = |job: Job<'_>| Some(self.respond(job.input, release));
                    return unrelated::answer_for_signature(&scope, &first, run);
                }
                Response::Outcome(record)
            }
            Ok(transcript) => transcript.response,
            Err(fault) if self.has_lost_message(&fault, input, release) => {
                Response::Outcome(Outcome::new(Status::Rejected, Vec::new()).into())
            }
            Err(fault) => Response::Fault(fault),
        }
    }

    /// Whether it failed without a word, where that is known to happen.
    fn has_lost_message(&self, fault: &SubjectFault, input: &Input, release: Compiler) -> bool {
        self.may_lose_messages
            && matches!(fault.kind, SubjectFaultKind::Exit(_))
            && fault.detail.is_empty()
            && lost_message::is_lost(input, release, &input.predict(release).outcome)
    }
}

/// The first error about the signature, and any later one that nothing explains.
///
/// The reference stops at the first, since it does not model how dxc recovers. But a second error
/// that the input gives no cause for must be seen.
fn compared_errors(mut errors: Vec<PrintedError>, scope: &SignatureScope) -> Vec<Diagnostic> {
    let is_related = |error: &PrintedError| error.has_prefix || scope.covers(&error.diagnostic);
    // The shader around a bare signature is ours and has no mistake. So once the signature is
    // rejected, every other error is about it too.
    let are_all_related = scope.is_bare() && errors.iter().any(is_related);
    if !are_all_related {
        errors.retain(is_related);
    }
    // An error in the HLSL may cause more as dxc recovers. One in the signature's text, which has
    // the prefix, cannot: dxc parses that text only if the shader has no other error.
    let is_recovering = errors.first().is_some_and(|first| !first.has_prefix);
    let mut predicted_carets: Vec<_> = scope.predicted.iter().map(|error| &error.at).collect();
    let mut compared = Vec::new();
    for PrintedError { diagnostic, has_prefix } in errors {
        // Each predicted error explains only one printed error.
        let predicted = predicted_carets.iter().position(|at| **at == diagnostic.at);
        if let Some(index) = predicted {
            predicted_carets.swap_remove(index);
        }
        let is_specific = has_prefix || unrelated::is_only_for_signatures(Family::Dxc, &diagnostic);
        let is_explained = predicted.is_some() || (is_recovering && !is_specific);
        if compared.is_empty() || !is_explained {
            compared.push(diagnostic);
        }
    }
    compared
}

impl Driver for Dxc {
    fn run(&self, release: Compiler, jobs: &[Job<'_>], progress: &dyn Progress) -> Vec<Response> {
        run_each(jobs, progress, |input| self.respond(input, release))
    }

    fn reproduce(&self, input: &Input) -> Option<String> {
        scratch::reproduce(
            &self.program,
            Reproducer::new(input, Family::Dxc, LiteralPlacement::Plain).ok()?,
        )
    }
}

fn read_container(file: &[u8]) -> Result<Outcome> {
    // A SPIR-V module has no root signature.
    if file.starts_with(&SPIRV_MAGIC.to_le_bytes()) {
        return Ok(Outcome::new(Status::Dropped, Vec::new()));
    }
    let in_part = container::blobs(file)?.first().map(|first| first.blob.to_vec());
    Ok(match dxc_library::entry_signature(file).or(in_part) {
        // A blob with something new, such as a flag, is compared by its bytes alone.
        Some(blob) => Outcome {
            signature: Signature::from_blob(&blob).ok(),
            blob: Some(blob),
            ..Outcome::new(Status::Accepted, Vec::new())
        },
        None => Outcome::new(Status::Dropped, Vec::new()),
    })
}
