//! What one compiler does around each signature in a shader: whether it reads it, which text it
//! reads, and which entry points get it.

mod attributes;
mod builder;
mod functions;
mod literal;
mod reading;
mod signature_macro;
mod subobjects;
mod text;

use std::path::Path;

use anyhow::Result;
pub use reading::{Occurrence, Owner, OwnerKind, Reading, View};
pub use text::Text;

use self::builder::Builder;
use super::invocation::{Flags, Target};
use super::preprocess::{self, Dialect, Sources};
use super::problem::{ProblemKind, Step};
use super::syntax::{self, Declarations};
use crate::Family;

/// Fails if the shader cannot be read to its end.
pub fn read(sources: &mut Sources, path: &Path, dialect: Dialect, flags: &Flags) -> Result<View> {
    let unit = preprocess::preprocess(sources, path, dialect, flags)?;
    let mut builder = Builder::new(&unit, flags, dialect.family());
    read_signatures(&mut builder).map_err(|aborted| *aborted)?;
    let mut view = builder.view;
    view.problems.splice(..0, unit.problems);
    Ok(View { quirks: unit.quirks, files: unit.files, mentions: unit.mentions, ..view })
}

fn read_signatures(builder: &mut Builder<'_>) -> Step<()> {
    let (unit, flags) = (builder.unit, builder.flags);
    if let Some(Target::RootSignature(version)) = flags.target {
        return signature_macro::read_standalone(builder, flags.entry_name(), version);
    }
    let tree = syntax::parse(&unit.tokens, unit.map.symbols());
    let definitions = functions::read(builder, &tree)?;
    attributes::read_misplaced(builder, &tree);
    subobjects::read(builder, &tree)?;
    if definitions.is_empty() && flags.names_entry_point() && !flags.is_library() {
        report_missing_entry_point(builder, &tree);
    }
    match &flags.signature_macro {
        Some(name) => {
            let position = definitions.first().map_or(usize::MAX, |function| function.position);
            signature_macro::read_override(builder, name, position)
        }
        None => Ok(()),
    }
}

fn report_missing_entry_point(builder: &mut Builder<'_>, tree: &Declarations<'_>) {
    let (unit, name) = (builder.unit, builder.flags.entry_name());
    let is_subobject = |it: &Occurrence| it.reading.is_subobject && it.owner.name == name;
    if builder.view.signatures.iter().any(is_subobject) {
        let message = format!(
            "-E names `{name}`, which is a subobject and not a function; subobjects are compiled with -T lib_6_3"
        );
        return builder.report(ProblemKind::NotFound, message, unit.start);
    }
    // On a whole command line dxc fails here, unless the function is in text that we did not see.
    let has_seen_all = tree.skipped.is_empty() && unit.problems.is_empty();
    let (kind, message) = match builder.family {
        Family::Dxc if builder.flags.is_whole_command && has_seen_all => (
            ProblemKind::MissingEntryPoint,
            format!("missing entry point definition: no function is named `{name}`"),
        ),
        Family::Dxc | Family::Clang => (
            ProblemKind::NotFound,
            format!(
                "-E names `{name}`, which is not a function here; for a macro, pass -T rootsig_1_1"
            ),
        ),
    };
    builder.report(kind, message, unit.start);
}
