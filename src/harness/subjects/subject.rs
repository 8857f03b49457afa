//! An implementation that is ready to run, and whose outcomes it is held to.

use std::collections::BTreeMap;

use anyhow::{Result, bail};

use super::contradiction;
use super::driver::{Driver, TRIVIAL, run_each};
use super::job::{Job, Response};
use super::strictness::Omissions;
use super::wording::Wording;
use crate::hlsl::input::Input;
use crate::support::interrupt;
use crate::support::progress::{Progress, Silent};
use crate::{Compiler, Diagnostic, Family, Request};

named_enum! {
    /// A way of building a compiler that changes what it does with some cases.
    pub enum BuildKind {
        ClangWithAssertions => "clang-with-assertions",
        DxcOnWindows => "dxc-on-windows",
    }
}

/// Whose outcomes a subject is held to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Standard {
    /// The outcomes of the release that the subject is tested as.
    #[default]
    Own,
    /// The outcomes on which the newest DXC and clang agree. The subject may answer `unsupported`
    /// to a case with a version or a context that is not the default.
    Portable,
    /// The outcomes that the rulings intend.
    Spec,
    /// The outcomes of a release of the other compiler.
    Other(Compiler),
}

impl Standard {
    /// What `--as` takes for it.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Own => None,
            Self::Portable => Some("portable"),
            Self::Spec => Some("spec"),
            Self::Other(release) => Some(release.name()),
        }
    }
}

/// The responses to one case, by release.
pub type Responses = BTreeMap<Compiler, Response>;

struct Reference;

impl Driver for Reference {
    fn run(&self, release: Compiler, jobs: &[Job<'_>], progress: &dyn Progress) -> Vec<Response> {
        run_each(jobs, progress, |input| Response::Outcome(input.predict(release).into()))
    }
}

/// An implementation that is ready to run jobs.
pub struct Subject {
    /// Its name in baselines, which has no version so that it survives an upgrade.
    pub name: &'static str,
    /// What reports call it, such as `clang 22.1.8`.
    pub label: String,
    /// Its version line or command, and how it was matched to a release.
    pub description: String,
    /// The command-line flags that select it, each after a space.
    pub flags: String,
    /// The releases that it is tested as. Only the reference can have more than one.
    pub releases: Vec<Compiler>,
    /// Whether it is another program, and not the reference parser.
    pub is_external: bool,
    pub standard: Standard,
    /// Whether it claims to be neither compiler, so that its release means nothing.
    pub is_any_parser: bool,
    /// Whether it is a real dxc or clang, which prints no ids and no codes.
    pub is_real_compiler: bool,
    pub build: Option<BuildKind>,
    pub wording: Wording,
    pub(super) driver: Box<dyn Driver>,
}

impl Subject {
    /// The reference parser, as each of these releases.
    pub fn reference(releases: &[Compiler]) -> Self {
        let names: Vec<_> = releases.iter().map(|release| release.name()).collect();
        let (label, flags) = match releases {
            [only] => (format!("reference as {only}"), format!(" --as {only}")),
            _ => ("reference".into(), String::new()),
        };
        Self {
            name: "reference",
            label,
            description: format!("rootsig {}, as {}", env!("CARGO_PKG_VERSION"), names.join(", ")),
            flags,
            releases: releases.into(),
            is_external: false,
            standard: Standard::Own,
            is_any_parser: false,
            is_real_compiler: false,
            build: None,
            wording: Wording::default(),
            driver: Box::new(Reference),
        }
    }

    pub fn with_standard(self, standard: Standard) -> Self {
        Self { standard, ..self }
    }

    pub fn reproduce(&self, input: &Input) -> Option<String> {
        self.driver.reproduce(input)
    }

    /// Fails unless it gives some outcome for a trivial signature.
    pub fn ensure_working(&self) -> Result<()> {
        let input = Input::Signature(Request::new(TRIVIAL));
        let job = Job { input: &input, expects_hang: false };
        match self.run(self.release(), &[job], &Silent)?.pop() {
            Some(Response::Fault(fault)) => {
                bail!("{} does not work: given `{}`, it {fault}", self.label, TRIVIAL)
            }
            _ => Ok(()),
        }
    }

    /// The release of a subject that has only one.
    pub fn release(&self) -> Compiler {
        self.releases[0]
    }

    /// The release whose expectation stands for the subject's own `release`.
    pub fn held_to(&self, release: Compiler) -> Compiler {
        if let Standard::Other(other) = self.standard { other } else { release }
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
        let mut responses = self.driver.run(release, jobs, progress);
        interrupt::check()?;
        if !self.is_external {
            return Ok(responses);
        }
        for response in &mut responses {
            if let Response::Outcome(record) = response {
                for diagnostic in &mut record.outcome.diagnostics {
                    self.identify(release.family(), diagnostic);
                }
                if let Some(fault) = contradiction::find(&record.outcome) {
                    *response = Response::Fault(fault);
                }
            }
        }
        Ok(responses)
    }

    /// Fills in a missing id and code from the message, since a real compiler prints neither. Any
    /// other program could report them itself, so this is done only for a message in `--messages`.
    fn identify(&self, family: Family, diagnostic: &mut Diagnostic) {
        let claim = self.wording.claim(family, diagnostic.severity, &diagnostic.message);
        if let Some(claim) = claim
            && (self.is_real_compiler || claim.is_reworded)
            && let Some(definition) = claim.definition
        {
            diagnostic.id.get_or_insert(definition.id.into());
            diagnostic.code = diagnostic.code.or(definition.code);
        }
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
        progress.start(self.name, total);
        let result = work(progress);
        progress.finish();
        result
    }
}
