//! Points at the conditional that gives each compiler its own text.

use std::collections::HashMap;

use super::written_signature::{Note, WrittenSignature};
use crate::divergence::Cause;
use crate::hlsl::preprocess::{Choice, SourceMap, Sources};
use crate::hlsl::source::Location;

/// Adds a note to each `per-compiler-text` divergence. The conditional is the one around the
/// signature, or else the only one at which the compilers differ.
pub fn point_at(
    signatures: &mut [WrittenSignature],
    choices: [&[Choice]; 2],
    sources: &mut Sources,
) {
    let divergences = signatures.iter_mut().flat_map(|signature| &mut signature.divergences);
    let mut differing = None;
    for divergence in divergences.filter(|it| it.cause == Cause::PerCompilerText) {
        let differing = differing.get_or_insert_with(|| differing_choices(choices, sources));
        let places =
            || divergence.notes.iter().map(|it| &it.location).chain([&divergence.location]);
        let is_around = |[start, end]: &&[Location; 2]| {
            let inside = start.range.start..end.range.start;
            places().any(|place| place.file == start.file && inside.contains(&place.range.start))
        };
        let only = differing.first().filter(|_| differing.len() == 1);
        let Some([start, _]) = differing.iter().find(is_around).or(only) else { continue };
        let message = "DXC and clang take different branches here".into();
        let note = Note { location: start.clone(), message };
        if !divergence.notes.contains(&note) {
            divergence.notes.push(note);
        }
    }
}

/// The `#if` and the `#endif` of each conditional that both reach, and decide differently.
fn differing_choices([dxc, clang]: [&[Choice]; 2], sources: &mut Sources) -> Vec<[Location; 2]> {
    // Only the first visit counts, since an include guard is always false on the second.
    let mut of_dxc: HashMap<_, _> =
        dxc.iter().rev().map(|choice| (choice.start, choice.taken)).collect();
    let differs =
        |choice: &&Choice| of_dxc.remove(&choice.start).is_some_and(|taken| taken != choice.taken);
    let map = SourceMap::new(sources);
    clang
        .iter()
        .filter(differs)
        .map(|choice| [map.locate(choice.start), map.locate(choice.end)])
        .collect()
}
