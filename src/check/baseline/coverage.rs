//! What a run looked at, and so can say is no longer there.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::check::inputs::Inputs;
use crate::check::inputs::tree::Tree;
use crate::hlsl::source::SourceFile;
use crate::support::{files, paths};

#[derive(Default)]
pub struct Coverage {
    /// The shaders that were read, and the names of bare texts.
    pub inputs: BTreeSet<String>,
    partly_read: BTreeSet<String>,
    /// Every file that was read.
    files: BTreeSet<String>,
    /// The folders that were searched for shaders.
    folders: Vec<PathBuf>,
    /// The run had a file of command lines, which is taken to be the whole build.
    pub(super) has_commands: bool,
}

impl Coverage {
    pub fn new(inputs: &Inputs, tree: &Tree) -> Self {
        let name = |file: &Arc<SourceFile>| files::relative(file.path());
        let folders = inputs.paths.iter().filter(|path| path.is_dir());
        Self {
            inputs: tree.shaders.iter().map(name).collect(),
            partly_read: tree.partly_read.iter().map(name).collect(),
            files: tree.files.iter().map(name).collect(),
            folders: folders.map(|it| files::relative(&paths::normalized(it)).into()).collect(),
            has_commands: !inputs.commands.is_empty(),
        }
    }

    pub fn add_binary(&mut self, path: &Path) {
        self.inputs.insert(files::relative(path));
        self.files.insert(files::relative(path));
    }

    fn has_searched(&self, file: &str) -> bool {
        self.folders.iter().any(|folder| {
            Path::new(file).starts_with(folder)
                && Path::new(file).is_absolute() == folder.is_absolute()
        })
    }

    /// Whether the run would have seen a finding in `file`, had `shader` still had it. A missing
    /// include may have defined any macro, so a shader that lacks one shows nothing.
    pub(super) fn has_read(&self, shader: &str, file: &str) -> bool {
        self.inputs.contains(shader)
            && !self.partly_read.contains(shader)
            && (self.files.contains(file) || !Path::new(file).exists())
    }

    /// Whether the run had all the users of `file`, as far as that can be told without a list.
    pub(super) fn has_listed_all_users(&self, file: &str) -> bool {
        self.inputs.contains(file) || (self.has_searched(file) && self.files.contains(file))
    }

    /// As [`Self::has_listed_all_users`], and none of them lacked an include.
    pub(super) fn has_read_all_users(&self, file: &str) -> bool {
        if self.inputs.contains(file) {
            !self.partly_read.contains(file)
        } else {
            self.has_listed_all_users(file) && self.partly_read.is_empty()
        }
    }

    /// A path is relative to the folder of the run that wrote it, which may have been above this
    /// one, below it or beside it. In doubt, the shader is still there.
    pub(super) fn is_deleted(&self, shader: &str, baseline: &Path) -> bool {
        if self.inputs.contains(shader) || !self.has_searched(shader) {
            return false;
        }
        let (Ok(here), Ok(baseline)) = (std::env::current_dir(), std::path::absolute(baseline))
        else {
            return false;
        };
        let baseline = paths::normalized(&baseline);
        baseline.starts_with(here)
            && !baseline.ancestors().any(|folder| folder.join(shader).exists())
            && !self.inputs.iter().any(|input| Path::new(input).ends_with(shader))
    }
}
