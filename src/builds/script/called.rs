//! A script that another one calls. It is not followed, but it shares the caller's variables.

use std::path::Path;

use anyhow::Result;
use regex::regex;

use super::{Name, Script, ShellSyntax, programs};
use crate::builds::budget::COMMAND_SIZE;
use crate::support::{files, limits};

impl Script<'_> {
    /// Forgets the variables that `file` may set. `keyword` is `source`, `.` or `call`.
    pub(super) fn note_call(
        &mut self,
        keyword: &str,
        file: &str,
        syntax: ShellSyntax,
    ) -> Result<()> {
        let call = regex!(r"(?im)^\s*@?(?:source|\.|call)\s+[^:\s]");
        if programs::is_toolchain_script(file) || syntax == ShellSyntax::Mixed {
            return Ok(());
        }
        let is_script = keyword != "call" || files::has_extension(Path::new(file), &["bat", "cmd"]);
        let path = self.find_script(file, syntax);
        if !is_script && path.is_none() {
            return Ok(());
        }
        let text = path.and_then(|path| files::read_text(&path, limits::COMMANDS_FILE).ok());
        self.variables.budget.charge_words(text.as_deref().unwrap_or_default())?;
        // One that calls yet another may set anything.
        let Some(text) = text.filter(|text| !call.is_match(text)) else {
            return self.variables.forget_all();
        };
        for line in text.lines().map(str::trim_start) {
            // `cd` moves the caller too, but `pushd` is nearly always undone by `popd`.
            let is_lasting = |name: &Name| *name != Name::Folder || !line.starts_with(['p', 'P']);
            for name in syntax.assigned_names(line).filter(is_lasting) {
                self.variables.budget.charge(COMMAND_SIZE)?;
                if let Some((_, value)) = line.split_once('=') {
                    self.variables.note_compiler(&name, value);
                }
                self.variables.set(name, None);
            }
        }
        Ok(())
    }
}
