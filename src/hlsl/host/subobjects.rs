//! `GlobalRootSignature`, `LocalRootSignature` and the subobjects that give them to shaders. Only
//! DXC has them.

use super::builder::Builder;
use super::marks;
use super::reading::{SignatureDeclaration, SignatureOwnerKind};
use crate::bindings::{Subobject, SubobjectKind};
use crate::diagnostics::{Message, MistakeKind, clang, dxc};
use crate::divergence::Cause;
use crate::hlsl::preprocess::{Token, TokenKind};
use crate::hlsl::problem::OrAborted;
use crate::hlsl::resources::is_subobject_type;
use crate::hlsl::syntax::{Declarations, ScopeId, Type, Variable};
use crate::{Context, Family};

/// The type of a variable that is a subobject, and the context that it gives the signature.
fn kind_of(builder: &Builder<'_>, variable: &Variable<'_>) -> Option<(Token, Context)> {
    let Type::Named(path) = &variable.ty else { return None };
    match builder.text(&path.name) {
        "GlobalRootSignature" => Some((path.name, Context::Global)),
        "LocalRootSignature" => Some((path.name, Context::Local)),
        _ => None,
    }
}

pub fn declares(builder: &Builder<'_>, tree: &Declarations<'_>, name: &str) -> bool {
    let mut named = tree.variables.iter().filter(|variable| builder.text(&variable.name) == name);
    named.any(|variable| kind_of(builder, variable).is_some())
}

pub fn read(builder: &mut Builder<'_>, tree: &Declarations<'_>) -> OrAborted<()> {
    for variable in &tree.variables {
        if let Some((keyword, context)) = kind_of(builder, variable) {
            read_signature(builder, variable, keyword, context)?;
        } else if let Some(kind) = other_kind(builder, variable) {
            declare(builder, variable, kind);
        }
    }
    Ok(())
}

/// Reads a `GlobalRootSignature` or a `LocalRootSignature`. `keyword` is that type's name.
fn read_signature(
    builder: &mut Builder<'_>,
    variable: &Variable<'_>,
    keyword: Token,
    context: Context,
) -> OrAborted<()> {
    let name = builder.text(&variable.name);
    // In `T a = {...}, b = {...};` only the name tells the two apart.
    let is_first = builder
        .parsed
        .signatures
        .last()
        .is_none_or(|previous| previous.site != builder.unit.map.locate(keyword.site));
    let site = if is_first { keyword.site } else { variable.name.site };
    let mut signature = builder.new_signature(name, SignatureOwnerKind::Subobject, site);
    let start = first_specifier(builder, variable, keyword);
    let first = if is_first { &start } else { &variable.name };
    let last = variable.initializer.and_then(<[_]>::last).unwrap_or(&variable.name);
    signature.marks.extent = marks::extent(first, last, &builder.unit.map);
    signature.reading.context = context;
    signature.reading.is_used = true;
    signature.reading.is_subobject = true;
    if builder.family == Family::Clang {
        let message = clang::UNKNOWN_TYPE.message(&[&builder.text(&keyword)]);
        let mistake = MistakeKind::UnsupportedSubobject;
        let error = builder.error(mistake, message, site, Some(Cause::Subobject));
        signature.refuse(error, builder.mark(&keyword));
    } else {
        read_initializer(builder, variable, &keyword, &mut signature)?;
        // A signature that DXC rejects has no bytes, and has a finding of its own.
        let outcome = signature.reading.outcome(builder.compiler);
        let decoded = outcome.and_then(|outcome| outcome.signature);
        let blob = decoded.map(|decoded| decoded.to_blob()).unwrap_or_default();
        let kind = if context == Context::Local {
            SubobjectKind::LocalSignature(blob)
        } else {
            SubobjectKind::GlobalSignature(blob)
        };
        declare(builder, variable, kind);
    }
    builder.add(signature);
    Ok(())
}

/// Where the declaration starts. `keyword` is its type.
fn first_specifier(builder: &Builder<'_>, variable: &Variable<'_>, keyword: Token) -> Token {
    let before = builder.unit.tokens.iter().take(variable.position).rev();
    let before = before.skip_while(|token| token.place != keyword.place).skip(1);
    let specifiers = before.take_while(|token| ["static", "const"].contains(&builder.text(token)));
    specifiers.last().copied().unwrap_or(keyword)
}

fn declare(builder: &mut Builder<'_>, variable: &Variable<'_>, kind: SubobjectKind) {
    let name = builder.text(&variable.name).into();
    let location = builder.unit.map.locate(variable.name.site);
    builder.parsed.subobjects.push((Subobject { name, kind }, location));
}

/// `None` for a variable that is not a subobject.
fn other_kind(builder: &Builder<'_>, variable: &Variable<'_>) -> Option<SubobjectKind> {
    let Type::Named(path) = &variable.ty else { return None };
    let strings = || {
        variable.initializer.unwrap_or_default().split(|token| token.is(',')).map(|element| {
            let literals = element.iter().filter(|token| token.kind == TokenKind::String);
            literals.map(|token| builder.text(token).trim_matches('"')).collect::<String>()
        })
    };
    Some(match builder.text(&path.name) {
        "SubobjectToExportsAssociation" => SubobjectKind::Association {
            subobject: strings().next()?,
            exports: strings()
                .nth(1)?
                .split(';')
                .filter(|it| !it.is_empty())
                .map(String::from)
                .collect(),
        },
        "TriangleHitGroup" | "ProceduralPrimitiveHitGroup" => {
            SubobjectKind::HitGroup(strings().filter(|it| !it.is_empty()).collect())
        }
        name if is_subobject_type(name) => SubobjectKind::Other,
        _ => return None,
    })
}

fn read_initializer(
    builder: &mut Builder<'_>,
    variable: &Variable<'_>,
    keyword: &Token,
    signature: &mut SignatureDeclaration,
) -> OrAborted<()> {
    let place = variable.name.place;
    let (message, mark) = match string_of(builder, variable, keyword) {
        Ok(tokens) => {
            let first = builder.mark(tokens.first().unwrap_or(&variable.name));
            signature.marks.anchor = first.clone();
            builder.read_literals(tokens, place, first.clone(), signature)?;
            let empty = signature.reading.text.take_if(|text| text.value.is_empty());
            if empty.is_none() {
                return Ok(());
            }
            (dxc::EMPTY_SUBOBJECT.message(&[]), first)
        }
        Err((message, token)) => (message, builder.mark(&token)),
    };
    signature.refuse(builder.error(MistakeKind::MalformedSubobject, message, place, None), mark);
    Ok(())
}

/// The tokens of the one element of the initializer, or DXC's error and the token that it is at.
fn string_of<'t>(
    builder: &Builder<'_>,
    variable: &Variable<'t>,
    keyword: &Token,
) -> Result<&'t [Token], (Message, Token)> {
    let start = *variable.initializer.and_then(<[_]>::first).unwrap_or(&variable.name);
    if variable.scope != ScopeId::GLOBAL {
        return Err((dxc::SUBOBJECT_SCOPE.message(&[]), *keyword));
    } else if !variable.dimensions.is_empty() {
        return Err((dxc::SUBOBJECT_ARRAY.message(&[]), start));
    }
    let uninitialized = || {
        (dxc::SUBOBJECT_UNINITIALIZED.message(&[]), first_specifier(builder, variable, *keyword))
    };
    let inside = match variable.initializer.ok_or_else(uninitialized)? {
        [open, inside @ .., close] if open.is('{') && close.is('}') => inside,
        // An unknown macro may stand for the braces too.
        tokens if tokens.iter().any(|token| token.kind == TokenKind::Name) => return Ok(tokens),
        _ => {
            let message = dxc::SUBOBJECT_WITHOUT_BRACES.message(&[&builder.text(keyword)]);
            return Err((message, variable.name));
        }
    };
    let elements: Vec<_> =
        inside.split(|token| token.is(',')).filter(|it| !it.is_empty()).collect();
    let may_be_string =
        |token: &Token| token.kind == TokenKind::String || builder.is_identifier(token);
    match elements[..] {
        [only] if !only.iter().any(may_be_string) => {
            Err((dxc::SUBOBJECT_ARRAY.message(&[]), start))
        }
        [only] => Ok(only),
        _ if inside.iter().any(|token| token.kind == TokenKind::Name) => Ok(inside),
        [] => Err((dxc::SUBOBJECT_ELEMENT_COUNT.message(&[&"few", &0]), start)),
        _ => Err((dxc::SUBOBJECT_ELEMENT_COUNT.message(&[&"many", &elements.len()]), start)),
    }
}
