//! Which entry points have their resources compared with a signature.

use rustc_hash::FxHashSet;

use super::builder::Builder;
use super::reading::EntryPoint;
use crate::Family;
use crate::hlsl::resources::Analyser;
use crate::hlsl::syntax::{Declarations, Function, ScopeId};

/// `definitions` has one function for each of the view's entry points.
pub fn add_to_entry_points<'a>(
    builder: &mut Builder<'_>,
    tree: &'a Declarations<'a>,
    definitions: &[&'a Function<'a>],
) {
    let (unit, flags) = (builder.unit, builder.flags);
    let is_validated = builder.family == Family::Dxc && !flags.is_library() && !flags.targets_spirv;
    let entry_points = &mut builder.view.entry_points;
    let has_signature = |it: &EntryPoint| flags.has_external_signature || it.signature.is_some();
    if !is_validated || !(flags.has_external_signature || entry_points.iter().any(has_signature)) {
        return;
    }
    let mut analyser = Analyser::new(unit, tree, flags);
    for (entry_point, definition) in entry_points.iter_mut().zip(definitions) {
        if has_signature(entry_point) {
            entry_point.usage = analyser.analyse(definition);
        }
    }
    if flags.has_external_signature && !flags.names_entry_point() {
        // No signature marks the entry points, so they are known by their attributes and semantics.
        for function in uncalled(tree, definitions) {
            if analyser.looks_like_entry_point(function) {
                let name = &function.name.name;
                entry_points.push(EntryPoint {
                    name: unit.map.text(name).into(),
                    location: unit.map.locate(name.site),
                    signature: None,
                    usage: analyser.analyse(function),
                });
            }
        }
    }
}

/// The global functions that no function names, other than those in `known`.
fn uncalled<'a>(
    tree: &'a Declarations<'a>,
    known: &[&Function<'_>],
) -> impl Iterator<Item = &'a Function<'a>> + use<'a> {
    let code = tree.functions.iter().filter_map(|function| function.body).flatten();
    let named: FxHashSet<_> =
        code.chain(known.iter().map(|it| &it.name.name)).map(|token| token.symbol).collect();
    tree.functions.iter().filter(move |it| {
        it.scope == ScopeId::GLOBAL && it.body.is_some() && !named.contains(&it.name.name.symbol)
    })
}
