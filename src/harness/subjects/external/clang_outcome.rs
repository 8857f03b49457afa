//! Turns a finished run of clang into outcomes.

use std::collections::HashMap;
use std::process::ExitStatus;

use super::clang_ir::Emitted;
use super::clang_run::{Run, Termination};
use super::{clang_ir, clang_source};
use crate::harness::subjects::record::Record;
use crate::harness::subjects::{CrashReport, Response, SubjectFault, SubjectFaultKind};
use crate::hlsl::invocation::Flags;
use crate::hlsl::shader::Shader;
use crate::{Diagnostic, Outcome, Severity, Status};

/// What clang printed about one signature or shader.
struct Printed {
    diagnostics: Vec<Diagnostic>,
    warnings: Vec<String>,
}

impl Printed {
    fn new(all: Vec<Diagnostic>) -> Self {
        let (warnings, diagnostics): (Vec<_>, _) =
            all.into_iter().partition(|it| it.severity == Severity::Warning);
        Self { diagnostics, warnings: warnings.into_iter().map(|it| it.message).collect() }
    }

    fn first_error(&self) -> Option<&Diagnostic> {
        self.diagnostics.iter().find(|it| it.severity == Severity::Error)
    }

    fn with_status(self, status: Status) -> Record {
        Record::new(Outcome::new(status, self.diagnostics), Some(self.warnings))
    }

    fn rejected_if_any(self) -> Option<Record> {
        (!self.diagnostics.is_empty()).then(|| self.with_status(Status::Rejected))
    }

    fn accepted_or_dropped(self, emitted: Option<Emitted>) -> Record {
        let record = |outcome| Record::new(outcome, Some(self.warnings));
        match emitted {
            Some(Emitted::Decoded(signature)) => record(Outcome::accepted(signature)),
            Some(Emitted::Undecoded(metadata)) => {
                Record { metadata, ..record(Outcome::new(Status::Accepted, Vec::new())) }
            }
            None => record(Outcome::new(Status::Dropped, Vec::new())),
        }
    }
}

/// The outcome of each signature in a batch, or `None` for those that must be run again.
///
/// An error means that the run decided nothing. It holds the response for a batch of one.
pub fn of_batch(
    run: &Run,
    sources: &[&str],
    version_flag: &str,
) -> Result<Vec<Option<Record>>, Box<Response>> {
    let exit_status = match run.termination {
        Termination::Crashed(status) => return Err(Box::new(crash(status, run))),
        Termination::Exited(status) => Some(status),
        Termination::Hung => None,
    };
    let fault =
        |fault: SubjectFault| Box::new(Response::Fault(fault.after(exit_status, &run.stderr)));
    let markers = clang_source::count_markers(&run.stderr);
    let stderr = String::from_utf8_lossy(&run.stderr);
    if markers == 0 && stderr.contains(&format!("in '{version_flag}'")) {
        return Ok(vec![Some(Outcome::new(Status::Unsupported, Vec::new()).into()); sources.len()]);
    }

    let diagnostics = clang_source::diagnostics(&run.stderr, sources).ok_or_else(|| {
        fault(SubjectFault::new(SubjectFaultKind::UnrecognisedOutput, &own_words(run)))
    })?;
    let printed: Vec<_> = diagnostics.into_iter().map(Printed::new).collect();
    let Some(status) = exit_status else {
        return after_hang(printed, markers).ok_or_else(|| fault(SubjectFault::timed_out(b"")));
    };
    let has_errors = printed.iter().any(|it| !it.diagnostics.is_empty());
    let reached_end = markers == sources.len() + 1;
    if status.success()
        && let Some(error) = printed.iter().find_map(Printed::first_error)
    {
        Err(fault(SubjectFault::error_with_success(error)))
    } else if !reached_end || status.success() == has_errors {
        Err(fault(SubjectFault::ended(status, &own_words(run))))
    } else if has_errors {
        Ok(printed.into_iter().map(Printed::rejected_if_any).collect())
    } else {
        from_ir(&run.stdout, printed).ok_or_else(|| fault(unreadable_ir()))
    }
}

/// Standard error without our progress markers, which would hide the cause of a fault.
fn own_words(run: &Run) -> Vec<u8> {
    let lines = run.stderr.split_inclusive(|byte| *byte == b'\n');
    lines.filter(|line| clang_source::count_markers(line) == 0).flatten().copied().collect()
}

fn unreadable_ir() -> SubjectFault {
    let why = "its IR has no `target triple`, or `!dx.rootsignatures` is not a list of functions, elements and versions";
    SubjectFault::new(SubjectFaultKind::UnrecognisedOutput, why.as_bytes())
}

fn crash(status: ExitStatus, run: &Run) -> Response {
    Response::Crash(CrashReport::new(Some(status), &run.stderr))
}

/// clang hung on the signature after the last marker. `None` if there is no such signature.
fn after_hang(printed: Vec<Printed>, markers: usize) -> Option<Vec<Option<Record>>> {
    let hung = markers.checked_sub(1).filter(|index| *index < printed.len())?;
    let record = |(index, printed): (usize, Printed)| {
        if index == hung {
            Some(printed.with_status(Status::Hung))
        } else {
            printed.rejected_if_any()
        }
    };
    Some(printed.into_iter().enumerate().map(record).collect())
}

fn from_ir(stdout: &[u8], printed: Vec<Printed>) -> Option<Vec<Option<Record>>> {
    let ir = String::from_utf8_lossy(stdout);
    let mut signatures: HashMap<_, _> = clang_ir::signatures(&ir)?.into_iter().collect();
    let record = |(index, printed): (usize, Printed)| {
        let signature = signatures.remove(clang_source::function_name(index).as_str());
        Some(printed.accepted_or_dropped(signature))
    };
    Some(printed.into_iter().enumerate().map(record).collect())
}

/// The response to a whole shader, whose diagnostics have locations and no offsets.
pub fn of_shader(run: &Run, shader: &Shader) -> Response {
    let printed = Printed::new(clang_source::shader_diagnostics(&run.stderr, &shader.files));
    let status = match run.termination {
        Termination::Hung => return Response::Outcome(printed.with_status(Status::Hung)),
        Termination::Crashed(status) => return crash(status, run),
        Termination::Exited(status) => status,
    };
    let record = if status.success()
        && let Some(error) = printed.first_error()
    {
        Err(SubjectFault::error_with_success(error).after(Some(status), &run.stderr))
    } else if status.success() {
        match clang_ir::signatures(&String::from_utf8_lossy(&run.stdout)) {
            Some(signatures) => {
                let first =
                    signatures.into_iter().find(|(name, _)| is_compiled(name, &shader.flags));
                Ok(printed.accepted_or_dropped(first.map(|(_, emitted)| emitted)))
            }
            None => Err(unreadable_ir()),
        }
    } else {
        printed.rejected_if_any().ok_or_else(|| SubjectFault::ended(status, &own_words(run)))
    };
    record.map_or_else(Response::Fault, Response::Outcome)
}

/// Whether a function of the IR is one that the flags ask for. clang also emits the signature of any
/// other function with a `shader` attribute, which the entry point does not get.
fn is_compiled(name: &str, flags: &Flags) -> bool {
    flags.is_library() || flags.is_standalone() || name == clang_ir::spelt(flags.entry_name())
}
