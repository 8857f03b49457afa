//! Which functions are entry points, and which of their attributes each compiler uses.

use rustc_hash::FxHashMap;

use super::attributes::{is_root_signature, read_attribute, report_ignored};
use super::builder::Builder;
use super::reading::{EntryPoint, Occurrence, OwnerKind};
use crate::Family;
use crate::divergence::Cause;
use crate::hlsl::preprocess::{Place, Symbol};
use crate::hlsl::problem::Step;
use crate::hlsl::syntax::{Attribute, Declarations, Function, ScopeId, Specifiers};

/// All the declarations of one name in one scope, in order.
pub struct Overloads<'a> {
    pub declarations: Vec<&'a Function<'a>>,
}

impl<'a> Overloads<'a> {
    pub fn definition(&self) -> Option<&'a Function<'a>> {
        self.declarations.iter().copied().find(|function| function.body.is_some())
    }

    /// The string of a `[shader("...")]` on any of them, with its quotes.
    fn shader_attribute<'b>(&self, builder: &Builder<'b>) -> Option<&'b str> {
        let mut attributes = self.declarations.iter().flat_map(|function| &function.attributes);
        let shader = attributes.find(|it| builder.text(&it.name).eq_ignore_ascii_case("shader"))?;
        Some(builder.text(shader.arguments?.first()?))
    }
}

/// Reads every function's attributes. Returns the definition of each entry point that it adds.
pub fn read<'a>(
    builder: &mut Builder<'_>,
    tree: &'a Declarations<'a>,
) -> Step<Vec<&'a Function<'a>>> {
    let mut definitions = Vec::new();
    for overloads in functions_that_matter(builder, tree) {
        let is_entry = is_entry_point(builder, &overloads);
        let signature = read_attributes(builder, tree, &overloads, is_entry)?;
        if let Some(definition) = overloads.definition().filter(|_| is_entry) {
            let name = definition.name.name;
            let (name, location) = (builder.text(&name).into(), builder.unit.map.locate(name.site));
            builder.view.entry_points.push(EntryPoint { name, location, signature });
            definitions.push(definition);
        }
    }
    Ok(definitions)
}

/// Those with attributes, and the one that the flags name. Most functions are neither.
fn functions_that_matter<'a>(
    builder: &Builder<'_>,
    tree: &'a Declarations<'a>,
) -> Vec<Overloads<'a>> {
    let key = |function: &Function<'_>| {
        (
            function.scope,
            function.name.qualifiers.last().map(|it| it.symbol),
            function.name.name.symbol,
        )
    };
    let entry = builder.unit.map.symbols().get(builder.flags.entry_name());
    let mut indices: FxHashMap<(ScopeId, Option<Symbol>, Symbol), usize> = FxHashMap::default();
    for function in &tree.functions {
        if !function.attributes.is_empty() || Some(function.name.name.symbol) == entry {
            let next = indices.len();
            indices.entry(key(function)).or_insert(next);
        }
    }
    let mut groups: Vec<_> =
        indices.iter().map(|_| Overloads { declarations: Vec::new() }).collect();
    for function in &tree.functions {
        if let Some(&index) = indices.get(&key(function)) {
            groups[index].declarations.push(function);
        }
    }
    groups
}

fn is_entry_point(builder: &Builder<'_>, overloads: &Overloads<'_>) -> bool {
    let (flags, first) = (builder.flags, overloads.declarations[0]);
    let is_global = first.scope == ScopeId::GLOBAL && first.name.qualifiers.is_empty();
    let is_named = is_global && builder.text(&first.name.name) == flags.entry_name();
    if flags.is_library() {
        let is_visible = is_global && !first.specifiers.contains(Specifiers::STATIC);
        is_visible && overloads.shader_attribute(builder).is_some()
    } else if flags.names_entry_point() {
        is_named
    } else {
        // Without flags that say otherwise, any function with the attribute may be compiled.
        let mut attributes = overloads.declarations.iter().flat_map(|it| &it.attributes);
        is_named || attributes.any(|attribute| is_root_signature(builder, attribute))
    }
}

/// Returns the signature that the function is compiled with.
fn read_attributes(
    builder: &mut Builder<'_>,
    tree: &Declarations<'_>,
    overloads: &Overloads<'_>,
    is_entry: bool,
) -> Step<Option<usize>> {
    let is_defined = overloads.definition().is_some();
    let is_compiled = is_entry && !builder.flags.targets_spirv;
    // A prototype's definition may be in a shader that is not being checked.
    let is_checked_anyway = !builder.flags.is_library() && !builder.flags.names_entry_point();
    let in_effect = declaration_in_effect(builder, overloads);
    let mut used = None;
    for (index, function) in overloads.declarations.iter().enumerate() {
        report_ignored(builder, &function.attributes);
        let attributes: Vec<&Attribute<'_>> =
            function.attributes.iter().filter(|it| is_root_signature(builder, it)).collect();
        for (position, attribute) in attributes.iter().enumerate() {
            let from_last = attributes.len() - 1 - position;
            let kind = OwnerKind::Attribute { declaration: index, from_last };
            let (name, place) = (builder.text(&function.name.name), attribute.name.site);
            let mut occurrence = builder.occurrence(name, kind, place);
            read_attribute(builder, tree, function, attribute, &mut occurrence)?;

            let applies = if is_defined {
                in_effect == Some(index) || function.body.is_some()
            } else {
                is_checked_anyway
            };
            occurrence.reading.is_used = is_compiled && applies && from_last == 0;
            match builder.family {
                Family::Dxc if !occurrence.reading.is_used => occurrence.reading.text = None,
                Family::Dxc => refuse_ray_tracing(builder, overloads, place, &mut occurrence),
                Family::Clang if position > 0 => refuse_second(builder, place, &mut occurrence),
                Family::Clang => {}
            }
            let reasons = [
                (Cause::RepeatedAttribute, from_last > 0),
                (Cause::Spirv, builder.flags.targets_spirv),
                (Cause::AttributeOffEntry, !is_entry),
                (Cause::PrototypeAttribute, function.body.is_none()),
            ];
            let reason = reasons.into_iter().find(|(_, holds)| *holds);
            occurrence.quirks.extend(reason.map(|(cause, _)| builder.quirk(cause, place)));
            let is_used = occurrence.reading.is_used;
            used = used.or(Some(builder.add(occurrence)).filter(|_| is_used));
        }
    }
    Ok(used)
}

/// The declaration whose attribute the definition gets. In DXC alone it can be a prototype's.
fn declaration_in_effect(builder: &Builder<'_>, overloads: &Overloads<'_>) -> Option<usize> {
    let declarations = &overloads.declarations;
    let definition = declarations.iter().position(|function| function.body.is_some())?;
    let has_attribute = |function: &&Function<'_>| {
        function.attributes.iter().any(|attribute| is_root_signature(builder, attribute))
    };
    let last = declarations[..=definition].iter().rposition(has_attribute)?;
    (last == definition || builder.family == Family::Dxc).then_some(last)
}

fn refuse_ray_tracing(
    builder: &Builder<'_>,
    overloads: &Overloads<'_>,
    place: Place,
    occurrence: &mut Occurrence,
) {
    const STAGES: [&str; 6] =
        ["raygeneration", "intersection", "anyhit", "closesthit", "miss", "callable"];
    let stage = overloads.shader_attribute(builder).unwrap_or_default().trim_matches('"');
    if STAGES.contains(&stage) {
        let message = "root signature attribute not supported for raytracing entry functions";
        let error = builder.error(message, place, Some(Cause::RayTracingAttribute));
        occurrence.reading.errors.push(error);
    }
}

/// clang compares the texts, and only if the earlier attribute gave it a signature.
fn refuse_second(builder: &Builder<'_>, place: Place, occurrence: &mut Occurrence) {
    let earlier = builder.view.signatures.last().and_then(|earlier| earlier.reading.request());
    let Some((earlier, own)) = earlier.zip(occurrence.reading.request()) else { return };
    if earlier != own && crate::clang::parse(&earlier.source, earlier.version).is_ok() {
        let message = "attribute 'RootSignature' cannot appear more than once on a declaration";
        let error = builder.error(message, place, Some(Cause::RepeatedAttribute));
        occurrence.reading.errors.push(error);
    }
}
