//! What to check: shaders and folders, builds, and signatures in no shader.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Error, Result, anyhow};
use walkdir::{DirEntry, WalkDir};

use super::binary;
use crate::Request;
use crate::hlsl::invocation::{Build, Compilation, Flags, HeaderIndex, SHADER_EXTENSIONS};
use crate::hlsl::preprocess::Workspace;
use crate::hlsl::source::SourceFile;
use crate::support::text::counted;
use crate::support::wildcards::Exclusion;
use crate::support::{files, limits, paths};

/// The inputs of one run.
#[derive(Default)]
pub struct Inputs {
    /// Shaders, compiled or not, and folders to search for shaders.
    pub paths: Vec<PathBuf>,
    /// What else a shader in such a folder may end in.
    pub extensions: Vec<String>,
    /// The shaders to leave out.
    pub excluded: Vec<Exclusion>,
    /// Scripts, logs, compilation databases and projects.
    pub commands: Vec<PathBuf>,
    /// Which of a project's configurations to take. With none, it is all.
    pub configurations: Vec<String>,
    /// One dxc command line, unless it is empty.
    pub dxc_arguments: Vec<String>,
    /// A path, and the text that an editor has for it.
    pub unsaved: Option<(PathBuf, String)>,
    /// The flags that all the shaders share.
    pub flags: Flags,
    /// The file whose signature stands in for the shaders' own.
    pub signature: Option<PathBuf>,
    /// Signatures that are in no shader, each with a name to show.
    pub texts: Vec<(String, Request)>,
    /// Files with a JSON request on each line. `-` is standard input.
    pub requests: Vec<PathBuf>,
}

/// The shaders that the inputs come to.
pub(super) struct Shaders {
    pub compilations: Vec<Compilation>,
    pub workspace: Arc<Workspace>,
    /// What was passed over, for people.
    pub remarks: Vec<String>,
    /// What cannot be found. It hides no other shader.
    pub failures: Vec<Error>,
}

impl Inputs {
    /// The flags that choose a permutation of the shaders, spelt the same way in every run.
    pub(super) fn permutation(&self) -> String {
        let mut words: Vec<_> = self.flags.defines.iter().map(|it| format!("-D {it}")).collect();
        words.extend(self.commands.iter().map(|it| format!("--commands {}", files::relative(it))));
        words.extend(self.configurations.iter().map(|it| format!("--configuration {it}")));
        words.sort();
        words
            .extend(self.signature.iter().map(|it| format!("--signature {}", files::relative(it))));
        words.extend(self.flags.permutation());
        words.extend(
            (!self.dxc_arguments.is_empty())
                .then(|| format!("-- {}", self.dxc_arguments.join(" "))),
        );
        words.join(" ")
    }

    pub(super) fn shaders(&self) -> Shaders {
        let shared =
            Flags { has_external_signature: self.signature.is_some(), ..self.flags.clone() };
        let unsaved =
            self.unsaved.as_ref().map(|(path, text)| SourceFile::in_memory(path, text.clone()));
        let mut workspace = Workspace { unsaved, headers: HeaderIndex::default() };
        let (mut compilations, mut failures) = (Vec::new(), Vec::new());

        let loose = Flags { guesses_includes: shared.include_folders.is_empty(), ..shared.clone() };
        let sources = self.paths.iter().filter(|path| !binary::is_binary(path));
        for found in sources.flat_map(|path| self.search(path)) {
            match found {
                Ok(file) => {
                    if file.depth() > 0 && !self.is_excluded(file.path()) {
                        workspace.headers.add(file.path());
                    }
                    if file.depth() == 0 || self.is_shader(file.path()) {
                        compilations
                            .push(Compilation { path: file.into_path(), flags: loose.clone() });
                    }
                }
                Err(error) => failures.push(error),
            }
        }

        let mut build = Build::new(shared);
        self.commands.iter().for_each(|path| build.read(path, &self.configurations));
        if !self.dxc_arguments.is_empty() {
            build.add_arguments(&self.dxc_arguments);
        }
        let mut remarks: Vec<_> = build.remarks().collect();
        compilations.extend(build.compilations);
        failures.extend(build.failures);

        // An unsaved header is read through the shaders that include it.
        if let Some((path, _)) = &self.unsaved
            && (compilations.is_empty() || self.is_shader(path))
            && !compilations.iter().any(|it| paths::is_same_place(&it.path, path))
        {
            compilations.push(Compilation { path: path.clone(), flags: loose });
        }
        let excluded = compilations.extract_if(.., |it| self.is_excluded(&it.path)).count();
        remarks.extend(
            (excluded > 0).then(|| format!("--exclude left out {}", counted(excluded, "shader"))),
        );
        Shaders { compilations, workspace: workspace.into(), remarks, failures }
    }

    fn is_shader(&self, path: &Path) -> bool {
        let added = self.extensions.iter().map(|it| it.trim_start_matches(['*', '.']));
        files::has_extension(path, &added.chain(SHADER_EXTENSIONS).collect::<Vec<_>>())
    }

    fn is_excluded(&self, path: &Path) -> bool {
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
                let is_unsaved = self.unsaved.iter().any(|(it, _)| paths::is_same_place(it, path));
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

/// The text of a file, or of standard input for `-`.
pub(super) fn read_requests(path: &Path) -> Result<String> {
    if path == "-" {
        files::read_standard_input(limits::REQUESTS_FILE)
    } else {
        files::read_text(path, limits::REQUESTS_FILE)
    }
}
