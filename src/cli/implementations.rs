//! The flags that choose implementations, which `test`, `bless` and `fuzz` share.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use crate::harness::subjects::{Choice, Settings, Subject};
use crate::support::command_line::quote;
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
    /// A program that speaks as `rootsig serve` does, with its arguments. It needs --as
    #[arg(long, value_name = "COMMAND", requires = "releases")]
    exec: Vec<String>,
    /// The release to hold it to: dxc, dxc-1.6, dxc-1.8, dxc-1.9, clang, clang-22 or clang-23
    #[arg(long = "as", value_name = "NAME", value_parser = super::compiler)]
    releases: Vec<Compiler>,
    /// The time for one case [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// The most cases in one run of clang [default: 128]
    #[arg(long, value_name = "N")]
    batch_size: Option<NonZero<usize>>,
    /// How many cases to run at once [default: one a core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

fn seconds(text: &str) -> Result<Duration> {
    let duration = Duration::try_from_secs_f64(text.parse()?)?;
    ensure!(!duration.is_zero(), "it must be more than zero");
    Ok(duration)
}

impl Implementations {
    /// The programs that were named. If none were, the reference as each `--as`, or as everything.
    pub fn choices(&self) -> Result<Vec<Choice>> {
        let held_to =
            |family: Family| self.releases.iter().copied().find(|it| it.family() == family);
        let clangs = self.clang.iter().map(|it| Choice::Clang(it.clone(), held_to(Family::Clang)));
        let dxcs = self.dxc.iter().map(|it| Choice::Dxc(it.clone(), held_to(Family::Dxc)));
        // Each --exec takes the --as in its own place, and the last serves for the rest.
        let releases = self.releases.iter().chain(self.releases.last().into_iter().cycle());
        let programs =
            self.exec.iter().zip(releases).map(|(it, release)| Choice::Exec(it.clone(), *release));
        let choices: Vec<_> = dxcs.chain(clangs).chain(programs).collect();
        if choices.is_empty() {
            let each: Vec<_> =
                self.releases.iter().map(|it| Choice::Reference(Some(*it))).collect();
            return Ok(if each.is_empty() { vec![Choice::Reference(None)] } else { each });
        }
        let is_used =
            |release: Compiler| choices.iter().any(|choice| choice.release() == Some(release));
        if let Some(unused) = self.releases.iter().find(|release| !is_used(**release)) {
            bail!("--as {unused} fits none of the programs that were named");
        }
        Ok(choices)
    }

    pub fn start(&self, choices: &[Choice]) -> Result<Vec<Subject>> {
        if let Some(jobs) = self.jobs {
            rayon::ThreadPoolBuilder::new().num_threads(jobs.into()).build_global()?;
        }
        let default = Settings::default();
        let settings = Settings {
            timeout: self.timeout.unwrap_or(default.timeout),
            batch_size: self.batch_size.map_or(default.batch_size, NonZero::get),
        };
        choices.iter().map(|choice| Subject::start(choice, settings)).collect()
    }
}

impl Choice {
    fn release(&self) -> Option<Compiler> {
        match self {
            Self::Reference(release) | Self::Clang(_, release) | Self::Dxc(_, release) => *release,
            Self::Exec(_, release) => Some(*release),
        }
    }

    /// The flags that make this choice, each after a space.
    pub(super) fn flags(&self) -> String {
        let program = match self {
            Self::Reference(_) => String::new(),
            Self::Clang(path, _) => format!(" --clang {}", quote(&path.to_string_lossy())),
            Self::Dxc(path, _) => format!(" --dxc {}", quote(&path.to_string_lossy())),
            Self::Exec(command, _) => format!(" --exec {}", quote(command)),
        };
        program + &self.release().map(|release| format!(" --as {release}")).unwrap_or_default()
    }
}
