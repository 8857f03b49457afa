//! One `RootSignature` attribute: where each compiler allows it, and in which syntax.

use super::builder::Builder;
use super::reading::{HostError, Occurrence, OwnerKind};
use crate::Family;
use crate::diagnostics::MistakeKind::{self, MalformedAttribute};
use crate::diagnostics::{Message, clang, dxc};
use crate::divergence::Cause;
use crate::hlsl::preprocess::{Place, Token, TokenKind};
use crate::hlsl::problem::{ProblemKind, Step};
use crate::hlsl::syntax::{
    Attribute, AttributeTarget, Declarations, Function, MisplacedAttribute, ROOT_SIGNATURE,
    ScopeId, ScopeKind, Specifiers,
};

pub fn is_root_signature(builder: &Builder<'_>, attribute: &Attribute<'_>) -> bool {
    let is_scoped_cpp = attribute.has_double_brackets && attribute.namespace.is_some();
    builder.text(&attribute.name) == ROOT_SIGNATURE && !is_scoped_cpp
}

/// Warns of the attributes that look like the real one, and that both compilers ignore.
pub fn report_ignored(builder: &mut Builder<'_>, attributes: &[Attribute<'_>]) {
    for attribute in attributes.iter().filter(|attribute| attribute.arguments.is_some()) {
        let name = builder.text(&attribute.name);
        if name.eq_ignore_ascii_case(ROOT_SIGNATURE) && !is_root_signature(builder, attribute) {
            let scope = attribute.namespace.map(|scope| format!("{}::", builder.text(&scope)));
            let written = scope.unwrap_or_default() + name;
            builder.report(ProblemKind::IgnoredAttribute(written), attribute.name.place);
            if attribute.namespace.is_none() {
                warn_of_unknown(builder, &attribute.name);
            }
        }
    }
}

/// Gives `occurrence` the text of a function's attribute, and any errors around it.
pub fn read_attribute(
    builder: &mut Builder<'_>,
    tree: &Declarations<'_>,
    function: &Function<'_>,
    attribute: &Attribute<'_>,
    occurrence: &mut Occurrence,
) -> Step<()> {
    if is_refused_unread(builder, tree, function.scope, attribute, occurrence) {
        return Ok(());
    }
    let place = attribute.name.place;
    let arguments = attribute.arguments.unwrap_or_default();
    builder.read_literals(arguments, place, occurrence)?;
    if builder.family == Family::Clang && occurrence.reading.unresolved.is_some() {
        recover_as_clang(builder, arguments, place, occurrence)?;
    }
    if builder.family == Family::Clang && function.specifiers.contains(Specifiers::EXPORT) {
        let cause = Some(Cause::AttributeBeforeExport);
        let message = clang::EXPECTED_NAME.message(&[]);
        let error = builder.error(MistakeKind::MisplacedAttribute, message, place, cause);
        occurrence.reading.errors.push(error);
    }
    Ok(())
}

/// What clang does with arguments that are not all string literals. It parses those that come
/// first, and otherwise reads on as if the parenthesis were not there.
fn recover_as_clang(
    builder: &mut Builder<'_>,
    arguments: &[Token],
    place: Place,
    occurrence: &mut Occurrence,
) -> Step<()> {
    let strings = arguments.iter().take_while(|token| token.kind == TokenKind::String).count();
    match arguments.split_at(strings) {
        (_, []) => {}
        ([], [name]) if name.kind == TokenKind::Name => warn_of_unknown(builder, name),
        ([], _) => {
            for error in &mut occurrence.reading.errors {
                error.follow_ups = vec![
                    clang::EXPECTED.message(&[&"']'"]),
                    clang::MATCHING_NOTE.message(&[&"'['"]),
                    clang::EXPECTED_NAME.message(&[]),
                ];
            }
        }
        (literals, [next, ..]) => {
            occurrence.reading.errors.clear();
            builder.read_literals(literals, place, occurrence)?;
            let text = occurrence.reading.text.as_ref();
            if text.is_some_and(|text| crate::clang::is_well_formed(&text.value)) {
                let message = clang::EXPECTED.message(&[&"')'"]);
                let error = builder.error(MalformedAttribute, message, next.place, None);
                let follow_ups = vec![clang::MATCHING_NOTE.message(&[&"'('"])];
                occurrence.reading.errors.push(HostError { follow_ups, ..error });
            }
        }
    }
    Ok(())
}

/// clang suggests the real name if at most four letters differ.
fn warn_of_unknown(builder: &mut Builder<'_>, name: &Token) {
    let name = builder.text(name);
    let warning = match builder.family {
        Family::Dxc => &dxc::UNKNOWN_ATTRIBUTE,
        Family::Clang if strsim::levenshtein(name, ROOT_SIGNATURE) <= 4 => {
            &clang::MISSPELT_ATTRIBUTE
        }
        Family::Clang => &clang::UNKNOWN_ATTRIBUTE,
    };
    builder.view.warnings.push(warning.message(&[&name]).text);
}

/// Whether the compiler gives up on the attribute before it reads the string.
fn is_refused_unread(
    builder: &Builder<'_>,
    tree: &Declarations<'_>,
    scope: ScopeId,
    attribute: &Attribute<'_>,
    occurrence: &mut Occurrence,
) -> bool {
    let is_in_namespace = matches!(tree.scope(scope).kind, ScopeKind::Namespace);
    let undeclared = || {
        let is_dxc = builder.family == Family::Dxc;
        let error =
            if is_dxc { &dxc::UNDECLARED_IDENTIFIER } else { &clang::UNDECLARED_IDENTIFIER };
        (MistakeKind::MisplacedAttribute, error.message(&[&ROOT_SIGNATURE]))
    };
    let expected = |punctuation| (MalformedAttribute, expected(builder.family, punctuation));
    let ((mistake, message), cause) = match builder.family {
        _ if attribute.follows_specifier => (undeclared(), None),
        Family::Clang if attribute.has_double_brackets => {
            occurrence.reading.crashes = true;
            return true;
        }
        Family::Clang if attribute.arguments.is_none() => (expected("'('"), None),
        Family::Clang => return false,
        Family::Dxc if attribute.has_double_brackets => {
            ((MalformedAttribute, dxc::ARGUMENT_COUNT.message(&[])), Some(Cause::DoubleBrackets))
        }
        Family::Dxc if is_in_namespace => (undeclared(), Some(Cause::AttributeInNamespace)),
        Family::Dxc if attribute.namespace.is_some() => {
            (expected("']'"), Some(Cause::ScopedAttribute))
        }
        Family::Dxc if attribute.shares_brackets => (expected("']'"), Some(Cause::AttributeList)),
        Family::Dxc => return false,
    };
    occurrence.reading.errors.push(builder.error(mistake, message, attribute.name.place, cause));
    true
}

/// Reads the attributes that are not on functions.
pub fn read_misplaced(builder: &mut Builder<'_>, tree: &Declarations<'_>) {
    for (index, misplaced) in tree.misplaced_attributes.iter().enumerate() {
        let MisplacedAttribute { scope, attribute, target } = misplaced;
        let kind = OwnerKind::MisplacedAttribute(index);
        let mut occurrence = builder.occurrence(ROOT_SIGNATURE, kind, attribute.name.site);
        let is_unclosed = matches!(target, AttributeTarget::Unclosed(_));
        if is_unclosed || !is_refused_unread(builder, tree, *scope, attribute, &mut occurrence) {
            let message = misplaced_error(builder.family, *target);
            let mistake =
                if is_unclosed { MalformedAttribute } else { MistakeKind::MisplacedAttribute };
            let error = message.map(|it| builder.error(mistake, it, attribute.name.place, None));
            occurrence.reading.errors.extend(error);
        }
        builder.add(occurrence);
    }
}

fn expected(family: Family, punctuation: &str) -> Message {
    let error = if family == Family::Dxc { &dxc::EXPECTED_BRACKET } else { &clang::EXPECTED };
    error.message(&[&punctuation])
}

fn misplaced_error(family: Family, target: AttributeTarget) -> Option<Message> {
    let error = match (family, target) {
        (_, AttributeTarget::Unclosed(')')) => return Some(expected(family, "')'")),
        (_, AttributeTarget::Unclosed(_)) => return Some(expected(family, "']'")),
        (Family::Dxc, AttributeTarget::Statement) => &dxc::ATTRIBUTE_ON_STATEMENT,
        (Family::Dxc, AttributeTarget::TypeDefinition | AttributeTarget::OtherDeclaration) => {
            &dxc::ATTRIBUTE_NOT_ALLOWED
        }
        (Family::Dxc, _) => &dxc::ATTRIBUTE_OFF_FUNCTION,
        (Family::Clang, AttributeTarget::Statement) => &clang::ATTRIBUTE_ON_STATEMENT,
        (Family::Clang, AttributeTarget::EmptyDeclaration) => return None,
        (Family::Clang, AttributeTarget::Buffer | AttributeTarget::OtherDeclaration) => {
            &clang::EXPECTED_NAME
        }
        (
            Family::Clang,
            AttributeTarget::Variable | AttributeTarget::TypeDefinition | AttributeTarget::Unknown,
        ) => &clang::ATTRIBUTE_OFF_FUNCTION,
    };
    Some(error.message(&[]))
}
