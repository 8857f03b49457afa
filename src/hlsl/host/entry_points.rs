//! Which functions each compiler takes for entry points.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::attributes::is_root_signature;
use super::builder::Builder;
use super::subobjects;
use crate::hlsl::preprocess::{Symbol, TokenKind};
use crate::hlsl::problem::{NotAnEntryPoint, ShaderProblemKind};
use crate::hlsl::syntax::{Attribute, Declarations, Function, ScopeId, ScopeKind, Specifiers};
use crate::{Compiler, Family};

/// All the declarations of one function, in order. Each overload is another function.
#[derive(Default)]
pub struct Redeclarations<'a> {
    pub declarations: Vec<&'a Function<'a>>,
    /// The index of the first declaration that has a body.
    pub first_definition: Option<usize>,
}

impl<'a> Redeclarations<'a> {
    pub fn definition(&self) -> Option<&'a Function<'a>> {
        self.first_definition.map(|index| self.declarations[index])
    }

    pub fn attributes(&self) -> impl Iterator<Item = &'a Attribute<'a>> {
        self.declarations.iter().flat_map(|function| &function.attributes)
    }

    pub fn has_root_signature(&self) -> bool {
        self.attributes().any(is_root_signature)
    }

    /// The stage in a `[shader("...")]` on any of them.
    pub fn shader_attribute(&self, builder: &Builder<'_>) -> Option<String> {
        let is_shader = |attribute: &&Attribute<'_>| {
            builder.text(&attribute.name).eq_ignore_ascii_case("shader")
        };
        let literals = self.attributes().find(is_shader)?.arguments?;
        Some(literals.iter().map(|literal| builder.text(literal).trim_matches('"')).collect())
    }

    /// Whether it is `static` or `inline`, so that no code is generated unless something calls it.
    pub fn is_internal(&self) -> bool {
        let internal = Specifiers::STATIC | Specifiers::INLINE;
        self.declarations.iter().any(|function| function.specifiers.intersects(internal))
    }
}

/// What tells one function from another.
#[derive(PartialEq, Eq, Hash)]
struct Identity {
    scope: ScopeId,
    qualifier: Option<Symbol>,
    name: Symbol,
    /// The first word of each parameter's type.
    parameters: Vec<Symbol>,
}

impl Identity {
    fn of(builder: &Builder<'_>, tree: &Declarations<'_>, function: &Function<'_>) -> Self {
        let types = function.parameters.split(|token| token.is(',')).filter_map(|parameter| {
            let mut words = parameter.iter().filter(|token| token.kind == TokenKind::Name);
            words.find(|word| Specifiers::of_keyword(word.symbol).is_none())
        });
        Self {
            scope: declaring_scope(tree, function),
            qualifier: function.name.qualifiers.last().map(|it| it.symbol),
            name: function.name.name.symbol,
            parameters: types.filter(|it| builder.text(it) != "void").map(|it| it.symbol).collect(),
        }
    }
}

/// A prototype inside a function, and anything in a `cbuffer`, belongs to the scope around it.
fn declaring_scope(tree: &Declarations<'_>, function: &Function<'_>) -> ScopeId {
    let scope = tree.scope(function.scope);
    match (&scope.kind, scope.parent) {
        (ScopeKind::Buffer { .. }, Some(parent)) => parent,
        (ScopeKind::Block, Some(parent)) if function.body.is_none() => parent,
        _ => function.scope,
    }
}

/// The functions that have attributes, and the one that the flags name. Most are neither.
pub fn candidates<'a>(
    builder: &Builder<'_>,
    tree: &'a Declarations<'a>,
) -> Vec<Redeclarations<'a>> {
    let entry = builder.unit.map.symbols().get(builder.flags.entry_name());
    let with_attributes = tree.functions.iter().filter(|it| !it.attributes.is_empty());
    let names: FxHashSet<_> = with_attributes.map(|it| it.name.name.symbol).chain(entry).collect();
    let mut named: Vec<_> =
        tree.functions.iter().filter(|it| names.contains(&it.name.name.symbol)).collect();
    named.sort_by_key(|function| function.position);

    let mut candidates = IndexMap::<_, Redeclarations<'_>, FxBuildHasher>::default();
    for declaration in named {
        let function = candidates.entry(Identity::of(builder, tree, declaration)).or_default();
        if declaration.body.is_some() {
            function.first_definition.get_or_insert(function.declarations.len());
        }
        function.declarations.push(declaration);
    }
    candidates.into_values().collect()
}

pub fn is_entry_point(
    builder: &Builder<'_>,
    tree: &Declarations<'_>,
    function: &Redeclarations<'_>,
) -> bool {
    let flags = builder.flags;
    let first = function.declarations[0];
    let is_at_top = declaring_scope(tree, first) == ScopeId::GLOBAL;
    let is_named = is_at_top
        && first.name.qualifiers.is_empty()
        && builder.text(&first.name.name) == flags.entry_name();
    if flags.is_library() {
        // clang goes by the `shader` attribute in a namespace too.
        let is_in_namespace = matches!(tree.scope(first.scope).kind, ScopeKind::Namespace);
        (is_at_top || (is_in_namespace && builder.family == Family::Clang))
            && is_library_entry(builder, tree, function)
    } else if flags.names_entry_point() {
        is_named && !function.is_internal()
    } else {
        // Without flags that say otherwise, any function with the attribute may be compiled.
        is_named || function.has_root_signature()
    }
}

fn is_library_entry(
    builder: &Builder<'_>,
    tree: &Declarations<'_>,
    function: &Redeclarations<'_>,
) -> bool {
    let has_shader_attribute = function.shader_attribute(builder).is_some();
    if builder.family == Family::Clang {
        return has_shader_attribute && !function.is_internal();
    }
    let name = function.declarations[0].name.name;
    let is_called = || {
        let mut code = tree.functions.iter().filter_map(|it| it.body).flatten();
        code.any(|token| token.symbol == name.symbol)
    };
    (has_shader_attribute || function.attributes().any(|it| implies_stage(builder, it)))
        && builder.flags.exported_name(builder.text(&name)).is_some()
        && (!function.is_internal() || is_called())
}

/// To DXC, an attribute that belongs to one stage is as good as a `shader` attribute.
fn implies_stage(builder: &Builder<'_>, attribute: &Attribute<'_>) -> bool {
    match builder.text(&attribute.name).to_ascii_lowercase().as_str() {
        "clipplanes" | "domain" | "earlydepthstencil" | "instance" | "maxvertexcount"
        | "patchconstantfunc" => true,
        "numthreads" => builder.compiler == Compiler::Dxc1_6,
        _ => false,
    }
}

/// Says why the function that the flags name is not an entry point.
pub fn report_missing(builder: &mut Builder<'_>, tree: &Declarations<'_>) {
    let unit = builder.unit;
    let flags = builder.flags;
    let name = flags.entry_name();
    let is_internal = |function: &Redeclarations<'_>| {
        function.is_internal() && builder.text(&function.declarations[0].name.name) == name
    };
    // On a whole command line dxc fails here, unless the function is in text that we did not see.
    let has_seen_all = tree.skipped.is_empty() && unit.problems.is_empty();
    let is_fatal = builder.family == Family::Dxc && flags.is_whole_command && has_seen_all;
    let why = if subobjects::declares(builder, tree, name) {
        NotAnEntryPoint::Subobject
    } else if candidates(builder, tree).iter().any(is_internal) {
        NotAnEntryPoint::StaticOrInline
    } else if flags.entry.is_some() {
        NotAnEntryPoint::Missing
    } else {
        NotAnEntryPoint::NoMain
    };
    builder.report(
        ShaderProblemKind::NotAnEntryPoint { name: name.into(), why, is_fatal },
        unit.start,
    );
}
