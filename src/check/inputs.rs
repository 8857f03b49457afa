//! What to check: shaders and folders, files of command lines, and signatures in no shader.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow};
use walkdir::{DirEntry, WalkDir};

use super::binary;
use crate::Request;
use crate::hlsl::invocation::{self, Compilation, Flags, SHADER_EXTENSIONS};
use crate::support::{files, limits};

/// The inputs of one run.
#[derive(Default)]
pub struct Inputs {
    /// Shaders, compiled or not, and folders to search for shaders.
    pub paths: Vec<PathBuf>,
    /// Files of dxc command lines.
    pub commands: Vec<PathBuf>,
    /// The flags that all the shaders share.
    pub flags: Flags,
    /// The file whose signature stands in for the shaders' own.
    pub signature: Option<PathBuf>,
    /// Signatures that are in no shader, each with a name to show.
    pub texts: Vec<(String, Request)>,
    /// Files with a JSON request on each line. `-` is standard input.
    pub requests: Vec<PathBuf>,
}

impl Inputs {
    /// The flags that choose a permutation of the shaders, spelt the same way in every run.
    pub(super) fn permutation(&self) -> String {
        let flags = &self.flags;
        let mut words: Vec<_> = flags.defines.iter().map(|it| format!("-D {it}")).collect();
        words.extend(self.commands.iter().map(|it| format!("--commands {}", files::relative(it))));
        words.sort();
        words
            .extend(self.signature.iter().map(|it| format!("--signature {}", files::relative(it))));
        words.extend(flags.target.map(|it| format!("-T {it}")));
        words.extend(flags.entry.iter().map(|it| format!("-E {it}")));
        words.extend(flags.signature_macro.iter().map(|it| format!("-rootsig-define {it}")));
        words.extend(flags.forced_version.map(|it| format!("--version {it}")));
        words.extend(flags.language_version.iter().map(|it| format!("-HV {it}")));
        let switches = [
            ("-enable-16bit-types", flags.has_16_bit_types),
            ("-flegacy-macro-expansion", flags.has_legacy_macro_expansion),
            ("-Gec", flags.is_backward_compatible),
            ("-spirv", flags.targets_spirv),
        ];
        words.extend(switches.iter().filter(|(_, is_set)| *is_set).map(|(it, _)| it.to_string()));
        words.join(" ")
    }

    /// What cannot be found goes to `failures`, and hides no other shader.
    pub(super) fn compilations(&self, failures: &mut Vec<Error>) -> Result<Vec<Compilation>> {
        let flags =
            Flags { has_external_signature: self.signature.is_some(), ..self.flags.clone() };
        let compilation = |path| Compilation { path, flags: flags.clone() };
        let sources = self.paths.iter().filter(|path| !binary::is_binary(path));
        let shaders = sources.flat_map(|path| find_shaders(path));
        let mut found: Vec<_> = shaders.map(|path| path.map(compilation)).collect();
        for path in &self.commands {
            found.extend(invocation::read_commands(path, &flags)?);
        }
        Ok(found
            .into_iter()
            .filter_map(|it| it.map_err(|error| failures.push(error)).ok())
            .collect())
    }
}

/// The file itself, or each shader under the folder.
fn find_shaders(root: &Path) -> impl Iterator<Item = Result<PathBuf>> {
    let has_extension = |path: &Path| files::has_extension(path, &SHADER_EXTENSIONS);
    let shader = move |found: walkdir::Result<DirEntry>| match found {
        Ok(found) => {
            let is_shader = found.file_type().is_file() && has_extension(found.path());
            let is_named = found.depth() == 0 && !found.file_type().is_dir();
            (is_shader || is_named).then(|| Ok(found.into_path()))
        }
        // A link back to a folder that is being searched leads to nothing new.
        Err(error) if error.loop_ancestor().is_some() => None,
        Err(error) => {
            let path = error.path().unwrap_or(root);
            let is_dangling = error.depth() > 0 && path.is_symlink() && !path.exists();
            let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
            (!is_dangling || has_extension(path))
                .then(|| Err(anyhow!("{}: {cause}", files::shown(path))))
        }
    };
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    walk.filter_entry(|entry| entry.depth() == 0 || entry.file_name() != ".git").filter_map(shader)
}

/// The text of a file, or of standard input for `-`.
pub(super) fn read_requests(path: &Path) -> Result<String> {
    if path == "-" {
        files::read_standard_input(limits::REQUESTS_FILE)
    } else {
        files::read_text(path, limits::REQUESTS_FILE)
    }
}
