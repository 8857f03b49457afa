//! The macro that `-rootsig-define` names, or `-E` under `-T rootsig_1_x`.
//!
//! Neither compiler reads it as it would an attribute's argument, and they differ from each other.

use super::builder::Builder;
use super::marks::{self, Mark};
use super::reading::{SignatureDeclaration, SignatureOwnerKind, Unresolved};
use super::text::Text;
use crate::diagnostics::{MistakeKind, clang, dxc};
use crate::divergence::Cause;
use crate::hlsl::preprocess::{MacroDefinition, SpeltByte, TokenKind};
use crate::hlsl::problem::{OrAborted, Quirk, ShaderProblemKind};
use crate::signature::Version;
use crate::{Context, Family};

/// `-T rootsig_1_x`, under which the macro is all that is compiled. `names_subobject` says that
/// `-E` names a subobject of the shader.
pub fn read_standalone(
    builder: &mut Builder<'_>,
    profile: Version,
    names_subobject: bool,
) -> OrAborted<()> {
    if let Some(used) = read_definitions(builder, usize::MAX)? {
        builder.parsed.signatures[used].reading.is_used = true;
    }
    if builder.parsed.signatures.is_empty() {
        let missing = missing_macro(builder, names_subobject);
        builder.add(missing);
    }
    for SignatureDeclaration { reading, quirks, site, .. } in &mut builder.parsed.signatures {
        reading.context = Context::Standalone;
        if builder.family == Family::Dxc && reading.version != profile {
            reading.version = profile;
            let location = site.clone();
            quirks.push(Quirk { cause: Cause::ProfileVersion, location });
        }
    }
    Ok(())
}

fn missing_macro(builder: &Builder<'_>, names_subobject: bool) -> SignatureDeclaration {
    let name = builder.flags.entry_name();
    let history = &builder.unit.signature_macro;
    let place = history.undefined_at.unwrap_or(builder.unit.start);
    let mut missing = builder.new_signature(name, SignatureOwnerKind::Macro, place);
    if builder.family == Family::Dxc {
        let cause = history.definitions.first().map(|_| Cause::MacroTiming);
        let message = dxc::UNDEFINED_MACRO.message(&[&name]);
        let map = &builder.unit.map;
        let end = map.end_of_file(builder.unit.start);
        missing.marks.extent = map.locate_bytes(end, 0);
        let error = builder.error(MistakeKind::MissingMacro, message, place, cause);
        missing.refuse(error, Mark::at(end, map));
    }
    if history.definitions.is_empty() {
        let advice = if names_subobject {
            format!(
                "`{name}` is a subobject and not a macro; subobjects are compiled with -T lib_6_3"
            )
        } else {
            format!(
                "the macro `{name}` is not defined: name another with -E, or pass the -D or -I that it needs"
            )
        };
        missing.reading.unresolved =
            Some(Unresolved { name: name.into(), advice, location: missing.site.clone() });
    }
    missing
}

/// `-rootsig-define`, which replaces the attribute of each entry point outside a library.
/// `entry_position` is how many tokens come before the entry point's body.
pub fn read_override(
    builder: &mut Builder<'_>,
    name: &str,
    entry_position: usize,
) -> OrAborted<()> {
    if builder.unit.signature_macro.definitions.is_empty() {
        builder.report(ShaderProblemKind::UndefinedMacro(name.into()), builder.unit.start);
    }
    let in_effect = read_definitions(builder, entry_position)?;
    let flags = builder.flags;
    let parsed = &mut builder.parsed;
    let Some(index) = in_effect.filter(|_| !flags.is_library() && !flags.targets_spirv) else {
        return Ok(());
    };
    parsed.signatures[index].reading.is_used = true;
    for entry_point in &mut parsed.entry_points {
        if let Some(replaced) = entry_point.signature.replace(index) {
            parsed.signatures[replaced].reading.is_used = false;
        }
    }
    Ok(())
}

/// Reads the macro's definitions, and returns the index of the one in effect. For DXC that is the
/// definition at the end of the file. clang reads each, and takes the last that comes before
/// `deadline`.
fn read_definitions(builder: &mut Builder<'_>, deadline: usize) -> OrAborted<Option<usize>> {
    let unit = builder.unit;
    if builder.family == Family::Dxc {
        let last = unit.final_signature_macro.as_ref();
        return last.map(|definition| read_as_dxc(builder, definition)).transpose();
    }
    let definitions = &unit.signature_macro.definitions;
    let in_effect = definitions.iter().rposition(|definition| definition.position <= deadline);
    let paired = in_effect.unwrap_or(definitions.len().saturating_sub(1));
    let first = builder.parsed.signatures.len();
    for (index, definition) in definitions.iter().enumerate() {
        let kind = if index == paired {
            SignatureOwnerKind::Macro
        } else {
            SignatureOwnerKind::OtherMacroDefinition(index)
        };
        let mut signature = read_as_clang(builder, definition, kind)?;
        let final_name = unit.final_signature_macro.as_ref().map(|last| last.name.place);
        let also_read_by_dxc = index + 1 == definitions.len() && final_name.is_some();
        if in_effect != Some(index) || !also_read_by_dxc {
            // Point at what takes this definition out of force, if anything does.
            let successor = definitions.get(index + 1).map(|next| next.name.place);
            let culprit = successor.or(unit.signature_macro.undefined_at);
            let place =
                culprit.filter(|_| in_effect == Some(index)).unwrap_or(definition.name.place);
            signature.quirks.push(builder.quirk(Cause::MacroTiming, place));
        } else if builder.flags.targets_spirv {
            signature.quirks.push(builder.quirk(Cause::Spirv, definition.name.place));
        }
        builder.add(signature);
    }
    Ok(in_effect.map(|index| first + index))
}

fn declaration_of(
    builder: &Builder<'_>,
    MacroDefinition { name, body, .. }: &MacroDefinition,
    kind: SignatureOwnerKind,
) -> SignatureDeclaration {
    let mut signature = builder.new_signature(builder.text(name), kind, name.place);
    signature.marks.extent = marks::extent(name, body.last().unwrap_or(name), &builder.unit.map);
    signature.marks.anchor = builder.mark(name);
    // DXC takes the quote for part of the signature, so its message is of no help.
    let unclosed = body.iter().find(|token| builder.is_unclosed_string(token));
    signature.reading.unresolved =
        unclosed.map(|token| builder.unresolved(Some(token), token.place));
    signature
}

fn read_as_clang(
    builder: &mut Builder<'_>,
    definition: &MacroDefinition,
    kind: SignatureOwnerKind,
) -> OrAborted<SignatureDeclaration> {
    let MacroDefinition { name, body, .. } = definition;
    let mut signature = declaration_of(builder, definition, kind);
    let error = |message, place| {
        builder.error(MistakeKind::NotAString, message, place, Some(Cause::NestedMacro))
    };
    let place = match body.iter().find(|token| token.kind != TokenKind::String) {
        Some(non_literal) => non_literal.place,
        None if body.is_empty() => {
            // clang decodes the empty list of literals first, and has no token to point at.
            let message = clang::LEXING_STRING.message(&[]);
            signature.refuse(error(message, name.place), Mark::default());
            name.place
        }
        None => {
            builder.read_literals(body, name.place, builder.mark(name), &mut signature)?;
            return Ok(signature);
        }
    };
    signature.refuse(error(clang::NOT_A_STRING.message(&[]), place), builder.mark(name));
    Ok(signature)
}

/// DXC joins the spellings of the expanded tokens, and strips quotes where it can.
fn read_as_dxc(builder: &mut Builder<'_>, definition: &MacroDefinition) -> OrAborted<usize> {
    let MacroDefinition { name, body, .. } = definition;
    builder.charge_budget(body)?;
    let mut signature = declaration_of(builder, definition, SignatureOwnerKind::Macro);
    let mut bytes = Vec::new();
    let mut end = name.place;
    let mut after_literal = false;
    for token in body {
        if token.after_space && !after_literal {
            bytes.push(SpeltByte { value: b' ', place: token.place, is_verbatim: false });
        }
        let spelling = builder.unit.map.spelling(token);
        end = spelling.last().map_or(end, |byte| byte.place);
        let is_literal = token.kind == TokenKind::String;
        let opening = ["\"", "L\""].into_iter().find(|it| builder.text(token).starts_with(it));
        let kept = match opening.filter(|_| is_literal && !token.is_continued) {
            Some(opening) => &spelling[opening.len()..spelling.len() - 1],
            None => &spelling[..],
        };
        let backslash = kept.iter().find(|byte| byte.value == b'\\');
        let quirks = [
            backslash.map(|byte| (Cause::MacroEscape, byte.place)),
            (is_literal && token.is_continued).then_some((Cause::MacroContinuation, token.place)),
            (is_literal && opening.is_none()).then_some((Cause::PrefixedString, token.place)),
        ];
        // A macro that is written in one style has the same mistake on each of its lines.
        for (cause, place) in quirks.into_iter().flatten() {
            if signature.quirks.iter().all(|it| it.cause != cause) {
                signature.quirks.push(builder.quirk(cause, place));
            }
        }
        bytes.extend(kept);
        after_literal = is_literal;
    }
    let is_ignored = builder.flags.targets_spirv && !builder.flags.is_standalone();
    signature.reading.text = (!is_ignored).then(|| Text::new(&bytes, end, &builder.unit.map));
    Ok(builder.add(signature))
}
