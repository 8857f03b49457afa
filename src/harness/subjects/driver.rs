//! What each kind of implementation provides, so that a subject can run it.

use super::job::{Job, Response};
use crate::Compiler;
use crate::hlsl::input::Input;
use crate::support::parallel;
use crate::support::progress::Progress;

/// A signature that any working compiler accepts.
pub const TRIVIAL: &str = "CBV(b0)";

/// Runs jobs on one kind of implementation.
pub trait Driver: Send + Sync {
    /// Returns one response for each job, in order.
    fn run(&self, release: Compiler, jobs: &[Job<'_>], progress: &dyn Progress) -> Vec<Response>;

    /// A shell command that runs the implementation on the input, if it is a program.
    fn reproduce(&self, _: &Input) -> Option<String> {
        None
    }
}

/// For drivers that do not batch: runs the jobs separately, in parallel.
pub fn run_each(
    jobs: &[Job<'_>],
    progress: &dyn Progress,
    run: impl Fn(&Input) -> Response + Sync,
) -> Vec<Response> {
    parallel::map(jobs, |job| {
        let response = run(job.input);
        progress.advance(1);
        response
    })
}
