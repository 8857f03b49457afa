//! Finds and reads a run's shaders, and collects what could not be read.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::Run;
use crate::check::findings::signature;
use crate::check::inputs::external_signature::ExternalReader;
use crate::check::inputs::pairing::Externals;
use crate::check::inputs::search::FoundShaders;
use crate::check::inputs::tree::{ReadOptions, ShaderSet, Tree};
use crate::check::inputs::{Inputs, guessed_folders};
use crate::hlsl::invocation::Compilation;
use crate::hlsl::preprocess::Workspace;
use crate::hlsl::source::SourceFile;
use crate::support::progress::Progress;

impl Run<'_> {
    pub(super) fn find_shaders(&mut self) -> Result<(Vec<Compilation>, ReadOptions)> {
        let FoundShaders { compilations, workspace, remarks, problems, failures } =
            self.options.inputs.find_shaders();
        for remark in &remarks {
            self.reporter.remark(remark);
        }
        let compilers = self.reporter.compilers;
        let no_shaders = ShaderSet::new();
        for problem in &problems {
            self.reporter.problem(signature::of_problem(
                problem,
                compilers,
                compilers,
                &no_shaders,
            ));
        }
        self.failures.extend(failures);
        let workspace = Arc::new(workspace);
        let externals = self.read_externals(&workspace)?;
        for place in externals.shadowed() {
            self.reporter.remark(&format!(
                "note: {place}: this signature is never compared, since its shaders all get an earlier item"
            ));
        }
        Ok((
            compilations,
            ReadOptions { workspace, externals, lists_entry_points: self.options.lists },
        ))
    }

    pub(super) fn read_externals(&self, workspace: &Arc<Workspace>) -> Result<Externals> {
        let Inputs { flags, signature, pairings, compiles, commands, dxc_arguments, .. } =
            &self.options.inputs;
        let reader = ExternalReader { flags, compilers: self.reporter.compilers, workspace };
        let has_builds = !(compiles.is_empty() && commands.is_empty() && dxc_arguments.is_empty());
        Externals::read(&reader, signature.as_deref(), pairings, has_builds)
    }

    pub(super) fn read_tree(
        &self,
        compilations: &mut [Compilation],
        options: &ReadOptions,
        progress: &dyn Progress,
    ) -> Tree {
        let compilers = self.reporter.compilers;
        let flags = &self.options.inputs.flags;
        let reader = ExternalReader { flags, compilers, workspace: &options.workspace };
        guessed_folders::read_tree(compilations, |all| {
            options.externals.read_ahead(all, &reader);
            Tree::read(all, compilers, options, progress)
        })
    }

    /// Takes the tree's failures, and adds those for the inputs that turned out to be of no use.
    pub(super) fn take_failures(
        &mut self,
        tree: &mut Tree,
        compilations: &[Compilation],
        options: &ReadOptions,
    ) {
        let inputs = &self.options.inputs;
        let is_read = |file: &&Arc<SourceFile>| {
            tree.files.contains(*file)
                || tree.signatures.keys().any(|signature| signature.start.file == **file)
        };
        let is_missed =
            |file: &&Arc<SourceFile>| !is_read(file) && !inputs.is_excluded(file.path());
        if tree.failures.is_empty()
            && let Some(file) = options.workspace.unsaved.iter().find(is_missed)
        {
            let hint = "if it is a shader, pass --extension";
            self.failures
                .push(anyhow!("{}: no shader that was checked includes it; {hint}", file.name()));
        }
        // A pattern in `entries` that matches nothing is a mistake only if every entry point was
        // read.
        let is_whole_project = inputs.flags.entry.is_none()
            && inputs.dxc_arguments.is_empty()
            && inputs.unsaved.is_none();
        if is_whole_project
            && !inputs.pairings.is_empty()
            && tree.failures.is_empty()
            && tree.partly_read.is_empty()
        {
            let read: HashSet<_> =
                compilations.iter().filter_map(|it| it.path.canonicalize().ok()).collect();
            self.failures.extend(
                options.externals.unmatched(|it| read.contains(it) || inputs.is_excluded(it)),
            );
        }
        if options.externals.for_all.is_some()
            && !tree.entry_points.is_empty()
            && tree.signatures[0].uses.is_empty()
        {
            self.reporter.remark("note: no entry point gets the signature of --signature");
        }
        self.failures.extend(options.externals.failures());
        self.failures.append(&mut tree.failures);
    }
}
