//! What to check: shaders and folders, builds, and signatures in no shader.

pub mod association;
pub mod binary_decoder;
pub mod binary_input;
pub mod compiles;
pub mod config;
pub mod external_signature;
pub mod guessed_folders;
pub mod pairing;
pub mod search;
pub mod shader;
pub mod signature_file;
mod signature_macros;
pub mod signature_source;
pub mod tree;

use std::path::PathBuf;

use crate::Request;
use crate::hlsl::invocation::Flags;
use crate::support::files;
use crate::support::wildcards::Exclusion;

/// The inputs of one run.
#[derive(Default)]
pub struct Inputs {
    /// Shaders, compiled or not, and folders to search for shaders.
    pub paths: Vec<PathBuf>,
    /// File extensions to search those folders for, besides `hlsl` and `fx`.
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
    /// The items of `signatures` in `rootsig.yaml`.
    pub pairings: Vec<config::Pairing>,
    /// The items of its `compiles`.
    pub compiles: Vec<compiles::CompileItem>,
    /// The folder of a `rootsig.yaml` that has items of either kind.
    pub project_folder: Option<PathBuf>,
    /// Signatures that are in no shader, each with a name to show.
    pub texts: Vec<(String, Request)>,
    /// Files with a JSON request on each line. `-` is standard input.
    pub requests: Vec<PathBuf>,
}

impl Inputs {
    /// The flags that choose a permutation of the shaders, spelt the same way in every run.
    pub(in crate::check) fn permutation(&self) -> String {
        let mut words: Vec<_> = self.flags.defines.iter().map(|it| format!("-D {it}")).collect();
        words.extend(self.commands.iter().map(|it| format!("--commands {}", files::relative(it))));
        words.extend(self.configurations.iter().map(|it| format!("--configuration {it}")));
        words.sort();
        if let Some(path) = &self.signature {
            words.push(format!("--signature {}", files::relative(path)));
        }
        words.extend(self.flags.permutation());
        if !self.dxc_arguments.is_empty() {
            words.push(format!("-- {}", self.dxc_arguments.join(" ")));
        }
        words.join(" ")
    }
}
