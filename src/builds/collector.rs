//! Collects the compiles, failures and warnings that the readers find.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, bail};
use indexmap::{IndexMap, IndexSet};

use super::budget::Budget;
use super::command::Command;
use super::contents::CompileGuess;
use super::origin::Origin;
use super::programs;
use super::unknown::{self, WAY_OUT};
use crate::hlsl::invocation::{Compilation, Flags};
use crate::hlsl::problem::{ShaderProblem, ShaderProblemKind, UnreadProjectPart};
use crate::support::limits;
use crate::support::paths::{self, FileFinder};
use crate::support::text::{counted, shortened};

/// What has been read of a build.
#[derive(Default)]
pub(crate) struct Build {
    /// A command that is repeated, as for several configurations, is here once.
    pub compilations: IndexSet<Compilation>,
    /// What could not be read. The other compiles are still checked.
    pub failures: Vec<Error>,
    /// How many commands compile a shader, and how many do not.
    pub(super) compiles: usize,
    pub(super) other_commands: usize,
    /// Each warning about a project, with the first place that gave it.
    warnings: IndexMap<UnreadProjectPart, Origin>,
    /// The commands that seem to compile a shader, and that we did not understand.
    unread: IndexSet<ShaderProblem>,
    /// The scripts that others run, each by its real path if it has one.
    scripts: HashMap<PathBuf, CompileGuess>,
    /// The warning for each such script that may compile a shader. It is dropped if the script is
    /// also given to `--commands`.
    pub(super) unread_scripts: IndexMap<PathBuf, ShaderProblem>,
    /// The flags that come before each command's own.
    shared: Flags,
    /// The commands that are being added may have other flags than we read.
    pub(super) is_in_doubt: bool,
    unsaved: Option<PathBuf>,
    seen_failures: HashSet<String>,
    pub(super) budget: Budget,
    pub(super) finder: FileFinder,
}

impl Build {
    /// `unsaved` is a shader that need not be on disk.
    pub fn new(shared: Flags, unsaved: Option<PathBuf>) -> Self {
        Self { shared, unsaved, ..Self::default() }
    }

    /// Adds the arguments of one run of dxc in the working folder.
    pub fn add_arguments(&mut self, arguments: &[String]) {
        let names_program = arguments.first().is_some_and(|word| programs::is_compiler(word));
        let arguments = arguments[usize::from(names_program)..].into();
        let command =
            Command { origin: Origin::CommandLine, arguments, folders: vec![PathBuf::new()] };
        if command.compiles_nothing() {
            return self.fail(anyhow!("{} do not compile a shader", command.origin));
        }
        self.add(command);
    }

    pub(super) fn add(&mut self, mut command: Command) {
        let origin = command.origin.clone();
        let expanded = command.expand_response_files(&mut self.finder, &self.budget);
        // A command such as `dxc a.cso -setrootsignature rs.bin` works on the build's own outputs,
        // which may not exist yet. So a failure to read it is only a warning.
        let is_optional = expanded.is_ok()
            && command.names_signature_file()
            && !command.has_shader_source()
            && !matches!(origin, Origin::CommandLine);
        let text = is_optional.then(|| command.arguments.join(" "));
        match (expanded.and_then(|()| self.try_add(command)), text) {
            (Ok(false), _) => {
                self.other_commands += 1;
                return;
            }
            (Ok(true), _) => {}
            (Err(_), Some(text)) => self.warn_of_command(&text, None, &origin),
            (Err(error), None) => self.fail(error.context(origin)),
        }
        self.compiles += 1;
    }

    /// Returns whether the command was taken as a compile.
    fn try_add(&mut self, mut command: Command) -> Result<bool> {
        if command.compiles_nothing() {
            return Ok(false);
        }
        let unknowns = command.remove_unknowns()?;
        // Nearly every project uses a property that Visual Studio sets, so that is only a warning.
        let is_in_project = matches!(command.origin, Origin::Element(..));
        let is_fatal = |what: &&String| !(is_in_project && unknown::is_msbuild_reference(what));
        if let Some(what) = unknowns.iter().find(is_fatal) {
            bail!("cannot expand `{what}`, which this compile depends on; {WAY_OUT}");
        }
        if let Some(what) = unknowns.last().filter(|_| !command.has_input()) {
            self.warn(UnreadProjectPart::UnknownShader(what.to_string()), &command.origin);
            return Ok(false);
        }
        for what in &unknowns {
            self.warn_of_unknown(what, &command.origin);
        }
        let mut compilation = command.resolve(&self.shared, |path| {
            let unsaved = self.unsaved.iter().find(|file| paths::is_same_place(file, path));
            self.finder.find(path).or(unsaved.cloned())
        })?;
        compilation.flags.is_partly_read = self.is_in_doubt || !unknowns.is_empty();
        limits::COMPILATIONS.check(self.compilations.len() + 1)?;
        self.compilations.insert(compilation);
        Ok(true)
    }

    pub(super) fn fail(&mut self, error: Error) {
        if self.seen_failures.insert(format!("{error:#}")) {
            self.failures.push(error);
        }
    }

    /// A reader gives up after too many failures and warnings, each of which stays in memory, or
    /// once its budget is spent.
    pub(super) fn check_limits(&self) -> Result<()> {
        self.budget.check()?;
        let count = self.failures.len() + self.unread.len() + self.unread_scripts.len();
        Ok(limits::BUILD_FAILURES.check(count)?)
    }

    pub(super) fn warn(&mut self, warning: UnreadProjectPart, origin: &Origin) {
        // Locating a warning reads its file again, so their number is limited.
        const MAX_WARNINGS: usize = 200;
        let is_full = self.warnings.len() >= MAX_WARNINGS;
        let warning = if is_full { UnreadProjectPart::More } else { warning };
        self.warnings.entry(warning).or_insert_with(|| origin.clone());
    }

    pub(super) fn warn_of_unknown(&mut self, spelling: &str, origin: &Origin) {
        self.warn(UnreadProjectPart::UnknownValue(spelling.into()), origin);
    }

    pub(super) fn warn_of_command(
        &mut self,
        text: &str,
        launcher: Option<String>,
        origin: &Origin,
    ) {
        let command = shortened(unknown::reveal(text).trim(), 300).to_string();
        let location = origin.stand_in(&command);
        self.unread.insert(ShaderProblem {
            kind: ShaderProblemKind::UnreadCommand { command, launcher },
            location,
        });
    }

    pub(super) fn guess_compiles(&mut self, script: &Path) -> CompileGuess {
        let real = script.canonicalize().unwrap_or_else(|_| script.into());
        *self.scripts.entry(real).or_insert_with(|| CompileGuess::of(script))
    }

    /// The warnings about the parts of the build that we could not read.
    pub fn problems(&self) -> impl Iterator<Item = Result<ShaderProblem>> {
        let of_projects = self.warnings.iter().map(|(part, origin)| {
            Ok(ShaderProblem {
                kind: ShaderProblemKind::PartlyReadProject(part.clone()),
                location: origin.location()?,
            })
        });
        of_projects.chain(self.unread.iter().chain(self.unread_scripts.values()).cloned().map(Ok))
    }

    /// A remark on how many commands were passed over, if any were.
    pub fn counts(&self) -> Option<String> {
        let taken = counted(self.compiles, "compile command");
        let others = counted(self.other_commands, "other");
        (self.other_commands > 0).then(|| format!("took {taken}, and passed over {others}"))
    }
}
