//! From the arguments of one run of a compiler to the shader and the flags.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::budget::{Budget, ENTRY_SIZE, size_of_words};
use super::origin::Origin;
use super::unknown::{self, UNKNOWN_FOLDER, WAY_OUT};
use super::words::{ShellSyntax, split_words};
use crate::hlsl::invocation::options::{self, Argument};
use crate::hlsl::invocation::{Compilation, Flags, SHADER_EXTENSIONS};
use crate::support::paths::{self, FileFinder};
use crate::support::{files, limits};

/// The arguments of one run of a compiler.
pub struct Command {
    pub origin: Origin,
    pub arguments: Vec<String>,
    /// Where it may run. The first from which its shader is found is taken.
    pub folders: Vec<PathBuf>,
}

impl Command {
    /// Puts the words of each `@file` in its place.
    pub fn expand_response_files(
        &mut self,
        finder: &mut FileFinder,
        budget: &Budget,
    ) -> Result<()> {
        let mut pending = std::mem::take(&mut self.arguments);
        let mut size = 0;
        pending.reverse();
        while let Some(word) = pending.pop() {
            let Some(name) = word.strip_prefix('@').filter(|name| !unknown::is_in(name)) else {
                self.arguments.push(word);
                continue;
            };
            let (_, path) = self.find(name, |path| finder.find(path))?;
            let text = files::read_text(&path, limits::COMMAND_LINE)?;
            // The name counts too, so that many empty files also reach the limit.
            size += text.len() + word.len();
            limits::COMMAND_LINE.check(size).with_context(|| files::shown(&path))?;
            budget.charge(ENTRY_SIZE + size_of_words(&text))?;
            let lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
            let words = lines.flat_map(|line| split_words(line, ShellSyntax::Mixed));
            pending.extend(words.rev());
        }
        Ok(())
    }

    /// Drops the arguments that hold an unknown. Returns the spellings of those unknowns that could
    /// affect a signature: `$A` for `-D $A`, but nothing for `-Fo $A`.
    pub fn remove_unknowns(&mut self) -> Result<Vec<String>> {
        if !self.arguments.iter().any(|word| unknown::is_in(word)) {
            return Ok(Vec::new());
        }
        let matters = |option| Flags::depends_on(option) || is_other_job(option);
        let mut kept = Vec::new();
        let mut unknowns = Vec::new();
        for argument in options::parse(&self.arguments)? {
            let words = match argument {
                Argument::Valued { name, .. } if !matters(name) => continue,
                Argument::Valued { name, value } => vec![format!("-{name}"), value.into()],
                // `-O$LEVEL` is harmless, since no switch that matters has a joined value.
                Argument::Switch(name) if is_partly_known(name) => continue,
                Argument::Switch(name) => vec![format!("-{name}")],
                Argument::Input(path) => vec![path.into()],
            };
            let count = unknowns.len();
            unknowns.extend(words.iter().flat_map(|word| unknown::all_in(word)));
            if unknowns.len() == count {
                kept.extend(words);
            }
        }
        self.arguments = kept;
        Ok(unknowns)
    }

    /// Whether it prints a version, reads a container, compiles an effect, or the like.
    pub fn compiles_nothing(&self) -> bool {
        let is_effect = |profile: &str| profile.starts_with("fx_") || profile.starts_with("tx_");
        !self.names_signature_file()
            && has_argument(&self.arguments, |argument| match argument {
                Argument::Valued { name: "T", value } => is_effect(value),
                Argument::Valued { name, .. } | Argument::Switch(name) => is_other_job(name),
                Argument::Input(_) => false,
            })
    }

    pub fn names_signature_file(&self) -> bool {
        has_argument(&self.arguments, |argument| {
            matches!(
                argument,
                Argument::Valued { name: "setrootsignature" | "verifyrootsignature", .. }
            )
        })
    }

    pub fn has_input(&self) -> bool {
        has_argument(&self.arguments, |argument| matches!(argument, Argument::Input(_)))
    }

    pub fn has_shader_source(&self) -> bool {
        has_argument(&self.arguments, |it| matches!(it, Argument::Input(path) if is_shader(&path)))
    }

    /// `shared` comes before the command's own flags. `locate` finds the file at a path, if any.
    pub fn resolve(
        &self,
        shared: &Flags,
        mut locate: impl FnMut(&Path) -> Option<PathBuf>,
    ) -> Result<Compilation> {
        let mut flags = shared.clone();
        let mut inputs = flags.add(&self.arguments)?;
        // In `-unknown value a.hlsl`, `value` looks like an input too.
        if inputs.iter().any(is_shader) {
            inputs.retain(is_shader);
        }
        // Of several inputs, dxc compiles the last.
        let mut attempts = inputs.iter().rev().map(|input| self.find(input, &mut locate));
        let Some(last) = attempts.next() else { bail!("the command names no shader") };
        let (folder, path) = last.or_else(|error| attempts.find_map(Result::ok).ok_or(error))?;
        complete(&mut flags, shared, folder, locate);
        Ok(Compilation { path, flags })
    }

    /// The folder from which the file was found, and its path.
    fn find(
        &self,
        name: &str,
        mut locate: impl FnMut(&Path) -> Option<PathBuf>,
    ) -> Result<(&Path, PathBuf)> {
        let name = PathBuf::from(name.replace('\\', "/"));
        for folder in &self.folders {
            let path = folder.join(&name);
            if let Some(what) = unknown::all_in(&path.to_string_lossy()).next() {
                ensure!(
                    what != UNKNOWN_FOLDER,
                    "cannot tell which folder this compile runs in; {WAY_OUT}"
                );
                bail!(
                    "cannot expand `{what}`, which gives the folder that this compile runs in; {WAY_OUT}"
                );
            }
            if let Some(found) = locate(&path) {
                return Ok((folder, paths::from_here(&found)));
            }
        }
        bail!("there is no file {}", files::relative(&name))
    }
}

/// The flags of a command that runs in `folder`, and whose shader is named elsewhere.
pub fn flags_of(arguments: Vec<String>, folder: &Path, shared: &Flags) -> Result<Flags> {
    let mut command =
        Command { origin: Origin::CommandLine, arguments, folders: vec![folder.into()] };
    let mut finder = FileFinder::default();
    command.expand_response_files(&mut finder, &Budget::default())?;
    ensure!(!command.compiles_nothing(), "these flags do not compile a shader");
    let mut flags = shared.clone();
    if let Some(word) = flags.add(&command.arguments)?.first() {
        bail!("`{word}` is not a flag; give only dxc's flags here, with no program or shader");
    }
    complete(&mut flags, shared, folder, |path| finder.find(path));
    Ok(flags)
}

/// Takes the command's own paths from the folder that it runs in, and notes whether it is whole.
fn complete(
    flags: &mut Flags,
    shared: &Flags,
    folder: &Path,
    mut locate: impl FnMut(&Path) -> Option<PathBuf>,
) {
    for include in &mut flags.include_folders[shared.include_folders.len()..] {
        *include = paths::from_here(&folder.join(&*include));
    }
    for (own, shared) in [
        (&mut flags.binding_table, &shared.binding_table),
        (&mut flags.signature_file, &shared.signature_file),
        (&mut flags.verified_signature_file, &shared.verified_signature_file),
    ] {
        if let Some(file) = own.as_mut().filter(|it| Some(&**it) != shared.as_ref()) {
            let path = folder.join(&*file);
            *file = paths::from_here(&locate(&path).unwrap_or(path));
        }
    }
    // A line that only names a shader is not a command that dxc could run.
    flags.is_whole_command = flags.target.is_some();
}

/// Whether the words parse as dxc's arguments, and one of those passes the test.
pub fn has_argument(words: &[String], test: impl Fn(Argument<'_>) -> bool) -> bool {
    options::parse(words).is_ok_and(|arguments| arguments.into_iter().any(test))
}

fn is_shader(input: &&str) -> bool {
    files::has_extension(Path::new(input), &SHADER_EXTENSIONS)
}

/// Whether the option makes the compiler do something other than compile source.
fn is_other_job(option: &str) -> bool {
    let prints = ["-version", "version", "help", "-help", "?"];
    let takes_binary = ["dumpbin", "link", "recompile", "extractrootsignature"];
    let preprocesses = ["P", "M"];
    prints.contains(&option) || takes_binary.contains(&option) || preprocesses.contains(&option)
}

/// Whether it is like `-O$LEVEL`, and not like `-$FLAG`, which could be any option.
fn is_partly_known(switch: &str) -> bool {
    unknown::is_in(switch) && switch.starts_with(|it: char| it.is_ascii_alphabetic())
}
