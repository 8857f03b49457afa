//! Reads a build, and finds each shader that it compiles and with which flags.
//!
//! ```text
//! script, log            ─▶ script   ─┐
//! compile_commands.json  ─▶ database ─┼─▶ Command ─▶ Compilation
//! .vcxproj, .sln         ─▶ msbuild  ─┘
//! ```

mod command;
mod database;
mod msbuild;
mod programs;
mod script;
mod unknown;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail};
use indexmap::{IndexMap, IndexSet};

use self::command::Command;
use super::{Compilation, Flags};
use crate::support::paths::FileFinder;
use crate::support::text::counted;
use crate::support::{files, limits};

/// Visual Studio's files, which are known by their extension alone.
pub const PROJECT_EXTENSIONS: [&str; 3] = ["vcxproj", "sln", "slnx"];

/// What has been read of a build.
#[derive(Default)]
pub struct Build {
    /// A command that is repeated, as for several configurations, is here once.
    pub compilations: IndexSet<Compilation>,
    /// What could not be read. It hides no other compile.
    pub failures: Vec<Error>,
    /// How many commands compile a shader, and how many do not.
    compiles: usize,
    other_commands: usize,
    /// Each warning about a project, with the first place that gave it.
    warnings: IndexMap<String, String>,
    /// The flags that come before each command's own.
    shared: Flags,
    seen_failures: HashSet<String>,
    finder: FileFinder,
}

/// What to do with a compile that depends on something that cannot be expanded.
#[derive(Clone, Copy, PartialEq)]
enum IfUnknown {
    Fail,
    /// Check it without that argument. Nearly every project uses a property of Visual Studio's.
    Warn,
}

impl Build {
    pub fn new(shared: Flags) -> Self {
        Self { shared, ..Self::default() }
    }

    /// Reads a file of any kind. `configurations` chooses among a project's, and is empty for all.
    pub fn read(&mut self, path: &Path, configurations: &[String]) {
        if let Err(error) = self.try_read(path, configurations) {
            self.fail(error);
        }
    }

    fn try_read(&mut self, path: &Path, configurations: &[String]) -> Result<()> {
        if msbuild::is_solution(path) {
            return msbuild::read_solution(self, path, configurations);
        }
        let text = files::read_text(path, limits::COMMANDS_FILE)?;
        let before = (self.compiles, self.failures.len());
        if files::has_extension(path, &["vcxproj"]) || msbuild::is_project(&text) {
            // Many projects of a solution have no shaders.
            return msbuild::read_project(self, path, None, configurations);
        } else if files::has_extension(path, &["json"]) || database::is_database(&text) {
            database::read(self, path, &text)?;
        } else {
            script::read_file(self, path, &text)?;
        }
        if before == (self.compiles, self.failures.len()) {
            bail!(
                "{}: no command compiles a shader with dxc, clang-dxc or fxc",
                files::shown(path)
            );
        }
        Ok(())
    }

    /// Adds the arguments of one run of dxc in the working folder.
    pub fn add_arguments(&mut self, arguments: &[String]) {
        let names_program = arguments.first().is_some_and(|word| programs::is_compiler(word));
        let (place, folders) = ("the arguments after `--`".to_owned(), vec![PathBuf::new()]);
        let arguments = arguments[usize::from(names_program)..].into();
        let command = Command { place: place.clone(), arguments, folders };
        if command.compiles_nothing() {
            return self.fail(anyhow!("{place} do not compile a shader"));
        }
        self.add(command, IfUnknown::Fail);
    }

    fn add(&mut self, command: Command, if_unknown: IfUnknown) {
        let place = command.place.clone();
        if let Err(error) = self.try_add(command, if_unknown).context(place) {
            self.compiles += 1;
            self.fail(error);
        }
    }

    fn try_add(&mut self, mut command: Command, if_unknown: IfUnknown) -> Result<()> {
        command.expand_response_files(&mut self.finder)?;
        if command.compiles_nothing() {
            self.other_commands += 1;
            return Ok(());
        }
        let unknowns = command.remove_unknowns()?;
        if let (Some(what), IfUnknown::Fail) = (unknowns.first(), if_unknown) {
            bail!("cannot expand `{what}`, which this compile depends on");
        }
        let is_complete = unknowns.is_empty();
        unknowns.into_iter().for_each(|what| self.warn_of_unknown(&what, &command.place));
        if !is_complete && !command.has_input() {
            self.other_commands += 1;
            return Ok(());
        }
        let compilation = command.resolve(&self.shared, &mut self.finder)?;
        limits::COMPILATIONS.check(self.compilations.len() + 1)?;
        self.compilations.insert(compilation);
        self.compiles += 1;
        Ok(())
    }

    fn fail(&mut self, error: Error) {
        if self.seen_failures.insert(format!("{error:#}")) {
            self.failures.push(error);
        }
    }

    fn warn(&mut self, warning: String, place: &str) {
        self.warnings.entry(warning).or_insert_with(|| place.into());
    }

    fn warn_of_unknown(&mut self, spelling: &str, place: &str) {
        self.warn(
            format!("only MSBuild knows `{spelling}`, so shaders are checked without it"),
            place,
        );
    }

    /// Lines for people: what was left out, and how many commands were taken.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        let warning = |(text, place)| format!("warning: {place}: {text}");
        let counts = (self.other_commands > 0).then(|| {
            let compiles = counted(self.compiles, "compile command");
            format!("took {compiles}, and passed over {}", counted(self.other_commands, "other"))
        });
        self.warnings.iter().map(warning).chain(counts)
    }
}
