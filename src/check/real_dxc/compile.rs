//! One run of the user's dxc.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use super::RealDxc;
use crate::Family;
use crate::bindings::{CompiledLibrary, CompiledShader, Stage};
use crate::check::inputs::binary_input;
use crate::hlsl::compare::BoundEntryPoint;
use crate::hlsl::invocation::{Compilation, Flags, Profile, ShaderModel, dxc_arguments};
use crate::hlsl::preprocess::target_macros;
use crate::hlsl::resources::ResourceUsage;
use crate::support::process::{Process, ProcessError};
use crate::support::{files, interrupt, limits, paths};

/// Where no flag gives a model, this is the newest that every DXC which we model has.
const DEFAULT_MODEL: ShaderModel = ShaderModel { major: 6, minor: 6 };

/// A compile of one entry point, or of a whole library.
#[derive(PartialEq, Eq, Hash)]
pub struct Job<'a> {
    compilation: &'a Compilation,
    target: Profile,
    /// `None` for a library.
    entry: Option<String>,
}

pub enum Answer {
    Compiled(Container),
    /// What dxc printed, or what else went wrong.
    Failed(String),
}

pub enum Container {
    Shader(CompiledShader),
    Library(CompiledLibrary),
}

impl<'a> Job<'a> {
    /// `None` if the entry point's stage is unknown, which its own note says.
    pub fn new(compilation: &'a Compilation, entry: &BoundEntryPoint) -> Option<Self> {
        let stage =
            entry.analysis.as_ref().map_or_else(|unknown| unknown.stage, |usage| usage.stage);
        let target = profile(&compilation.flags, stage)?;
        let entry = entry.name.clone().filter(|_| !matches!(target, Profile::Library(_)));
        Some(Self { compilation, target, entry })
    }

    pub fn path(&self) -> &Path {
        &self.compilation.path
    }

    /// Such as `-T ps_6_0 -E main -D FOG`.
    pub fn description(&self) -> String {
        let mut words = vec![format!("-T {}", self.target)];
        if let Some(name) = &self.entry {
            words.push(format!("-E {name}"));
        }
        words.extend(self.compilation.flags.defines.iter().map(|define| format!("-D {define}")));
        words.join(" ")
    }

    /// Fails only if dxc cannot be run at all.
    pub fn run(&self, dxc: &RealDxc) -> Result<Answer> {
        interrupt::watch();
        let folder = tempfile::Builder::new().prefix("rootsig-").tempdir();
        let folder = folder.context("cannot make a temporary folder for dxc")?;
        let output = folder.path().join("out.bin");
        let mut command = Command::new(&dxc.program);
        command.args(self.arguments()).arg("-Fo").arg(&output);
        command.arg(relative(self.path()));
        let ended = Process::compile(command, 0)
            .and_then(|mut process| Ok((process.wait(dxc.timeout)?, process)));
        interrupt::check()?;
        let name = || format!("--dxc {}", files::shown(&dxc.program));
        Ok(match ended {
            Ok((status, _)) if status.success() => read_container(&output).map_or_else(
                |error| Answer::Failed(error.root_cause().to_string()),
                Answer::Compiled,
            ),
            Ok((status, process)) => {
                let words =
                    String::from_utf8_lossy(&[&process.stderr[..], &process.stdout].concat())
                        .into_owned();
                Answer::Failed(if words.trim().is_empty() { status.to_string() } else { words })
            }
            // DXC 1.6 for Linux sometimes deadlocks as it exits, with its work done.
            Err(ProcessError::TimedOut { .. }) if let Ok(container) = read_container(&output) => {
                Answer::Compiled(container)
            }
            Err(ProcessError::TimedOut { .. }) => Answer::Failed(format!(
                "it took over {} seconds; --timeout raises the limit",
                dxc.timeout.as_secs_f64()
            )),
            Err(ProcessError::Flood { output, .. }) => {
                Answer::Failed(String::from_utf8_lossy(&output).into_owned())
            }
            Err(ProcessError::CannotStart(error)) => bail!("{}: cannot start it: {error}", name()),
            Err(ProcessError::System(message)) => bail!("{}: {message}", name()),
        })
    }

    /// A build's own command may name files to write, so only the flags that we know are passed on.
    fn arguments(&self) -> Vec<String> {
        let mut flags = Flags {
            target: Some(self.target),
            entry: self.entry.clone(),
            ..self.compilation.flags.clone()
        };
        // dxc must take the branches that we took, even with a profile of our choosing.
        if flags.target != self.compilation.flags.target {
            let as_read = target_macros(Family::Dxc.newest(), self.compilation.flags.target);
            flags.defines.splice(..0, as_read.map(|(name, value)| format!("{name}={value}")));
        }
        for folder in &mut flags.include_folders {
            *folder = relative(folder);
        }
        if !flags.is_library() {
            flags.exported.clear();
        }
        let mut arguments = dxc_arguments(&flags, false);
        arguments.push("-no-warnings".into());
        if flags.packs_row_major {
            arguments.push("-Zpr".into());
        }
        arguments.extend(flags.optimisation.iter().map(|switch| format!("-{switch}")));
        if let Some(table) = &flags.binding_table {
            arguments.push(format!("-import-binding-table{}", table.display()));
        }
        if let Some(name) = &flags.binding_table_macro {
            arguments.extend(["-binding-table-define".into(), name.clone()]);
        }
        arguments
    }

    /// What the container says of this entry point. `None` if that may not be all.
    pub fn usage_in(
        &self,
        container: &Container,
        entry: &BoundEntryPoint,
    ) -> Option<Arc<ResourceUsage>> {
        match container {
            Container::Shader(shader) => {
                binary_input::of_shader(shader.clone(), &entry.location).analysis.ok()
            }
            Container::Library(library) => {
                let name = entry.name.as_deref()?;
                let name = self.compilation.flags.exported_name(name).unwrap_or(name);
                let shader = library.shaders.iter().find(|shader| shader.name == name)?;
                binary_input::usage_in_library(shader, &entry.location).ok().map(Arc::new)
            }
        }
    }
}

/// dxc would take a path that starts with a slash or a dash for an option.
fn relative(path: &Path) -> PathBuf {
    Path::new(".").join(paths::from_here(path))
}

/// The `-T` to compile with. The given one may be missing, or be meant for another entry point.
fn profile(flags: &Flags, stage: Option<Stage>) -> Option<Profile> {
    let is_ray_tracing = stage.is_some_and(Stage::is_ray_tracing);
    Some(match flags.target {
        Some(Profile::Library(model)) => match stage {
            // The linker gives a library's other shaders the registers that they get alone.
            Some(stage) if !is_ray_tracing && flags.auto_binding_space.is_none() => {
                Profile::Shader(stage, numbered(model))
            }
            _ => Profile::Library(numbered(model)),
        },
        _ if is_ray_tracing => Profile::Library(DEFAULT_MODEL),
        Some(Profile::Shader(given, model)) => Profile::Shader(stage.unwrap_or(given), model),
        Some(Profile::RootSignature(_)) | None => Profile::Shader(stage?, DEFAULT_MODEL),
    })
}

/// `lib_6_x` is for the linker alone, and its container has no list of resources.
fn numbered(model: ShaderModel) -> ShaderModel {
    if model.minor == ShaderModel::ANY_MINOR { DEFAULT_MODEL } else { model }
}

fn read_container(path: &Path) -> Result<Container> {
    if !path.exists() {
        bail!("it succeeded, and wrote no container");
    }
    let bytes = files::read(path, limits::CONTAINER)?;
    match CompiledShader::from_container(&bytes)? {
        Some(shader) => Ok(Container::Shader(shader)),
        None => CompiledLibrary::from_container(&bytes)?
            .map(Container::Library)
            .context("its container has no list of resources"),
    }
}
