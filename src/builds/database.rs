//! `compile_commands.json`, as CMake, Meson and `ninja -t compdb` write it.

use std::path::Path;

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::collector::Build;
use super::origin::Origin;
use super::script::Script;
use super::words::ShellSyntax;
use crate::support::{files, limits};

#[derive(Deserialize)]
struct CompileCommand {
    #[serde(default)]
    directory: String,
    command: Option<String>,
    arguments: Option<Vec<String>>,
}

/// Whether the text starts with `[{`. A `[` is not enough, since a log from ninja starts with
/// `[1/9]`.
pub fn is_database(text: &str) -> bool {
    text.trim_start().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{'))
}

pub fn read(build: &mut Build, path: &Path, text: &str) -> Result<()> {
    let entries: Vec<&RawValue> = serde_json::from_str(text)
        .with_context(|| format!("{}: not a list of compile commands", files::shown(path)))?;
    let mut line = 1;
    let mut counted_to = 0;
    for entry in entries {
        let offset = entry.get().as_ptr().addr() - text.as_ptr().addr();
        line += text[counted_to..offset].matches('\n').count();
        counted_to = offset;
        let origin = Origin::Line(path.into(), line);
        let result = read_entry(build, path, &origin, entry);
        build.check_limits().with_context(|| origin.clone())?;
        if let Err(error) = result {
            build.fail(error.context(origin));
        }
    }
    Ok(())
}

fn read_entry(build: &mut Build, path: &Path, origin: &Origin, entry: &RawValue) -> Result<()> {
    limits::COMMAND.check(entry.get().len())?;
    // Through a value, so that an error has no position within the entry.
    let entry: serde_json::Value = serde_json::from_str(entry.get())?;
    let CompileCommand { directory, command, arguments } = serde_json::from_value(entry)?;
    let folder = path.parent().unwrap_or(path).join(directory.replace('\\', "/"));
    let mut script = Script::new(build, path, Some(origin.clone()), vec![folder]);
    match (arguments, command) {
        (Some(arguments), _) => script.run_arguments(arguments),
        (None, Some(command)) => script.run(&command, ShellSyntax::Mixed),
        (None, None) => bail!("the entry has neither `command` nor `arguments`"),
    }
}
