//! Reads a build, and finds each shader that it compiles and with which flags.
//!
//! ```text
//! script, log            ─▶ script   ─┐
//! compile_commands.json  ─▶ database ─┼─▶ Command ─▶ Compilation
//! .vcxproj, .sln         ─▶ msbuild  ─┘
//! ```
//!
//! This file picks the reader, which adds its commands to the `Build` in `collector`.

mod budget;
mod collector;
mod command;
mod contents;
mod database;
mod msbuild;
mod origin;
mod programs;
mod script;
mod unknown;
mod words;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use self::budget::Budget;
pub(crate) use self::collector::Build;
pub(crate) use self::command::flags_of;
use crate::support::{files, limits};

impl Build {
    /// Reads files of any kind. `configurations` chooses among a project's, and is empty for all.
    pub fn read(&mut self, paths: &[PathBuf], configurations: &[String]) {
        let mut projects = msbuild::Reader::new(configurations);
        for path in paths {
            if let Err(error) = self.try_read(path, &mut projects) {
                self.fail(error);
            }
        }
        for path in paths.iter().filter_map(|it| it.canonicalize().ok()) {
            self.unread_scripts.shift_remove(&path);
        }
        // A project that could not be read may be the one with the missing configuration.
        if let missing @ [_, ..] = projects.missing_configurations()
            && self.failures.is_empty()
        {
            self.fail(anyhow!("no project has the configuration `{}`", missing.join("` or `")));
        }
    }

    fn try_read(&mut self, path: &Path, projects: &mut msbuild::Reader<'_>) -> Result<()> {
        self.budget.reset();
        if msbuild::is_solution(path) {
            return projects.read_solution(self, path);
        }
        let text = files::read_text(path, limits::COMMANDS_FILE)?;
        let before = (self.compiles, self.failures.len());
        if files::has_extension(path, &["vcxproj"]) || msbuild::is_project(&text) {
            // Many projects of a solution have no shaders.
            return projects.read_project(self, path);
        } else if files::has_extension(path, &["json"]) || database::is_database(&text) {
            database::read(self, path, &text)?;
        } else {
            script::read_file(self, path, &text)?;
        }
        let found_any = before != (self.compiles, self.failures.len());
        let name = files::shown(path);
        ensure!(found_any, "{name}: no command compiles a shader with dxc, clang-dxc or fxc");
        Ok(())
    }
}

/// For benchmarks: how many different compiles a script, a log or a project has.
pub fn count_compiles(path: &Path) -> usize {
    let mut build = Build::default();
    build.read(&[path.into()], &[]);
    build.compilations.len()
}

/// For tests and fuzzing: the errors in such a file, with another cap on expansion if one is given.
pub fn errors_in(path: &Path, cap: Option<usize>) -> Vec<String> {
    let mut build = Build::default();
    build.budget = cap.map(Budget::of).unwrap_or_default();
    build.read(&[path.into()], &[]);
    build.failures.iter().map(|error| format!("{error:#}")).collect()
}
