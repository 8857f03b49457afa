//! Describes the implementations to test, and starts them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::clang::Clang;
use super::detect::{Identity, identify};
use super::dxc::Dxc;
use super::exec::Exec;
use super::{Driver, Subject};
use crate::support::command_line::quote;
use crate::{Compiler, Family};

/// The implementations to test, and how to run them.
#[derive(Clone, Debug, Default)]
pub struct Subjects {
    /// If this is empty, the reference parser is tested as every release.
    pub named: Vec<SubjectSpec>,
    /// Applies to all of them.
    pub settings: Settings,
}

/// One implementation to test.
#[derive(Clone, Debug)]
pub enum SubjectSpec {
    /// The reference parser, as this release.
    Reference(Compiler),
    /// A real compiler.
    Compiler {
        /// Which compiler it is.
        family: Family,
        /// Its path, or a name to look up on `PATH`.
        program: PathBuf,
        /// The release to test it as. By default this is detected.
        release: Option<Compiler>,
    },
    /// A program that speaks the line protocol.
    Exec {
        /// The program and its arguments.
        command: String,
        /// The release to test it as.
        release: Compiler,
    },
}

/// How implementations are run.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The time limit for one case.
    pub timeout: Duration,
    /// The maximum number of cases in one run of clang.
    pub batch_size: usize,
    /// How many cases run at once. The default is the number of cores.
    pub threads: Option<usize>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { timeout: Duration::from_secs(10), batch_size: 128, threads: None }
    }
}

impl Subjects {
    pub(crate) fn start(&self) -> Result<Vec<Subject>> {
        let named = self.start_named()?;
        Ok(if named.is_empty() { vec![Subject::reference(None)] } else { named })
    }

    /// As [`Self::start`], without the default.
    pub(crate) fn start_named(&self) -> Result<Vec<Subject>> {
        if let Some(threads) = self.settings.threads {
            rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
        }
        self.named.iter().map(|spec| spec.start(self.settings)).collect()
    }
}

impl SubjectSpec {
    /// The release that it is to be tested as, if one was given.
    pub fn release(&self) -> Option<Compiler> {
        match self {
            Self::Reference(release) | Self::Exec { release, .. } => Some(*release),
            Self::Compiler { release, .. } => *release,
        }
    }

    /// The command-line flags that select it, each after a space.
    pub(super) fn flags(&self) -> String {
        let mut flags = match self {
            Self::Reference(_) => String::new(),
            Self::Compiler { family, program, .. } => {
                format!(" --{family} {}", quote(&program.to_string_lossy()))
            }
            Self::Exec { command, .. } => format!(" --exec {}", quote(command)),
        };
        flags.extend(self.release().map(|release| format!(" --as {release}")));
        flags
    }

    fn start(&self, settings: Settings) -> Result<Subject> {
        let (driver, Identity { release, description }): (Box<dyn Driver>, _) = match self {
            Self::Reference(release) => return Ok(Subject::reference(Some(*release))),
            Self::Compiler { family, program, release } => {
                start_compiler(*family, program, *release, settings)?
            }
            Self::Exec { command, release } => {
                let description = format!("{command}, tested as {release}");
                let identity = Identity { release: *release, description };
                (Box::new(Exec::start(command, settings)?), identity)
            }
        };
        let (flags, releases) = (self.flags(), vec![release]);
        Ok(Subject { description, flags, releases, is_external: true, driver })
    }
}

fn start_compiler(
    family: Family,
    program: &Path,
    release: Option<Compiler>,
    settings: Settings,
) -> Result<(Box<dyn Driver>, Identity)> {
    // A short `--timeout` must not make detection fail.
    let for_detection =
        Settings { timeout: settings.timeout.max(Settings::default().timeout), ..settings };
    Ok(match family {
        Family::Clang => {
            let clang = Clang::start(program, for_detection)?;
            let identity = identify(&clang, program, family, release)?;
            (Box::new(clang.with_timeout(settings.timeout)), identity)
        }
        Family::Dxc => {
            let identity = identify(&Dxc::new(program, for_detection)?, program, family, release)?;
            (Box::new(Dxc::new(program, settings)?), identity)
        }
    })
}
