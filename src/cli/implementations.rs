//! The flags that choose implementations, which `test`, `bless` and `fuzz` share.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};

use crate::harness::{Settings, Standard, SubjectSpec, Subjects};
use crate::{Compiler, Family};

#[derive(clap::Args)]
#[command(next_help_heading = "Implementations")]
pub struct Implementations {
    /// Run this clang, version 21 or later. It need not have the DirectX back end
    #[arg(long, value_name = "PATH")]
    clang: Vec<PathBuf>,
    /// Also test clang's back end, by compiling to a container. This needs the DirectX target
    #[arg(long, requires = "clang")]
    back_end: bool,
    /// Run this dxc
    #[arg(long, value_name = "PATH")]
    dxc: Vec<PathBuf>,
    /// Run your own parser: a command that reads a JSON request on each line, and prints a JSON outcome
    /// for each, as `rootsig serve` does. Requires --as
    #[arg(long, value_name = "COMMAND", requires = "models")]
    exec: Vec<String>,
    /// Whose outcomes to expect: dxc, clang, or a version such as dxc-1.9.2602 or clang-22.
    /// `spec` expects the intended ones. `portable` takes only the cases on which the compilers agree
    #[arg(long = "as", value_name = "NAME", value_parser = model)]
    models: Vec<Model>,
    /// A YAML file of patterns that recognise the messages that your compiler rewords or adds
    #[arg(long, value_name = "FILE")]
    messages: Option<PathBuf>,
    /// The time limit for one case [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// The maximum number of cases in one run of clang [default: 128]
    #[arg(long, value_name = "N")]
    batch_size: Option<NonZero<usize>>,
    /// How many cases to run at once [default: the number of cores]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

/// A value of `--as`.
#[derive(Clone, Copy, PartialEq)]
pub enum Model {
    Release(Compiler),
    Standard(Standard),
}

pub fn model(name: &str) -> Result<Model> {
    match [Standard::Spec, Standard::Portable].into_iter().find(|it| it.name() == Some(name)) {
        Some(standard) => Ok(Model::Standard(standard)),
        None => super::compiler(name)
            .map(Model::Release)
            .map_err(|error| anyhow!("{error}; or spec or portable")),
    }
}

pub fn seconds(text: &str) -> Result<Duration> {
    let duration = Duration::try_from_secs_f64(text.parse()?)?;
    ensure!(!duration.is_zero(), "must be greater than zero");
    Ok(duration)
}

impl Implementations {
    pub fn subjects(&self) -> Result<Subjects> {
        let default = Settings::default();
        let settings = Settings {
            timeout: self.timeout.unwrap_or(default.timeout),
            batch_size: self.batch_size.map_or(default.batch_size, NonZero::get),
            runs_back_end: self.back_end,
            threads: self.jobs.map(Into::into),
        };
        let mut releases = Vec::new();
        let mut standard = Standard::Own;
        for &model in &self.models {
            match model {
                Model::Release(release) => releases.push(release),
                Model::Standard(named) => standard = named,
            }
        }
        if let Some(name) = standard.name() {
            let is_alone = self.models.iter().all(|model| *model == Model::Standard(standard));
            ensure!(is_alone, "--as {name} cannot be combined with another --as");
        }
        let mut named = self.programs(&releases);
        if named.is_empty() {
            named.extend(releases.iter().copied().map(SubjectSpec::Reference));
        }
        // A release that no program takes as its own is the other compiler's, as in `--clang PATH --as dxc`.
        for &release in &releases {
            if named.iter().all(|spec| spec.release() != Some(release)) {
                let is_other_compiler = |spec: &SubjectSpec| match spec {
                    SubjectSpec::Compiler { family, .. } => *family != release.family(),
                    SubjectSpec::Reference(_) | SubjectSpec::Exec { .. } => false,
                };
                ensure!(
                    standard == Standard::Own && named.iter().all(is_other_compiler),
                    "--as {release} does not apply to any of the given programs"
                );
                standard = Standard::Other(release);
            }
        }
        Ok(Subjects { named, standard, settings, messages: self.messages.clone() })
    }

    fn programs(&self, releases: &[Compiler]) -> Vec<SubjectSpec> {
        let mut programs = Vec::new();
        for (family, paths) in [(Family::Dxc, &self.dxc), (Family::Clang, &self.clang)] {
            let release = releases.iter().copied().find(|it| it.family() == family);
            let spec = |program| SubjectSpec::Compiler { family, program, release };
            programs.extend(paths.iter().cloned().map(spec));
        }
        // The nth --exec takes the nth --as, or the last if there are too few. On portable cases,
        // either compiler's expectation will do.
        let last = releases.last().copied().unwrap_or(Family::Dxc.newest());
        let releases = releases.iter().copied().chain(std::iter::repeat(last));
        for (command, release) in self.exec.iter().cloned().zip(releases) {
            programs.push(SubjectSpec::Exec { command, release });
        }
        programs
    }
}
