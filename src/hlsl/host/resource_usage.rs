//! Which entry points there are to compare with a signature, and their resources.

use rustc_hash::FxHashSet;

use super::builder::Builder;
use super::reading::EntryPoint;
use crate::Family;
use crate::bindings::Stage;
use crate::hlsl::preprocess::SymbolSet;
use crate::hlsl::resources::{Analyser, Unchecked, UncheckedReason};
use crate::hlsl::syntax::{Declarations, Function, ScopeId};

/// Gives each entry point its resources. `definitions` has the function of each, in order.
pub fn add_to_entry_points<'a>(
    builder: &mut Builder<'_>,
    tree: &'a Declarations<'a>,
    mut definitions: Vec<&'a Function<'a>>,
) {
    let unit = builder.unit;
    let flags = builder.flags;
    let parsed = &mut builder.parsed;
    if builder.family == Family::Clang {
        return;
    }
    let mut analyser = Analyser::new(unit, tree, flags, builder.compiler);
    if !flags.names_entry_point() && !flags.is_library() {
        // No flag names the entry points, so the rest are known by their attributes and semantics.
        for function in uncalled(tree, &definitions)
            .filter(|function| analyser.looks_like_entry_point(function))
        {
            let name = &function.name.name;
            parsed.entry_points.push(EntryPoint::new(
                unit.map.text(name),
                unit.map.locate(name.site),
                None,
            ));
            definitions.push(function);
        }
    }
    let has_subobjects = parsed.signatures.iter().any(|it| it.reading.is_subobject);
    // The entry points that are compiled together, and whether any takes its registers from that.
    let mut library = Vec::new();
    let mut needs_library_analysis = false;
    for (entry_point, definition) in parsed.entry_points.iter_mut().zip(definitions) {
        // `Some(None)` for a `shader` attribute with a stage that is not known.
        let kind = analyser.shader_attribute(definition).map(|name| name.parse::<Stage>().ok());
        entry_point.library_stage = kind.flatten().filter(|stage| stage.is_ray_tracing());
        let is_ray = entry_point.library_stage.is_some();
        let has_signature = flags.has_external_signature
            || entry_point.signature.is_some()
            || (is_ray && has_subobjects);
        let unchecked = |why, reason| Some(Err(Unchecked::new(why, reason, &entry_point.location)));
        entry_point.usage = if flags.targets_spirv {
            unchecked(UncheckedReason::NotModelled, "it is compiled for SPIR-V")
        } else if kind == Some(None) {
            unchecked(UncheckedReason::NotModelled, "its kind of shader is not modelled")
        } else if flags.is_library() && !is_ray && entry_point.signature.is_none() {
            unchecked(
                UncheckedReason::NotModelled,
                "in a library, it needs a `RootSignature` attribute to be compared",
            )
        } else if !has_signature {
            unchecked(UncheckedReason::NoSignature, "it has no root signature")
        } else if is_ray || (flags.is_library() && flags.auto_binding_space.is_some()) {
            // Its registers depend on the rest of the library, which is analysed below.
            None
        } else {
            // What a library leaves unassigned, the linker assigns as if the shader stood alone.
            analyser.analyse(&[definition], false).pop()
        };
        needs_library_analysis |= entry_point.usage.is_none();
        if is_ray || flags.is_library() {
            library.push((entry_point, definition));
        }
    }
    if needs_library_analysis {
        let (entry_points, definitions): (Vec<_>, Vec<_>) = library.into_iter().unzip();
        let usages = analyser.analyse(&definitions, true);
        for (entry_point, usage) in entry_points.into_iter().zip(usages) {
            entry_point.usage.get_or_insert(usage);
        }
    }
}

/// The global functions that no function names, other than those in `known`.
fn uncalled<'a>(
    tree: &'a Declarations<'a>,
    known: &[&Function<'_>],
) -> impl Iterator<Item = &'a Function<'a>> + use<'a> {
    let mut named = SymbolSet::default();
    for body in tree.functions.iter().filter_map(|function| function.body) {
        for token in body {
            named.insert(token.symbol);
        }
    }
    for function in known {
        named.insert(function.name.name.symbol);
    }
    // A function with an attribute is an entry point even if a variable has its name, or another
    // function calls it.
    let known: FxHashSet<_> = known.iter().map(|function| function.position).collect();
    tree.functions.iter().filter(move |function| {
        let is_free = !named.contains(function.name.name.symbol)
            || (!function.attributes.is_empty() && !known.contains(&function.position));
        function.scope == ScopeId::GLOBAL
            && !function.name.is_qualified()
            && function.body.is_some()
            && is_free
    })
}
