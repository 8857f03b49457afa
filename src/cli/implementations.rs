//! The flags that choose implementations, which `test`, `bless` and `fuzz` share.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::harness::{Settings, SubjectSpec, Subjects};
use crate::{Compiler, Family};

#[derive(clap::Args)]
#[command(next_help_heading = "Implementations")]
pub struct Implementations {
    /// A real clang, 21 or later. It needs no DirectX back end
    #[arg(long, value_name = "PATH")]
    clang: Vec<PathBuf>,
    /// A real dxc
    #[arg(long, value_name = "PATH")]
    dxc: Vec<PathBuf>,
    /// A command that speaks the protocol of `rootsig serve`. Requires --as
    #[arg(long, value_name = "COMMAND", requires = "releases")]
    exec: Vec<String>,
    /// The release to test it as: dxc, dxc-1.6, dxc-1.8, dxc-1.9, clang, clang-22 or clang-23
    #[arg(long = "as", value_name = "NAME", value_parser = super::compiler)]
    releases: Vec<Compiler>,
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

fn seconds(text: &str) -> Result<Duration> {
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
            threads: self.jobs.map(Into::into),
        };
        let mut named = self.programs();
        if named.is_empty() {
            named.extend(self.releases.iter().copied().map(SubjectSpec::Reference));
        }
        for &release in &self.releases {
            let is_used = named.iter().any(|spec| spec.release() == Some(release));
            ensure!(is_used, "--as {release} does not apply to any of the given programs");
        }
        Ok(Subjects { named, settings })
    }

    fn programs(&self) -> Vec<SubjectSpec> {
        let mut programs = Vec::new();
        for (family, paths) in [(Family::Dxc, &self.dxc), (Family::Clang, &self.clang)] {
            let release = self.releases.iter().copied().find(|it| it.family() == family);
            let spec = |program| SubjectSpec::Compiler { family, program, release };
            programs.extend(paths.iter().cloned().map(spec));
        }
        // The nth --exec takes the nth --as, or the last if there are too few.
        let releases = self.releases.iter().chain(self.releases.last().into_iter().cycle());
        for (command, &release) in self.exec.iter().cloned().zip(releases) {
            programs.push(SubjectSpec::Exec { command, release });
        }
        programs
    }
}
