//! The implementations under test, or subjects: the reference parser, real compilers, and any
//! program that speaks the line protocol.
//!
//! A subject turns each [`Job`] into a [`Response`]. The judge decides whether that is correct.

mod clang;
mod clang_ir;
mod clang_outcome;
mod clang_run;
mod clang_source;
mod detect;
mod dxc;
mod dxc_library;
mod dxc_output;
mod exec;
mod job;
mod process;
mod start;

use std::collections::BTreeMap;

use anyhow::Result;
use rayon::prelude::*;

pub use self::clang_outcome::is_macro_backtrace;
pub use self::clang_source::{batch as clang_batch, front_end as clang_front_end};
pub use self::job::{Fault, Job, Response};
pub use self::start::{Settings, SubjectSpec, Subjects};
use super::judge::Omissions;
use crate::Compiler;
pub use crate::hlsl::input::Input;
use crate::support::interrupt;
use crate::support::progress::{Progress, Silent};

/// The responses to one case, by release.
pub type Responses = BTreeMap<Compiler, Response>;

/// Runs jobs on one kind of implementation.
trait Driver: Sync {
    /// Returns one response for each job, in order.
    fn run(&self, release: Compiler, jobs: &[Job<'_>], progress: &dyn Progress) -> Vec<Response>;
}

/// For drivers that do not batch: runs the jobs separately, in parallel.
fn run_each(
    jobs: &[Job<'_>],
    progress: &dyn Progress,
    run: impl Fn(&Input) -> Response + Sync,
) -> Vec<Response> {
    jobs.par_iter().map(|job| run(job.input)).inspect(|_| progress.advance(1)).collect()
}

struct Reference;

impl Driver for Reference {
    fn run(&self, release: Compiler, jobs: &[Job<'_>], progress: &dyn Progress) -> Vec<Response> {
        run_each(jobs, progress, |input| Response::Outcome(input.predict(release)))
    }
}

/// An implementation that is ready to run jobs.
pub struct Subject {
    /// Its version line or command, and how it was matched to a release.
    pub description: String,
    /// The command-line flags that select it, each after a space.
    pub flags: String,
    /// The releases that it is tested as. Only the reference can have more than one.
    pub releases: Vec<Compiler>,
    /// Whether it is another program, and not the reference parser.
    pub is_external: bool,
    driver: Box<dyn Driver>,
}

impl Subject {
    /// The reference parser, as one release or as all of them.
    pub fn reference(only: Option<Compiler>) -> Self {
        let releases = only.map_or_else(|| Compiler::ALL.to_vec(), |release| vec![release]);
        let names: Vec<_> = releases.iter().map(|release| release.name()).collect();
        let description = format!("rootsig {}, as {}", env!("CARGO_PKG_VERSION"), names.join(", "));
        let flags = only.map(|it| SubjectSpec::Reference(it).flags()).unwrap_or_default();
        Self { description, flags, releases, is_external: false, driver: Box::new(Reference) }
    }

    /// Its name in reports and baselines, which has no version so that it survives an upgrade.
    pub fn name(&self) -> &'static str {
        if self.is_external { self.release().family().name() } else { "reference" }
    }

    /// The release of a subject that has only one.
    pub fn release(&self) -> Compiler {
        self.releases[0]
    }

    pub fn omissions(&self) -> Omissions {
        if self.is_external { Omissions::Allowed } else { Omissions::Forbidden }
    }

    /// Returns one response for each job, in order. Fails only on Ctrl-C.
    pub fn run(
        &self,
        release: Compiler,
        jobs: &[Job<'_>],
        progress: &dyn Progress,
    ) -> Result<Vec<Response>> {
        let responses = self.driver.run(release, jobs, progress);
        interrupt::check()?;
        Ok(responses)
    }

    /// Runs each case as each release for which `job` returns a job.
    pub fn run_all_releases<'a, T>(
        &self,
        cases: &'a [T],
        progress: &dyn Progress,
        job: impl Fn(&'a T, Compiler) -> Option<Job<'a>>,
    ) -> Result<Vec<Responses>> {
        let mut responses = vec![Responses::new(); cases.len()];
        for &release in &self.releases {
            let indexed_job = |(index, case)| Some((index, job(case, release)?));
            let (indices, jobs): (Vec<usize>, Vec<_>) =
                cases.iter().enumerate().filter_map(indexed_job).unzip();
            progress.advance(cases.len() - jobs.len());
            for (index, response) in indices.into_iter().zip(self.run(release, &jobs, progress)?) {
                responses[index].insert(release, response);
            }
        }
        Ok(responses)
    }

    /// Reports `work` as a task of `total` steps. The reference is too fast to need that.
    pub fn with_progress<T>(
        &self,
        progress: &dyn Progress,
        total: usize,
        work: impl FnOnce(&dyn Progress) -> T,
    ) -> T {
        let progress = if self.is_external { progress } else { &Silent };
        progress.start(self.name(), total);
        let result = work(progress);
        progress.finish();
        result
    }
}

/// For fuzzing: passes arbitrary bytes to every parser of another program's output.
pub fn parse_compiler_output(bytes: &[u8]) {
    let ir = String::from_utf8_lossy(bytes);
    drop(std::hint::black_box((
        dxc_output::failure(bytes),
        clang_source::diagnostics(bytes, &["CBV(b0)", "\"\u{e9}?\n"]),
        clang_ir::signatures(&ir),
        crate::protocol::parse_outcome(bytes),
    )));
}
