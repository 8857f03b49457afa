//! What each kind of implementation provides, so that a subject can run it.

use super::job::{Job, Response};
use crate::Compiler;
use crate::hlsl::input::Input;
use crate::support::parallel;
use crate::support::progress::Progress;

/// Any working compiler accepts this.
pub const TRIVIAL: &str = "CBV(b0)";

/// Runs jobs on one kind of implementation.
pub trait Driver: Send + Sync {
    /// Returns one response for each job, in order.
    fn run(&self, release: Compiler, jobs: &[Job<'_>], progress: &dyn Progress) -> Vec<Response>;

    /// A command that puts the input to the implementation, if it is a program.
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
