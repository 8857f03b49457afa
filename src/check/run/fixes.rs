//! Writes a run's fixes to their files, or prints them as a patch.

use std::io::Write;

use anyhow::Result;

use super::Run;
use crate::check::fix;
use crate::hlsl::compare::edits::EditSet;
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

    pub(super) fn write_fixes(&mut self, edits: &EditSet) {
        for change in fix::changes(edits) {
            match change.and_then(|change| change.write().map(|()| change.file.name())) {
                Ok(name) => self.reporter.remark(&format!("fixed {name}")),
                Err(error) => self.failures.push(error),
            }
        }
    }
}
