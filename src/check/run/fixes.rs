//! Writes a run's fixes to their files, or prints them as a patch.

use std::io::Write;

use anyhow::Result;

use super::Run;
use crate::check::fix;
use crate::check::inputs::tree::{ReadOptions, Tree};
use crate::hlsl::compare::edits::EditSet;
use crate::hlsl::invocation::Compilation;
use crate::support::progress::Progress;
use crate::support::text;

impl Run<'_> {
    pub(super) fn print_diff(
        &mut self,
        out: &mut dyn Write,
        edits: &EditSet,
        is_for_terminal: bool,
    ) -> Result<()> {
        let root = fix::Root::of(edits.files().map(|file| file.path()));
        for change in fix::changes(edits) {
            let patch = fix::patch(&change?, &root);
            if is_for_terminal {
                let patch =
                    String::from_utf8_lossy(&patch).replace("\r\n", "\n").replace('\t', "    ");
                out.write_all(text::lines(&patch).as_bytes())?;
            } else {
                out.write_all(&patch)?;
            }
        }
        out.flush()?;
        if let Some(folder) = root.way_up() {
            self.reporter.remark(&format!(
                "the patch changes files outside this folder, so apply it from `{folder}`"
            ));
        }
        Ok(())
    }

    /// Writes the fixes, and leaves `tree` as the files then read.
    pub(super) fn fix_files(
        &mut self,
        tree: &mut Tree,
        compilations: &mut [Compilation],
        read_options: &mut ReadOptions,
        progress: &dyn Progress,
    ) -> Result<()> {
        // DXC reads into a macro only once it is indented, so that may uncover more to fix.
        const MAX_ROUNDS: usize = 2;
        let compilers = self.reporter.compilers;
        let earlier_failures = self.failures.len();
        let mut plan = fix::plan(tree, compilers);
        for _ in 0..MAX_ROUNDS {
            if plan.edits.is_empty() || self.failures.len() > earlier_failures {
                break;
            }
            self.write_fixes(&plan.edits);
            read_options.externals = self.read_externals(&read_options.workspace)?;
            *tree = self.read_tree(compilations, read_options, progress);
            plan = fix::plan(tree, compilers);
        }
        self.reporter.declined = Some(plan.declined);
        self.reporter.safe_edits = Some(plan.edits);
        Ok(())
    }

    fn write_fixes(&mut self, edits: &EditSet) {
        for change in fix::changes(edits) {
            match change.and_then(|change| change.write().map(|()| change.file.name())) {
                Ok(name) => self.reporter.remark(&format!("fixed {name}")),
                Err(error) => self.failures.push(error),
            }
        }
    }
}
