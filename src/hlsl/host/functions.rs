//! Which of a function's attributes each compiler reads, and which one it uses.

use super::attributes::{is_root_signature, read_attribute, report_ignored};
use super::builder::Builder;
use super::entry_points::{self, Redeclarations};
use super::reading::{EntryPoint, SignatureDeclaration, SignatureOwnerKind};
use crate::Family;
use crate::bindings::Stage;
use crate::diagnostics::{MistakeKind, clang, dxc};
use crate::divergence::Cause;
use crate::hlsl::preprocess::SourceOffset;
use crate::hlsl::problem::OrAborted;
use crate::hlsl::syntax::{Attribute, Declarations, Function};

/// Reads every function's attributes. Returns the definition of each entry point that it adds.
pub fn read<'a>(
    builder: &mut Builder<'_>,
    tree: &'a Declarations<'a>,
) -> OrAborted<Vec<&'a Function<'a>>> {
    let mut definitions = Vec::new();
    for function in entry_points::candidates(builder, tree) {
        let is_entry = entry_points::is_entry_point(builder, tree, &function);
        let signature = read_attributes(builder, tree, &function, is_entry)?;
        if let Some(definition) = function.definition().filter(|_| is_entry) {
            let name = definition.name.name;
            let location = builder.unit.map.locate(name.site);
            let entry_point = EntryPoint::new(builder.text(&name), location, signature);
            builder.parsed.entry_points.push(entry_point);
            definitions.push(definition);
        } else if function.has_root_signature()
            && function.shader_attribute(builder).is_some()
            && function.definition().is_some()
            && !function.is_internal()
        {
            builder.parsed.has_other_shader = true;
        }
    }
    Ok(definitions)
}

/// Returns the signature that the function is compiled with.
fn read_attributes(
    builder: &mut Builder<'_>,
    tree: &Declarations<'_>,
    function: &Redeclarations<'_>,
    is_entry: bool,
) -> OrAborted<Option<usize>> {
    let is_compiled = is_entry && !builder.flags.targets_spirv;
    let mut used = None;
    for (index, declaration) in function.declarations.iter().enumerate() {
        report_ignored(builder, &declaration.attributes);
        let attributes: Vec<&Attribute<'_>> =
            declaration.attributes.iter().filter(|it| is_root_signature(it)).collect();
        for (position, attribute) in attributes.iter().enumerate() {
            let from_last = attributes.len() - 1 - position;
            let kind = SignatureOwnerKind::Attribute { declaration: index, from_last };
            let name = builder.text(&declaration.name.name);
            let place = attribute.name.site;
            let mut signature = builder.new_signature(name, kind, place);
            read_attribute(builder, tree, declaration, attribute, &mut signature)?;

            let is_used = is_compiled && from_last == 0 && is_in_effect(builder, function, index);
            signature.reading.is_used = is_used;
            match builder.family {
                Family::Dxc if !is_used => signature.reading.text = None,
                Family::Dxc => refuse_ray_tracing(builder, function, place, &mut signature),
                Family::Clang if position > 0 => refuse_second(builder, place, &mut signature),
                Family::Clang => {}
            }
            if let Some(cause) = cause_of_divergence(builder, declaration, is_entry, from_last) {
                signature.quirks.push(builder.quirk(cause, place));
            }
            let added = builder.add(signature);
            if is_used {
                used.get_or_insert(added);
            }
        }
    }
    Ok(used)
}

/// Why one compiler might read this attribute, or use it, when the other does not.
fn cause_of_divergence(
    builder: &Builder<'_>,
    declaration: &Function<'_>,
    is_entry: bool,
    from_last: usize,
) -> Option<Cause> {
    let causes = [
        (Cause::RepeatedAttribute, from_last > 0),
        (Cause::Spirv, builder.flags.targets_spirv),
        (Cause::AttributeOffEntry, !is_entry),
        (Cause::PrototypeAttribute, declaration.body.is_none()),
    ];
    causes.into_iter().find(|(_, holds)| *holds).map(|(cause, _)| cause)
}

/// Whether the definition gets the attribute of the declaration at `index`. In DXC alone that can
/// be a prototype.
fn is_in_effect(builder: &Builder<'_>, function: &Redeclarations<'_>, index: usize) -> bool {
    let declarations = &function.declarations;
    let Some(definition) = function.first_definition else {
        // The definition may be in a shader that is not being checked.
        return !builder.flags.is_library() && !builder.flags.names_entry_point();
    };
    let has_attribute = |declaration: &&Function<'_>| {
        declaration.attributes.iter().any(|attribute| is_root_signature(attribute))
    };
    let is_last_prototype =
        || index < definition && !declarations[index + 1..=definition].iter().any(has_attribute);
    declarations[index].body.is_some() || (builder.family == Family::Dxc && is_last_prototype())
}

/// DXC rejects the attribute on a ray tracing shader, which takes its signatures from subobjects.
fn refuse_ray_tracing(
    builder: &Builder<'_>,
    function: &Redeclarations<'_>,
    place: SourceOffset,
    signature: &mut SignatureDeclaration,
) {
    let stage = function.shader_attribute(builder).unwrap_or_default();
    if stage.parse().is_ok_and(Stage::is_ray_tracing) {
        let message = dxc::RAY_TRACING_ATTRIBUTE.message(&[]);
        let cause = Some(Cause::RayTracingAttribute);
        let error = builder.error(MistakeKind::MisplacedAttribute, message, place, cause);
        signature.refuse(error, signature.marks.anchor.clone());
    }
}

/// clang warns of a second attribute with the same text, and rejects one with different text. It
/// does neither if the first failed to parse.
fn refuse_second(
    builder: &mut Builder<'_>,
    place: SourceOffset,
    signature: &mut SignatureDeclaration,
) {
    let earlier = builder.parsed.signatures.last().and_then(|earlier| earlier.reading.request());
    let Some((earlier, own)) = earlier.zip(signature.reading.request()) else { return };
    if crate::clang::parse(&earlier.source, earlier.version).is_err() {
        return;
    }
    if earlier == own {
        builder.parsed.warnings.push(clang::SAME_ATTRIBUTE.message(&[]).text);
    } else {
        let message = clang::SECOND_ATTRIBUTE.message(&[]);
        let cause = Some(Cause::RepeatedAttribute);
        let error = builder.error(MistakeKind::SecondAttribute, message, place, cause);
        signature.refuse(error, signature.marks.anchor.clone());
    }
}
