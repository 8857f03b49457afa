//! Turns a finished run of clang into outcomes.

use std::collections::HashMap;

use super::clang_run::{Run, Termination};
use super::{Fault, Response, clang_ir, clang_source};
use crate::signature::Signature;
use crate::{Diagnostic, Outcome, Severity, Status};

/// The outcome of each signature in a batch, or `None` for those that must be run again.
///
/// An error means that the run decided nothing. It holds the response for a batch of one.
pub fn of_batch(
    run: &Run,
    sources: &[&str],
    version_flag: &str,
) -> Result<Vec<Option<Outcome>>, Box<Response>> {
    let fault = |fault| Box::new(Response::Fault(fault));
    let unrecognised = || fault(Fault::new(Fault::UNRECOGNISED_OUTPUT, &run.stderr));
    let exit_status = match run.termination {
        Termination::Crashed => return Err(Box::new(Response::Outcome(bare(Status::Crashed)))),
        Termination::Exited(status) => Some(status),
        Termination::Hung => None,
    };
    let markers = clang_source::count_markers(&run.stderr);
    let stderr = String::from_utf8_lossy(&run.stderr);
    if markers == 0 && stderr.contains(&format!("in '{version_flag}'")) {
        return Ok(vec![Some(bare(Status::Unsupported)); sources.len()]);
    }

    let diagnostics = clang_source::diagnostics(&run.stderr, sources).ok_or_else(unrecognised)?;
    let Some(status) = exit_status else {
        return after_hang(diagnostics, markers).ok_or_else(|| fault(Fault::timed_out(b"")));
    };
    let has_errors = diagnostics.iter().any(|list| !list.is_empty());
    let reached_end = markers == sources.len() + 1;
    if !reached_end || status.success() == has_errors {
        Err(fault(Fault::ended(status, &run.stderr)))
    } else if has_errors {
        Ok(diagnostics.into_iter().map(rejected_if_any).collect())
    } else {
        from_ir(&run.stdout, sources.len()).ok_or_else(unrecognised)
    }
}

/// clang hung on the signature after the last marker. `None` if there is no such signature.
fn after_hang(diagnostics: Vec<Vec<Diagnostic>>, markers: usize) -> Option<Vec<Option<Outcome>>> {
    let hung = markers.checked_sub(1).filter(|index| *index < diagnostics.len())?;
    let outcome = |(index, list)| {
        if index == hung { Some(Outcome::new(Status::Hung, list)) } else { rejected_if_any(list) }
    };
    Some(diagnostics.into_iter().enumerate().map(outcome).collect())
}

fn from_ir(stdout: &[u8], count: usize) -> Option<Vec<Option<Outcome>>> {
    let ir = String::from_utf8_lossy(stdout);
    let mut signatures: HashMap<_, _> = clang_ir::signatures(&ir)?.into_iter().collect();
    let names = (0..count).map(clang_source::function_name);
    Some(names.map(|name| Some(accepted_or_dropped(signatures.remove(name.as_str())))).collect())
}

/// The outcome of a whole shader, whose diagnostics have no offsets.
pub fn of_shader(run: &Run) -> Result<Outcome, Fault> {
    let stderr = String::from_utf8_lossy(&run.stderr);
    let lines = stderr.lines().filter_map(clang_source::parse_line);
    let diagnostics: Vec<_> =
        lines.map(|(it, _)| it).filter(|it| !is_macro_backtrace(it)).collect();
    let status = match run.termination {
        Termination::Hung => return Ok(Outcome::new(Status::Hung, diagnostics)),
        Termination::Crashed => return Ok(bare(Status::Crashed)),
        Termination::Exited(status) => status,
    };
    let outcome = if status.success() {
        clang_ir::signatures(&String::from_utf8_lossy(&run.stdout)).map(|signatures| {
            accepted_or_dropped(signatures.into_iter().next().map(|(_, signature)| signature))
        })
    } else {
        rejected_if_any(diagnostics)
    };
    outcome.ok_or_else(|| Fault::ended(status, &run.stderr))
}

/// clang prints the macros that led to a location as notes, but they are only part of that location.
pub fn is_macro_backtrace(diagnostic: &Diagnostic) -> bool {
    let Diagnostic { severity, message, .. } = diagnostic;
    *severity == Severity::Note
        && (message.starts_with("expanded from ") || message.contains(" expansions in backtrace;"))
}

fn rejected_if_any(diagnostics: Vec<Diagnostic>) -> Option<Outcome> {
    (!diagnostics.is_empty()).then(|| Outcome::new(Status::Rejected, diagnostics))
}

fn accepted_or_dropped(signature: Option<Signature>) -> Outcome {
    signature.map_or_else(|| bare(Status::Dropped), Outcome::accepted)
}

fn bare(status: Status) -> Outcome {
    Outcome::new(status, Vec::new())
}
