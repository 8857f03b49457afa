//! What a function's attributes and semantics say: whether it is an entry point, and of which stage.

use super::built_in::Shape;
use super::names::Names;
use super::types::{Base, Type};
use crate::bindings::Stage;
use crate::hlsl::preprocess::Token;
use crate::hlsl::syntax::{self, Annotations, Attribute, Function, Specifiers};

/// A function's own attributes, and those of its prototypes.
pub fn attributes<'f, 'a>(
    names: &'f Names<'a>,
    function: &'f Function<'a>,
) -> impl Iterator<Item = &'f Attribute<'a>> {
    let of_prototypes = names.prototype_attributes.get(&function.name.name.symbol);
    function.attributes.iter().chain(of_prototypes.into_iter().flatten().copied())
}

/// The attribute's argument without its quotes.
pub fn attribute<'a>(names: &Names<'a>, function: &Function<'a>, name: &str) -> Option<String> {
    let found =
        attributes(names, function).find(|it| names.text(&it.name).eq_ignore_ascii_case(name))?;
    Some(found.arguments.into_iter().flatten().map(|it| names.text(it).trim_matches('"')).collect())
}

/// The stage that a function's attributes settle, if they do.
pub fn by_attributes<'a>(
    names: &Names<'a>,
    function: &Function<'a>,
    dispatches_mesh: bool,
) -> Option<Stage> {
    let has = |name| attribute(names, function, name).is_some();
    if let Some(stage) = attribute(names, function, "shader") {
        return stage.parse().ok();
    }
    let stages = [
        (has("patchconstantfunc") || has("outputcontrolpoints"), Stage::Hull),
        (has("domain"), Stage::Domain),
        (has("maxvertexcount"), Stage::Geometry),
        (has("numthreads") && has("outputtopology"), Stage::Mesh),
        (has("numthreads") && dispatches_mesh, Stage::Amplification),
        (has("numthreads"), Stage::Compute),
        (has("earlydepthstencil"), Stage::Pixel),
    ];
    stages.into_iter().find(|(holds, _)| *holds).map(|(_, stage)| stage)
}

/// A quick test that most functions fail: the first number that an entry point takes or returns has a semantic.
pub fn may_have_semantics(names: &Names<'_>, function: &Function<'_>) -> bool {
    let is_number =
        |it: &Token| names.text(it) != "void" && Shape::named(names.text(it), false).is_some();
    let has_bare_result = function.annotations.semantic.is_none()
        && matches!(&function.return_type, Some(syntax::Type::Named(it)) if is_number(&it.name));
    let mut words = function.parameters.iter();
    let first = words.find(|it| !["in", "out", "inout", "const"].contains(&names.text(it)));
    !has_bare_result && (!first.is_some_and(is_number) || words.any(|it| it.is(':')))
}

/// The semantics of a function's parameters and of its result, with those of their members.
#[derive(Default)]
pub struct Semantics {
    pub inputs: Vec<Token>,
    outputs: Vec<Token>,
    /// A parameter or the result has none, which no entry point's may lack.
    lacks_one: bool,
}

impl Semantics {
    pub fn of<'a>(names: &Names<'a>, function: &Function<'a>) -> Self {
        let context = names.at(function.scope, function.position);
        let mut all = Self::default();
        let is_void = |ty: &&syntax::Type<'_>| match ty {
            syntax::Type::Named(path) => names.text(&path.name) == "void",
            syntax::Type::Defined(_) => false,
        };
        if let Some(ty) = function.return_type.as_ref().filter(|it| !is_void(it)) {
            all.outputs = semantics(names, &function.annotations, context.resolve(ty));
            all.lacks_one = all.outputs.is_empty();
        }
        for parameter in syntax::parse_parameters(function.parameters, names.unit.map.symbols()) {
            let own = semantics(names, &parameter.annotations, context.type_of(&parameter));
            let has = |specifier| parameter.specifiers.contains(specifier);
            all.lacks_one |= own.is_empty() && !has(Specifiers::UNIFORM);
            if has(Specifiers::IN) || !has(Specifiers::OUT) {
                all.inputs.extend(&own);
            }
            if has(Specifiers::OUT) {
                all.outputs.extend(&own);
            }
        }
        all
    }

    /// Whether an entry point could have these. `SV_TessFactor` marks a patch constant function,
    /// which is only a part of its hull shader.
    pub fn suit_an_entry_point(&self, names: &Names<'_>) -> bool {
        !self.lacks_one
            && self.inputs.len() + self.outputs.len() > 0
            && !has_any(names, &self.outputs, &["SV_TESSFACTOR"])
    }

    pub fn stage(&self, names: &Names<'_>) -> Option<Stage> {
        let Self { inputs, outputs, .. } = self;
        let is_pixel =
            has_any(names, outputs, &["SV_TARGET", "SV_DEPTH", "SV_COVERAGE", "SV_STENCILREF"])
                || has_any(
                    names,
                    inputs,
                    &["SV_ISFRONTFACE", "SV_SAMPLEINDEX", "SV_COVERAGE", "SV_BARYCENTRICS"],
                );
        let is_vertex =
            has_any(names, outputs, &["SV_POSITION"]) || has_any(names, inputs, &["SV_VERTEXID"]);
        if is_pixel { Some(Stage::Pixel) } else { is_vertex.then_some(Stage::Vertex) }
    }
}

/// A value's own semantic, or else those of its members.
fn semantics(names: &Names<'_>, annotations: &Annotations<'_>, ty: Type) -> Vec<Token> {
    /// A stage has at most 128 inputs.
    const MAX_MEMBERS: usize = 256;
    let mut found = Vec::new();
    let mut pending = vec![(annotations.semantic, ty)];
    for _ in 0..MAX_MEMBERS {
        match pending.pop() {
            None => break,
            Some((Some(semantic), _)) => found.push(semantic),
            Some((None, Type { base: Base::Struct(instance), .. })) => {
                let fields = names.fields(&instance).into_iter().flatten().take(MAX_MEMBERS);
                let fields = Vec::from_iter(
                    fields.map(|(it, ty)| (names.tree.variables[it].annotations.semantic, ty)),
                );
                pending.extend(fields.into_iter().rev());
            }
            Some(_) => {}
        }
    }
    found
}

fn has_any(names: &Names<'_>, semantics: &[Token], prefixes: &[&str]) -> bool {
    let mut semantics = semantics.iter().map(|it| names.text(it).to_ascii_uppercase());
    semantics.any(|name| prefixes.iter().any(|prefix| name.starts_with(prefix)))
}
