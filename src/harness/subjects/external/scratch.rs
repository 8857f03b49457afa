//! The folder in which a real compiler runs, and the command that repeats a run.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::harness::subjects::{SubjectFault, SubjectFaultKind};
use crate::hlsl::reproducer::{CONTAINER, Reproducer, printf};
use crate::hlsl::shader::{Headers, Shader};
use crate::signature::container;
use crate::support::command_line::quote;
use crate::support::{files, interrupt, limits};

/// A temporary folder for one source file and the compiler's output. It is deleted on drop.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub const SOURCE: &str = Shader::NAME;

    pub fn with_source(source: &str, headers: &Headers) -> Result<Self, SubjectFault> {
        interrupt::watch();
        let make = || {
            let folder = tempfile::Builder::new().prefix("rootsig-").tempdir()?;
            write_files(folder.path(), source, headers).map(|()| Self(folder))
        };
        make().map_err(|error| {
            SubjectFault::system(format!("cannot write a temporary file: {error}"))
        })
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// The file that the compiler wrote. It may be unsigned, as it is without DXC's validator.
    pub fn container(&self) -> Result<Vec<u8>, SubjectFault> {
        let file = files::read(&self.path().join(CONTAINER), limits::CONTAINER)
            .map_err(|error| SubjectFault::no_container(&error))?;
        if container::is_container(&file) && container::has_wrong_digest(&file) {
            return Err(SubjectFault::new(SubjectFaultKind::WrongDigest, b""));
        }
        Ok(file)
    }

    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.path())
            .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.path())));
        command
    }
}

/// Makes a program's path absolute, so that it works from a scratch folder. A bare name is left to
/// `PATH`.
pub fn resolve_program(program: &Path) -> io::Result<PathBuf> {
    if program.components().count() > 1 { std::path::absolute(program) } else { Ok(program.into()) }
}

fn write_files(folder: &Path, source: &str, headers: &Headers) -> io::Result<()> {
    let headers = headers.iter().map(|(name, text)| (name.as_str(), text.as_str()));
    for (name, text) in headers.chain([(Scratch::SOURCE, source)]) {
        let path = folder.join(name);
        std::fs::create_dir_all(path.parent().unwrap_or(&path))?;
        std::fs::write(path, text)?;
    }
    Ok(())
}

/// A shell command that runs a real compiler on an input. The command contains the shader, except
/// on Windows, where no one quoting suits both cmd and PowerShell. There it is kept in a temporary
/// folder.
pub fn reproduce(program: &Path, mut reproducer: Reproducer) -> Option<String> {
    let program = program.to_string_lossy();
    if !cfg!(windows) {
        return Some(reproducer.shell_command(&program));
    }
    let folder = keep(&reproducer.shader, &reproducer.files)?;
    for argument in &mut reproducer.arguments {
        if let Some(include) = argument.strip_prefix("-I") {
            *argument = format!("-I{}", folder.join(include).display());
        }
    }
    Some(reproducer.command(&program, &folder.join(Scratch::SOURCE).to_string_lossy()))
}

/// As [`reproduce`], for a command that reads standard input.
pub fn reproduce_with_input(command: &str, input: &str) -> Option<String> {
    if !cfg!(windows) {
        return Some(format!("{} | {command}", printf(input)));
    }
    let file = keep(input, &Headers::new())?.join(Scratch::SOURCE);
    Some(format!("type {} | {command}", quote(&file.to_string_lossy())))
}

/// Writes the files to a temporary folder that outlives the run. The folder is named after its
/// contents, so that repeated runs do not pile up copies.
fn keep(source: &str, headers: &Headers) -> Option<PathBuf> {
    let mut hasher = DefaultHasher::new();
    (source, headers).hash(&mut hasher);
    let folder =
        std::env::temp_dir().join("rootsig-failures").join(format!("{:x}", hasher.finish()));
    write_files(&folder, source, headers).ok().map(|()| folder)
}
