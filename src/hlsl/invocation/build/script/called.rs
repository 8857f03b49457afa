//! A script that another one calls. It is not followed, but it shares the caller's variables.

use std::path::Path;
use std::sync::LazyLock;

use anyhow::Result;
use regex::Regex;

use super::{Dialect, Script, programs};
use crate::support::text::pattern;
use crate::support::{files, limits};

/// Visual Studio's scripts, which set only its own variables.
const TOOLCHAIN_SCRIPTS: [&str; 2] = ["vcvars", "vsdevcmd"];

impl Script<'_> {
    /// Forgets the variables that `file` may set. `keyword` is `source`, `.` or `call`.
    pub(super) fn note_call(&mut self, keyword: &str, file: &str, dialect: Dialect) -> Result<()> {
        static CALL: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?im)^\s*@?(?:source|\.|call)\s+[^:\s]"));
        let is_script = keyword != "call" || files::has_extension(Path::new(file), &["bat", "cmd"]);
        let is_toolchain =
            TOOLCHAIN_SCRIPTS.iter().any(|it| programs::name_of(file).starts_with(it));
        if !is_script || is_toolchain || dialect == Dialect::Mixed {
            return Ok(());
        }
        let name = Path::new(&self.folder()).join(file.replace('\\', "/"));
        let path = self.start_folders.iter().find_map(|it| self.build.finder.find(&it.join(&name)));
        let text = path.and_then(|path| files::read_text(&path, limits::COMMANDS_FILE).ok());
        self.charge_budget(text.as_ref().map_or(0, String::len))?;
        match text.filter(|text| !CALL.is_match(text)) {
            Some(text) => {
                let names = text.lines().flat_map(|line| dialect.assigned_names(line));
                names.for_each(|name| self.set(&name, None));
                Ok(())
            }
            None => {
                let work = self.variables.forget_all(self.line);
                self.charge_budget(work)
            }
        }
    }
}
