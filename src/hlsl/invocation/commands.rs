//! A file of dxc command lines.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::flags::{Compilation, Flags, SHADER_EXTENSIONS};
use crate::support::paths::FileFinder;
use crate::support::{command_line, files, limits};

/// Reads a file of dxc command lines. `shared` comes before each line's own flags.
pub fn read_commands(path: &Path, shared: &Flags) -> Result<Vec<Result<Compilation>>> {
    let text = files::read_text(path, limits::COMMANDS_FILE)?;
    let (mut compilations, mut command) = (Vec::new(), String::new());
    let (folder, mut finder) = (path.parent().unwrap_or(path), FileFinder::default());
    for (index, line) in text.lines().map(str::trim).chain([""]).enumerate() {
        let first_word = line.split_whitespace().next().unwrap_or_default();
        if line.starts_with('#') || line.starts_with("::") || first_word.eq_ignore_ascii_case("rem")
        {
            continue;
        }
        match line.strip_suffix(" \\").or(line.strip_suffix('^')) {
            Some(continued) => command.extend([continued, " "]),
            None => {
                let whole = std::mem::take(&mut command) + line;
                let mut parse = || parse_command(&whole, folder, shared.clone(), &mut finder);
                let at = || format!("{}:{}", files::shown(path), index + 1);
                compilations.extend((!whole.trim().is_empty()).then(|| parse().with_context(at)));
            }
        }
    }
    ensure!(!compilations.is_empty(), "{}: the file has no command lines", files::shown(path));
    Ok(compilations)
}

/// Paths are relative to `folder` if the shader is found there, and otherwise to the working folder.
fn parse_command(
    line: &str,
    folder: &Path,
    mut flags: Flags,
    finder: &mut FileFinder,
) -> Result<Compilation> {
    let mut words = command_line::split(line)?;
    // The line may start with dxc, fxc, dxc.exe or a variable such as %DXC%.
    let is_program = |word: &String| {
        let name = word.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
        name.contains("xc")
            && (name.ends_with(".exe") || !name.contains('.'))
            && !word.starts_with('-')
    };
    if words.first().is_some_and(is_program) {
        words.remove(0);
    }
    let shared_folders = flags.include_folders.len();
    let mut inputs: Vec<_> =
        flags.add(&words)?.into_iter().map(|it| PathBuf::from(it.replace('\\', "/"))).collect();
    // The value of a flag that we do not know is left over too.
    if inputs.iter().any(|it| files::has_extension(it, &SHADER_EXTENSIONS)) {
        inputs.retain(|it| files::has_extension(it, &SHADER_EXTENSIONS));
    }
    let Some(last) = inputs.last() else { bail!("the command names no shader") };
    let attempts = inputs
        .iter()
        .flat_map(|input| [folder, Path::new("")].map(|base| (base, base.join(input))));
    let mut found = attempts.filter_map(|(base, path)| Some((base, finder.find(&path)?)));
    let (base, path) =
        found.next().ok_or_else(|| anyhow!("there is no file {}", files::shown(last)))?;
    flags.include_folders[shared_folders..].iter_mut().for_each(|it| *it = base.join(&*it));
    // A line that only names a shader is not a command that dxc could run.
    flags.is_whole_command = flags.target.is_some();
    Ok(Compilation { path, flags })
}
