//! What this project's own program, tests, tasks, benchmarks and fuzz targets call.
//!
//! It is no part of the public API, and may change in any release.

use std::io::Write;
use std::path::Path;

use anyhow::Result;

use crate::Compiler;
use crate::check::catalogue;
#[cfg(feature = "cli")]
pub use crate::cli::main;
use crate::harness::corpus::Corpus;
use crate::hlsl::{flags::Flags, preprocessor, shader::Shader, sources::Sources};
use crate::support::files;

/// Writes the page of divergences under `root`, or with `check_only` says whether it is current.
pub fn write_docs(out: &mut dyn Write, root: &Path, check_only: bool) -> Result<bool> {
    let (path, page) = (root.join("docs/divergences.md"), catalogue::page(&Corpus::open(root)?)?);
    let is_current =
        std::fs::read_to_string(&path).is_ok_and(|old| old.replace("\r\n", "\n") == page);
    let state = match (is_current, check_only) {
        (true, _) => "is current",
        (false, true) => "is stale: run `cargo xtask docs`",
        (false, false) => files::write(&path, page).map(|()| "was written")?,
    };
    writeln!(out, "{} {state}", files::shown(&path))?;
    Ok(is_current || !check_only)
}

/// The tokens of a shader after preprocessing as for clang, or its first error.
pub fn preprocess(path: &Path) -> Result<Vec<String>> {
    let (mut sources, flags) = (Sources::default(), Flags::default());
    let file = sources.load(path)?;
    let unit = preprocessor::preprocess(&mut sources, file, Compiler::Clang22, &flags);
    if let Some(problem) = unit.problems.first() {
        anyhow::bail!("{}", problem.message);
    }
    Ok(unit.spellings(&sources).map(String::from).collect())
}

/// Takes arbitrary text through the preprocessor, the scanner and the check of each signature.
pub fn fuzz_shader(text: &str, arguments: &str) -> usize {
    let shader = Shader::new(text.into(), arguments.into());
    shader.map_or(0, |shader| crate::check::shaders::causes(&shader, Compiler::Dxc1_9).len())
}
