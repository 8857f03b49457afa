//! Implementations under test: the reference parser, real compilers, and anyone's program.
//!
//! Each turns jobs into answers. Whether an answer is right is left to the harness.

mod clang;
pub mod clang_ir;
pub mod clang_source;
mod detect;
mod dxc;
pub mod dxc_output;
pub mod exec;
mod process;

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::hlsl::shader::Shader;
use crate::support::interrupt;
use crate::{Compiler, Outcome, Request};

/// What a case puts to a compiler.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Signature(Request),
    Shader(Box<Shader>),
}

impl Input {
    /// What the reference says that `compiler` does.
    pub fn predict(&self, compiler: Compiler) -> Outcome {
        match self {
            Self::Signature(request) => compiler.run(request),
            Self::Shader(shader) => shader.outcome(compiler),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub input: &'a Input,
    /// Lets a hang be called after a moment of processor time, and not at the timeout.
    pub expects_hang: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    Outcome(Outcome),
    Fault(Fault),
    /// The job cannot be put to this implementation, for this reason.
    Skipped(&'static str),
}

/// An implementation gave no outcome. This never equals one, so it never passes.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// Stays the same from run to run, so that a baseline can hold it.
    pub what: String,
    /// A little of what the program printed.
    pub detail: String,
}

impl Fault {
    fn new(what: impl fmt::Display, output: &[u8]) -> Self {
        let start = String::from_utf8_lossy(&output[..output.len().min(1600)]);
        Self {
            what: what.to_string(),
            detail: crate::support::text::shortened(start.trim(), 400).into(),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.what)?;
        if self.detail.is_empty() { Ok(()) } else { write!(f, ": {}", self.detail) }
    }
}

impl std::error::Error for Fault {}

impl From<Result<Outcome, Fault>> for Response {
    fn from(result: Result<Outcome, Fault>) -> Self {
        result.map_or_else(Self::Fault, Self::Outcome)
    }
}

/// How one kind of implementation is asked.
trait Driver: Sync {
    /// One answer for each job, in order.
    fn answer(&self, release: Compiler, jobs: &[Job<'_>], progress: &ProgressBar) -> Vec<Response>;
}

/// Answers jobs one by one, on all cores.
fn each(
    jobs: &[Job<'_>],
    progress: &ProgressBar,
    answer: impl Fn(&Input) -> Response + Sync,
) -> Vec<Response> {
    jobs.par_iter().map(|job| answer(job.input)).inspect(|_| progress.inc(1)).collect()
}

struct Reference;

impl Driver for Reference {
    fn answer(&self, release: Compiler, jobs: &[Job<'_>], progress: &ProgressBar) -> Vec<Response> {
        each(jobs, progress, |input| Response::Outcome(input.predict(release)))
    }
}

/// Which implementation to start.
#[derive(Clone, Debug)]
pub enum Choice {
    /// Every release, or just this one.
    Reference(Option<Compiler>),
    /// A program, and the release to hold it to if that is not to be worked out.
    Clang(PathBuf, Option<Compiler>),
    Dxc(PathBuf, Option<Compiler>),
    Exec(String, Compiler),
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The time for one job.
    pub timeout: Duration,
    /// The most jobs in one run of clang.
    pub batch_size: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self { timeout: Duration::from_secs(10), batch_size: 128 }
    }
}

impl Settings {
    /// For finding out what a compiler is, which a short `--timeout` should not prevent.
    fn patient(self) -> Self {
        Self { timeout: self.timeout.max(Self::default().timeout), ..self }
    }
}

/// An implementation that is ready for jobs.
pub struct Subject {
    /// Its own version line or command, and how it was matched to a release.
    pub description: String,
    /// What it is held to. Only the reference can stand for several.
    pub releases: Vec<Compiler>,
    /// Whether it is another program, and not our own parser.
    pub is_external: bool,
    driver: Box<dyn Driver>,
}

impl Subject {
    pub fn start(choice: &Choice, settings: Settings) -> Result<Self> {
        let (driver, (release, description)): (Box<dyn Driver>, _) = match choice {
            Choice::Reference(release) => return Ok(Self::reference(*release)),
            Choice::Clang(program, release) => {
                let mut clang = clang::Clang::start(program, settings.patient())?;
                let identity = detect::identify(&clang, program, crate::Family::Clang, *release)?;
                clang.settings = settings;
                (Box::new(clang), identity)
            }
            Choice::Dxc(program, release) => {
                let mut dxc = dxc::Dxc::new(program, settings.patient())?;
                let identity = detect::identify(&dxc, program, crate::Family::Dxc, *release)?;
                dxc.settings = settings;
                (Box::new(dxc), identity)
            }
            Choice::Exec(command, release) => {
                let description = format!("{command}, held to {release}");
                (Box::new(exec::Exec::start(command, settings)?), (*release, description))
            }
        };
        Ok(Self { description, releases: vec![release], is_external: true, driver })
    }

    pub fn reference(only: Option<Compiler>) -> Self {
        let releases = only.map_or_else(|| Compiler::ALL.to_vec(), |release| vec![release]);
        let names: Vec<_> = releases.iter().map(|release| release.name()).collect();
        let description = format!("rootsig {}, as {}", env!("CARGO_PKG_VERSION"), names.join(", "));
        Self { description, releases, is_external: false, driver: Box::new(Reference) }
    }

    /// What reports and baselines call it. The name outlasts an upgrade of the compiler.
    pub fn name(&self) -> &'static str {
        if self.is_external { self.releases[0].family().name() } else { "reference" }
    }

    /// One answer for each job, in order. Fails only on Ctrl-C.
    pub fn ask(
        &self,
        release: Compiler,
        jobs: &[Job<'_>],
        progress: &ProgressBar,
    ) -> Result<Vec<Response>> {
        let answers = self.driver.answer(release, jobs, progress);
        interrupt::check()?;
        Ok(answers)
    }

    /// A bar on standard error, if that is a terminal and the work is slow enough to want one.
    pub fn progress_bar(&self, length: usize) -> ProgressBar {
        let style = indicatif::ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len}");
        match style {
            Ok(style) if self.is_external => ProgressBar::new(length as u64)
                .with_style(style)
                .with_prefix(self.name())
                .with_finish(indicatif::ProgressFinish::AndClear),
            _ => ProgressBar::hidden(),
        }
    }
}
