//! From a shader's files to what each compiler reads as its signatures.
//!
//! ```text
//! invocation ─▶ preprocess ─▶ syntax ─▶ resources ─▶ host ─▶ compare
//!    flags        tokens   declarations  registers   one view   all compilers
//! ```
//!
//! Each step imports only those before it. What is exported here is for this project's own
//! program, tasks and fuzz targets, and may change in any release.

#[cfg(feature = "cli")]
pub(crate) mod bare_clang;
pub(crate) mod carets;
pub(crate) mod compare;
pub(crate) mod host;
pub(crate) mod input;
pub(crate) mod invocation;
pub(crate) mod lines;
pub(crate) mod located;
pub(crate) mod preprocess;
pub(crate) mod problem;
pub(crate) mod reproducer;
pub(crate) mod resources;
pub(crate) mod shader;
pub(crate) mod source;
mod syntax;
#[cfg(test)]
mod tests;
pub(crate) mod upstream_report;
#[cfg(feature = "cli")]
pub(crate) mod vector_types;
pub(crate) mod wrapper;

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, bail};

pub use self::invocation::{Flags, Profile, parse_version};
use self::preprocess::{Dialect, Sources, Symbol};
use crate::Compiler;
use crate::bindings::Resource;

/// The tokens of a shader as clang 22 preprocesses it, or its first problem.
pub fn preprocess_as_clang(path: &Path) -> Result<Vec<String>> {
    let mut sources = Sources::on_disk(Default::default());
    let flags = Flags::default();
    let unit = preprocess::preprocess(&mut sources, path, Dialect::of(Compiler::Clang22), &flags)?;
    if let Some(problem) = unit.problems.first() {
        bail!("{}", problem.kind);
    }
    Ok(unit.tokens.iter().map(|token| unit.map.text(token).into()).collect())
}

/// How many root signature attributes the parser finds in a shader, on functions or not.
pub fn count_attributes(text: &str) -> Result<usize> {
    let mut sources = Sources::in_memory([(shader::Shader::NAME.into(), text.into())].into());
    let dialect = Dialect::of(Compiler::Dxc1_9);
    let flags = Flags::default();
    let unit =
        preprocess::preprocess(&mut sources, shader::Shader::NAME.as_ref(), dialect, &flags)?;
    let tree = syntax::parse(&unit.tokens, &unit);
    let on_functions = tree.functions.iter().flat_map(|function| &function.attributes);
    let on_functions = on_functions.filter(|it| it.name.symbol == Symbol::ROOT_SIGNATURE);
    let all = on_functions.chain(tree.misplaced_attributes.iter().map(|it| &it.attribute));
    // Each declarator of a list has the same attribute.
    Ok(all.map(|attribute| attribute.name.place).collect::<HashSet<_>>().len())
}

/// Takes any text through every step, and returns how many causes of divergence it has.
pub fn count_divergences(text: &str, arguments: &str) -> Result<usize> {
    let shader = shader::Shader::new(text.into(), Default::default(), arguments.into())?;
    Ok(shader.causes(Compiler::Dxc1_9).len())
}

/// The resources that DXC 1.9 may give a shader's entry point, or `None` if it cannot be checked.
pub fn used_resources(text: &str, arguments: &str) -> Result<Option<Vec<Resource>>> {
    let shader = shader::Shader::new(text.into(), Default::default(), arguments.into())?;
    let flags = Flags { has_external_signature: true, ..shader.flags.clone() };
    let parsed = shader::Shader { flags, ..shader }.parse(Compiler::Dxc1_9)?;
    let usage = parsed.entry_points.into_iter().find_map(|it| it.usage?.ok());
    let usage = usage.filter(|it| it.unknown_member.is_none());
    Ok(usage.map(|it| it.resources.iter().map(|it| it.registers).collect()))
}
