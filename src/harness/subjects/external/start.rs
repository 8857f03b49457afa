//! Describes the implementations to test, and starts them.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::clang::Clang;
use super::detect::{Identity, identify};
use super::dxc::Dxc;
use super::exec::Exec;
use super::settings::Settings;
use crate::harness::subjects::driver::Driver;
use crate::harness::subjects::{BuildKind, Standard, Subject, Wording};
use crate::support::command_line::quote;
use crate::support::files;
use crate::{Compiler, Family};

/// The implementations to test, and how to run them.
#[derive(Clone, Debug, Default)]
pub struct Subjects {
    /// If this is empty, the reference parser is tested as every release.
    pub named: Vec<SubjectSpec>,
    /// Whose outcomes they are held to.
    pub standard: Standard,
    /// How each of them is run.
    pub settings: Settings,
    /// The file that teaches their own wording.
    pub messages: Option<PathBuf>,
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

impl Subjects {
    pub(crate) fn start(&self) -> Result<Vec<Subject>> {
        let named = self.start_named()?;
        if !named.is_empty() {
            return Ok(named);
        }
        let newest = [Family::Dxc, Family::Clang].map(Family::newest);
        let reference = |releases: &[_]| Subject::reference(releases).with_standard(self.standard);
        Ok(match self.standard {
            Standard::Portable => vec![reference(&newest)],
            // Each compiler gets its own list of bugs.
            Standard::Spec => newest
                .map(|release| Subject { name: release.family().name(), ..reference(&[release]) })
                .into(),
            Standard::Own | Standard::Other(_) => vec![reference(Compiler::ALL)],
        })
    }

    /// Starts only the named implementations, with no fallback to the reference parser.
    pub fn start_named(&self) -> Result<Vec<Subject>> {
        if let Some(threads) = self.settings.threads {
            rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
        }
        let wording = self.messages.as_deref().map(Wording::read).transpose()?.unwrap_or_default();
        let start = |spec: &SubjectSpec| spec.start(self.settings, self.standard);
        let mut subjects = self.named.iter().map(start).collect::<Result<Vec<_>>>()?;
        for subject in &mut subjects {
            subject.wording = wording.clone();
            if let Some(path) = &self.messages {
                subject.flags += &format!(" --messages {}", quote(&path.to_string_lossy()));
            }
        }
        // Two builds of one version, as before and after a change, are told apart by their paths.
        let labels: Vec<_> = subjects.iter().map(|subject| subject.label.clone()).collect();
        for (subject, spec) in subjects.iter_mut().zip(&self.named) {
            if let SubjectSpec::Compiler { program, .. } = spec
                && labels.iter().filter(|label| **label == subject.label).count() > 1
            {
                subject.label += &format!(" at {}", files::shown(program));
            }
        }
        Ok(subjects)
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
        if let Some(release) = self.release() {
            flags += &format!(" --as {release}");
        }
        flags
    }

    fn start(&self, settings: Settings, standard: Standard) -> Result<Subject> {
        let (driver, identity): (Box<dyn Driver>, _) = match self {
            Self::Reference(release) => {
                return Ok(Subject::reference(&[*release]).with_standard(standard));
            }
            Self::Compiler { family, program, release } => {
                start_compiler(*family, program, *release, settings)?
            }
            Self::Exec { command, release } => {
                let model = standard.name().unwrap_or(release.name());
                let identity = Identity {
                    release: *release,
                    label: command.clone(),
                    description: format!("{command}, tested as {model}"),
                    build: None,
                };
                (Box::new(Exec::start(command, settings)?), identity)
            }
        };
        let Identity { release, label, mut description, build } = identity;
        let family = release.family();
        let is_clang = matches!(self, Self::Compiler { family: Family::Clang, .. });
        let is_any_parser = standard != Standard::Own && matches!(self, Self::Exec { .. });
        let mut name = family.name();
        match standard.name() {
            Some(standard_name) if is_any_parser => name = standard_name,
            Some(standard_name) => description += &format!("; held to {standard_name}"),
            None => {}
        }
        let mut flags = self.flags();
        if settings.runs_back_end && is_clang {
            flags += " --back-end";
        }
        Ok(Subject {
            name,
            label,
            description,
            flags,
            releases: vec![if standard == Standard::Portable { family.newest() } else { release }],
            is_external: true,
            standard,
            is_any_parser,
            is_real_compiler: matches!(self, Self::Compiler { .. }),
            build,
            wording: Wording::default(),
            driver,
        })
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
            (Box::new(clang.with(settings)?), identity)
        }
        Family::Dxc => {
            let identity = identify(&Dxc::new(program, for_detection)?, program, family, release)?;
            let mut dxc = Dxc::new(program, settings)?;
            // The release cannot tell us: 1.9.2602 is detected as 1.8, but loses no messages.
            let is_newer = ["dxc 1.9", "dxc 1.10"].iter().any(|it| identity.label.starts_with(it));
            dxc.may_lose_messages = identity.build != Some(BuildKind::DxcOnWindows) && !is_newer;
            (Box::new(dxc), identity)
        }
    })
}
