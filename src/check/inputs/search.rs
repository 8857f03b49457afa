//! Finds the shaders that the inputs come to, each with its flags.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Error, Result, anyhow};
use walkdir::{DirEntry, WalkDir};

use super::{Inputs, compiles};
use crate::builds::Build;
use crate::hlsl::invocation::{Compilation, Flags, SHADER_EXTENSIONS};
use crate::hlsl::preprocess::Workspace;
use crate::hlsl::problem::ShaderProblem;
use crate::hlsl::source::SourceFile;
use crate::support::text::counted;
use crate::support::{files, paths};

#[derive(Default)]
pub struct FoundShaders {
    pub compilations: Vec<Compilation>,
    pub workspace: Workspace,
    /// What was passed over, for people.
    pub remarks: Vec<String>,
    pub problems: Vec<ShaderProblem>,
    /// What cannot be found or read. The other shaders are still checked.
    pub failures: Vec<Error>,
}

impl Inputs {
    pub(in crate::check) fn find_shaders(&self) -> FoundShaders {
        let shared = self.flags.clone();
        let without_build =
            Flags { guesses_includes: shared.include_folders.is_empty(), ..shared.clone() };
        let mut found = FoundShaders::default();
        self.add_paths(&mut found, &without_build);
        compiles::expand(&self.compiles, &mut found.compilations, |it| self.is_excluded(&it.path));
        self.add_builds(&mut found, shared);
        self.add_unsaved(&mut found, without_build);
        let excluded = found.compilations.extract_if(.., |it| self.is_excluded(&it.path)).count();
        if excluded > 0 {
            found.remarks.push(format!("excluded {}", counted(excluded, "shader")));
        }
        found
    }

    fn add_paths(&self, found: &mut FoundShaders, flags: &Flags) {
        let paired = self.pairings.iter().flat_map(|it| &it.shaders).filter(|it| it.is_checked());
        let mut paired: HashSet<_> =
            paired.filter(|it| !self.is_shader(&it.path)).map(|it| &it.canonical_path).collect();
        paired.extend(self.compiles.iter().flat_map(|it| &it.shaders));
        let is_paired = |path: &Path| {
            !paired.is_empty()
                && path.canonicalize().is_ok_and(|canonical| paired.contains(&canonical))
        };
        // An editor that checks one shader must find the headers that a whole run does.
        let around = self
            .project_folder
            .iter()
            .filter(|it| flags.guesses_includes && !self.paths.contains(it));
        for file in around.flat_map(|it| self.search(it)).flatten() {
            if !self.is_excluded(file.path()) {
                found.workspace.headers.add(&paths::from_here(file.path()));
            }
        }
        for file in self.paths.iter().flat_map(|path| self.search(path)) {
            let file = match file {
                Ok(file) => file,
                Err(error) => {
                    found.failures.push(error);
                    continue;
                }
            };
            let is_named = file.depth() == 0;
            if flags.guesses_includes && !is_named && !self.is_excluded(file.path()) {
                found.workspace.headers.add(&paths::from_here(file.path()));
            }
            if is_named || self.is_shader(file.path()) || is_paired(file.path()) {
                found
                    .compilations
                    .push(Compilation { path: file.into_path(), flags: flags.clone() });
            }
        }
    }

    fn add_builds(&self, found: &mut FoundShaders, shared: Flags) {
        let mut build = Build::new(shared, self.unsaved.as_ref().map(|(path, _)| path.clone()));
        build.read(&self.commands, &self.configurations);
        if !self.dxc_arguments.is_empty() {
            build.add_arguments(&self.dxc_arguments);
        }
        found.remarks.extend(build.counts());
        for problem in build.problems() {
            match problem {
                Ok(problem) => found.problems.push(problem),
                Err(error) => found.failures.push(error),
            }
        }
        found.compilations.extend(build.compilations);
        found.failures.extend(build.failures);
    }

    fn add_unsaved(&self, found: &mut FoundShaders, flags: Flags) {
        let Some((path, text)) = &self.unsaved else { return };
        found.workspace.unsaved.push(SourceFile::in_memory(path, text.clone()));
        // A header is read through the shaders that include it.
        let is_header = !found.compilations.is_empty() && !self.is_shader(path);
        if !is_header && !found.compilations.iter().any(|it| paths::is_same_place(&it.path, path)) {
            found.compilations.push(Compilation { path: path.clone(), flags });
        }
    }

    fn is_shader(&self, path: &Path) -> bool {
        let added = self.extensions.iter().map(|it| it.trim_start_matches(['*', '.']));
        files::has_extension(path, &added.chain(SHADER_EXTENSIONS).collect::<Vec<_>>())
    }

    pub(in crate::check) fn is_excluded(&self, path: &Path) -> bool {
        self.excluded.iter().any(|pattern| pattern.covers(path))
    }

    /// The file itself, or each file under the folder.
    fn search(&self, root: &Path) -> impl Iterator<Item = Result<DirEntry>> {
        let file = move |found: walkdir::Result<DirEntry>| match found {
            Ok(found) => {
                let is_named = found.depth() == 0 && !found.file_type().is_dir();
                (found.file_type().is_file() || is_named).then_some(Ok(found))
            }
            // A link back to a folder that is being searched leads to nothing new.
            Err(error) if error.loop_ancestor().is_some() => None,
            Err(error) => {
                let path = error.path().unwrap_or(root);
                let is_dangling = error.depth() > 0 && path.is_symlink() && !path.exists();
                let is_unsaved =
                    self.unsaved.iter().any(|(unsaved, _)| paths::is_same_place(unsaved, path));
                let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
                ((!is_dangling || self.is_shader(path)) && !is_unsaved && !self.is_excluded(path))
                    .then(|| Err(anyhow!("{}: {cause}", files::shown(path))))
            }
        };
        let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
        walk.filter_entry(|entry| entry.depth() == 0 || entry.file_name() != ".git")
            .filter_map(file)
    }
}
