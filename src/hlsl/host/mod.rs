//! What one compiler does around each signature in a shader: whether it reads it, which text it
//! reads, and which entry points get it.

mod attributes;
mod builder;
mod entry_points;
mod functions;
mod literal;
mod marks;
mod reading;
mod resource_usage;
mod signature_macro;
mod subobjects;
mod text;

use std::path::Path;

use anyhow::Result;
pub use marks::{Literal, Mark, Written};
pub use reading::{
    EntryPoint, ParsedShader, SignatureDeclaration, SignatureOwner, SignatureOwnerKind,
    SignatureReading,
};
pub use text::Text;

use self::builder::Builder;
use super::invocation::{Flags, Profile};
use super::preprocess::{self, Dialect, Sources};
use super::problem::{OrAborted, ShaderProblem, ShaderProblemKind};
use super::syntax::{self, Declarations};
use crate::Family;

/// Fails if the shader cannot be read to its end.
pub fn read(
    sources: &mut Sources,
    path: &Path,
    dialect: Dialect,
    flags: &Flags,
) -> Result<ParsedShader> {
    let unit = preprocess::preprocess(sources, path, dialect, flags)?;
    let mut builder = Builder::new(&unit, flags, dialect.compiler);
    read_signatures(&mut builder).map_err(|aborted| *aborted)?;
    let mut parsed = builder.parsed;
    parsed.problems.splice(..0, unit.problems);
    Ok(ParsedShader { trace: unit.trace, ..parsed })
}

fn read_signatures(builder: &mut Builder<'_>) -> OrAborted<()> {
    let unit = builder.unit;
    let flags = builder.flags;
    // Types matter only to the comparison of resources, which only DXC makes.
    let tree = match builder.family {
        Family::Dxc => syntax::parse(&unit.tokens, unit),
        Family::Clang => syntax::parse_without_members(&unit.tokens, unit),
    };
    if let Some(Profile::RootSignature(version)) = flags.target {
        let is_subobject = subobjects::declares(builder, &tree, flags.entry_name());
        signature_macro::read_standalone(builder, version, is_subobject)?;
    } else {
        read_in_shader(builder, &tree)?;
    }
    report_stray_strings(builder, &tree);
    Ok(())
}

fn read_in_shader(builder: &mut Builder<'_>, tree: &Declarations<'_>) -> OrAborted<()> {
    let flags = builder.flags;
    let definitions = functions::read(builder, tree)?;
    attributes::read_misplaced(builder, tree);
    subobjects::read(builder, tree)?;
    if definitions.is_empty() && flags.names_entry_point() && !flags.is_library() {
        entry_points::report_missing(builder, tree);
    }
    if let Some(name) = &flags.signature_macro {
        let position = definitions.first().map_or(usize::MAX, |function| function.position);
        signature_macro::read_override(builder, name, position)?;
    }
    resource_usage::add_to_entry_points(builder, tree, definitions);
    Ok(())
}

fn report_stray_strings(builder: &mut Builder<'_>, tree: &Declarations<'_>) {
    // A file of nothing but strings is there to be included, in an attribute or in C++.
    if builder.parsed.signatures.is_empty() && builder.parsed.entry_points.is_empty() {
        return;
    }
    let is_fatal = !builder.flags.is_standalone();
    for token in &tree.stray_strings {
        // The whole string is marked, since a baseline tells one from another by the marked text.
        let map = &builder.unit.map;
        let location = map.locate_range(token.site..map.end_of(token));
        let kind = ShaderProblemKind::StrayString { is_fatal };
        builder.parsed.problems.push(ShaderProblem { kind, location });
    }
}
