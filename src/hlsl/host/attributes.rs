//! One `RootSignature` attribute: where each compiler allows it, and in which syntax.

use super::builder::Builder;
use super::marks::{self, Mark};
use super::reading::{SignatureDeclaration, SignatureOwnerKind};
use crate::Family;
use crate::diagnostics::MistakeKind::{self, MalformedAttribute};
use crate::diagnostics::{Message, clang, dxc};
use crate::divergence::Cause;
use crate::hlsl::preprocess::{Symbol, Token, TokenKind, Unit};
use crate::hlsl::problem::{OrAborted, ShaderProblemKind};
use crate::hlsl::syntax::{
    Attribute, AttributePositions, AttributeTarget, Declarations, Function, MisplacedAttribute,
    ROOT_SIGNATURE, ScopeId, ScopeKind, Specifiers,
};

pub fn is_root_signature(attribute: &Attribute<'_>) -> bool {
    let is_scoped_cpp = attribute.has_double_brackets && attribute.namespace.is_some();
    attribute.name.symbol == Symbol::ROOT_SIGNATURE && !is_scoped_cpp
}

/// Warns of the attributes that look like the real one, and that both compilers ignore.
pub fn report_ignored(builder: &mut Builder<'_>, attributes: &[Attribute<'_>]) {
    for attribute in attributes.iter().filter(|attribute| attribute.arguments.is_some()) {
        let name = builder.text(&attribute.name);
        if name.eq_ignore_ascii_case(ROOT_SIGNATURE) && !is_root_signature(attribute) {
            let scope = attribute.namespace.map(|scope| format!("{}::", builder.text(&scope)));
            let written = scope.unwrap_or_default() + name;
            builder.report(ShaderProblemKind::IgnoredAttribute(written), attribute.name.place);
            if attribute.namespace.is_none() {
                warn_of_unknown(builder, &attribute.name);
            }
        }
    }
}

/// Gives `signature` the text of a function's attribute, and any errors around it.
pub fn read_attribute(
    builder: &mut Builder<'_>,
    tree: &Declarations<'_>,
    function: &Function<'_>,
    attribute: &Attribute<'_>,
    signature: &mut SignatureDeclaration,
) -> OrAborted<()> {
    set_marks(builder, attribute, signature);
    if refuse_before_reading(builder, tree, function.scope, attribute, signature) {
        return Ok(());
    }
    let place = attribute.name.place;
    let arguments = attribute.arguments.unwrap_or_default();
    let stop = builder.mark_at(first_argument(attribute) + leading_literals(arguments).len());
    builder.read_literals(arguments, place, stop, signature)?;
    if builder.family == Family::Clang && signature.reading.unresolved.is_some() {
        recover_as_clang(builder, attribute, signature)?;
    }
    if builder.family == Family::Clang && function.specifiers.contains(Specifiers::EXPORT) {
        let cause = Some(Cause::AttributeBeforeExport);
        let message = clang::EXPECTED_NAME.message(&[]);
        let error = builder.error(MistakeKind::MisplacedAttribute, message, place, cause);
        signature.refuse(error, builder.mark_at(attribute.positions.lists.end));
    }
    Ok(())
}

fn set_marks(
    builder: &Builder<'_>,
    attribute: &Attribute<'_>,
    signature: &mut SignatureDeclaration,
) {
    let Unit { tokens, map, .. } = builder.unit;
    let brackets = &attribute.positions.brackets;
    signature.marks.extent = marks::extent(&tokens[brackets.start], &tokens[brackets.end - 1], map);
    signature.marks.anchor = builder.mark(&attribute.name);
}

/// The position after the attribute's `(`.
fn first_argument(attribute: &Attribute<'_>) -> usize {
    attribute.positions.own.end - 1 - attribute.arguments.unwrap_or_default().len()
}

fn leading_literals(arguments: &[Token]) -> &[Token] {
    &arguments[..arguments.iter().take_while(|token| token.kind == TokenKind::String).count()]
}

/// What clang does with arguments that are not all string literals. It parses those that come
/// first, and otherwise reads on as if the parenthesis were not there.
fn recover_as_clang(
    builder: &mut Builder<'_>,
    attribute: &Attribute<'_>,
    signature: &mut SignatureDeclaration,
) -> OrAborted<()> {
    let arguments = attribute.arguments.unwrap_or_default();
    let positions = &attribute.positions;
    let first = first_argument(attribute);
    match arguments.split_at(leading_literals(arguments).len()) {
        (_, []) => {}
        ([], [name]) if builder.is_identifier(name) => warn_of_unknown(builder, name),
        ([], _) => {
            let open = positions.brackets.start;
            let close = positions.own.end - 1;
            signature.follow_up(clang::EXPECTED.message(&[&"']'"]), builder.mark_at(close));
            signature.follow_up(clang::MATCHING_NOTE.message(&[&"'['"]), builder.mark_at(open));
            signature.follow_up(clang::EXPECTED_NAME.message(&[]), builder.mark_at(close));
        }
        (literals, [next, ..]) => {
            signature.clear_errors();
            builder.read_literals(literals, attribute.name.place, builder.mark(next), signature)?;
            let text = signature.reading.text.as_ref();
            if text.is_some_and(|text| crate::clang::is_well_formed(&text.value)) {
                let message = clang::EXPECTED.message(&[&"')'"]);
                let error = builder.error(MalformedAttribute, message, next.place, None);
                signature.refuse(error, builder.mark(next));
                let note = clang::MATCHING_NOTE.message(&[&"'('"]);
                signature.follow_up(note, builder.mark_at(first - 1));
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
    builder.parsed.warnings.push(warning.message(&[&name]).text);
}

/// If the compiler gives up on the attribute before it reads the string, gives `signature` the errors
/// or the crash, and returns true.
fn refuse_before_reading(
    builder: &Builder<'_>,
    tree: &Declarations<'_>,
    scope: ScopeId,
    attribute: &Attribute<'_>,
    signature: &mut SignatureDeclaration,
) -> bool {
    if builder.family == Family::Clang
        && attribute.has_double_brackets
        && !attribute.follows_specifier
    {
        signature.reading.crashes = true;
        return true;
    }
    let is_in_namespace = matches!(tree.scope(scope).kind, ScopeKind::Namespace);
    let Some((syntax_error, cause)) = SyntaxError::of(attribute, builder.family, is_in_namespace)
    else {
        return false;
    };
    let name = &attribute.name;
    let (mistake, message, mark) = match syntax_error {
        SyntaxError::Undeclared => {
            let error = match builder.family {
                Family::Dxc => &dxc::UNDECLARED_IDENTIFIER,
                Family::Clang => &clang::UNDECLARED_IDENTIFIER,
            };
            let mark = builder.mark(name).highlighting_all(name, &builder.unit.map);
            (MistakeKind::MisplacedAttribute, error.message(&[&ROOT_SIGNATURE]), mark)
        }
        SyntaxError::NoArgument => {
            (MalformedAttribute, dxc::ARGUMENT_COUNT.message(&[]), builder.mark(name))
        }
        SyntaxError::Expected { punctuation, before } => {
            (MalformedAttribute, expected(builder.family, punctuation), builder.mark_before(before))
        }
    };
    signature.refuse(builder.error(mistake, message, name.place, cause), mark);
    // clang has taken the brackets for an array's size, and now wants the array's name. It has
    // other words for a member's.
    let is_member = matches!(tree.scope(scope).kind, ScopeKind::Struct { .. });
    if builder.family == Family::Clang && attribute.follows_specifier && !is_member {
        let after = builder.mark_at(attribute.positions.lists.end);
        signature.follow_up(clang::EXPECTED_NAME.message(&[]), after);
    }
    true
}

/// Why a compiler does not get as far as the attribute's string.
enum SyntaxError {
    /// It takes `RootSignature` for a variable.
    Undeclared,
    /// DXC does not read the arguments in double brackets.
    NoArgument,
    /// It wants this before the token at that position.
    Expected { punctuation: &'static str, before: usize },
}

impl SyntaxError {
    /// With the cause of the divergence, if the other compiler has no such error.
    fn of(
        attribute: &Attribute<'_>,
        family: Family,
        is_in_namespace: bool,
    ) -> Option<(Self, Option<Cause>)> {
        let AttributePositions { own, first_end, .. } = &attribute.positions;
        let no_bracket = Self::Expected { punctuation: "']'", before: *first_end };
        Some(match family {
            _ if attribute.follows_specifier => (Self::Undeclared, None),
            Family::Clang if attribute.arguments.is_none() => {
                (Self::Expected { punctuation: "'('", before: own.end }, None)
            }
            Family::Dxc if attribute.has_double_brackets => {
                (Self::NoArgument, Some(Cause::DoubleBrackets))
            }
            Family::Dxc if is_in_namespace => (Self::Undeclared, Some(Cause::AttributeInNamespace)),
            Family::Dxc if attribute.namespace.is_some() => {
                (no_bracket, Some(Cause::ScopedAttribute))
            }
            Family::Dxc if attribute.shares_brackets => (no_bracket, Some(Cause::AttributeList)),
            Family::Dxc | Family::Clang => return None,
        })
    }
}

/// Reads the attributes that are not on functions.
pub fn read_misplaced(builder: &mut Builder<'_>, tree: &Declarations<'_>) {
    for (index, misplaced) in tree.misplaced_attributes.iter().enumerate() {
        let MisplacedAttribute { scope, attribute, target } = misplaced;
        let kind = SignatureOwnerKind::MisplacedAttribute(index);
        let mut signature = builder.new_signature(ROOT_SIGNATURE, kind, attribute.name.site);
        set_marks(builder, attribute, &mut signature);
        let is_unclosed = matches!(target, AttributeTarget::Unclosed(_));
        if is_unclosed || !refuse_before_reading(builder, tree, *scope, attribute, &mut signature) {
            let mistake =
                if is_unclosed { MalformedAttribute } else { MistakeKind::MisplacedAttribute };
            if let Some((message, mark)) = misplaced_error(builder, attribute, *target) {
                signature.refuse(builder.error(mistake, message, attribute.name.place, None), mark);
            }
        }
        if let (Family::Clang, AttributeTarget::Unclosed(bracket)) = (builder.family, *target) {
            recover_from_unclosed(builder, attribute, bracket, &mut signature);
        }
        builder.add(signature);
    }
}

/// What clang prints after it has asked for `bracket`.
fn recover_from_unclosed(
    builder: &Builder<'_>,
    attribute: &Attribute<'_>,
    bracket: char,
    signature: &mut SignatureDeclaration,
) {
    let AttributePositions { own, brackets, .. } = &attribute.positions;
    let stop = end_of_search(builder, brackets.end);
    let last = builder.unit.tokens.get(stop);
    if bracket == ')' {
        let note = clang::MATCHING_NOTE.message(&[&"'('"]);
        signature.follow_up(note, builder.mark_at(own.start + 1));
        if last.is_some_and(|token| token.is(']') || token.is(')')) {
            return;
        }
        signature.follow_up(clang::EXPECTED.message(&[&"']'"]), builder.mark_at(stop));
    }
    signature.follow_up(clang::MATCHING_NOTE.message(&[&"'['"]), builder.mark_at(brackets.start));
    if last.is_none() {
        signature.follow_up(clang::EXPECTED_NAME.message(&[]), builder.mark_at(stop));
    }
}

/// Where clang stops looking for a `]`: at a `;`, or at the end of the scope or of the shader.
fn end_of_search(builder: &Builder<'_>, start: usize) -> usize {
    let mut depth = 0;
    for (position, token) in builder.unit.tokens.iter().enumerate().skip(start) {
        let closes = token.is(')') || token.is(']') || token.is('}');
        if depth == 0 && (closes || token.is(';')) {
            return position;
        } else if closes {
            depth -= 1;
        } else if token.is('(') || token.is('[') || token.is('{') {
            depth += 1;
        }
    }
    builder.unit.tokens.len()
}

fn expected(family: Family, punctuation: &str) -> Message {
    let error = if family == Family::Dxc { &dxc::EXPECTED_BRACKET } else { &clang::EXPECTED };
    error.message(&[&punctuation])
}

/// The compiler's error for an attribute on `target`, and where it points. `None` if it has none.
fn misplaced_error(
    builder: &Builder<'_>,
    attribute: &Attribute<'_>,
    target: AttributeTarget,
) -> Option<(Message, Mark)> {
    let family = builder.family;
    let lists = &attribute.positions.lists;
    let name = builder.mark(&attribute.name);
    let (error, mark) = match (family, target) {
        (_, AttributeTarget::Unclosed(bracket)) => {
            let mark = match family {
                Family::Dxc => builder.mark_before(lists.end),
                Family::Clang if bracket == ']' => {
                    builder.mark_at(end_of_search(builder, lists.end))
                }
                Family::Clang => builder.mark_at(lists.end),
            };
            return Some((expected(family, &format!("'{bracket}'")), mark));
        }
        (Family::Dxc, AttributeTarget::Statement) => (&dxc::ATTRIBUTE_ON_STATEMENT, name),
        (Family::Dxc, AttributeTarget::TypeDefinition | AttributeTarget::OtherDeclaration) => {
            (&dxc::ATTRIBUTE_NOT_ALLOWED, builder.mark_at(lists.start))
        }
        (Family::Dxc, _) => (&dxc::ATTRIBUTE_OFF_FUNCTION, name),
        (Family::Clang, AttributeTarget::Statement) => {
            let mark = match builder.unit.tokens.get(lists.end) {
                Some(statement) => name.highlighting_all(statement, &builder.unit.map),
                None => name,
            };
            (&clang::ATTRIBUTE_ON_STATEMENT, mark)
        }
        (Family::Clang, AttributeTarget::EmptyDeclaration) => return None,
        (Family::Clang, AttributeTarget::Buffer | AttributeTarget::OtherDeclaration) => {
            (&clang::EXPECTED_NAME, builder.mark_at(lists.end))
        }
        (
            Family::Clang,
            AttributeTarget::Variable | AttributeTarget::TypeDefinition | AttributeTarget::Unknown,
        ) => (&clang::ATTRIBUTE_OFF_FUNCTION, name),
    };
    Some((error.message(&[]), mark))
}
