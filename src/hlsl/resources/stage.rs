//! The stage of an entry point, where no profile gives it.

use super::bindable;
use super::names::Names;
use super::types::{self, Base};
use crate::bindings::Stage;
use crate::hlsl::syntax::{self, Annotations, Function, ScopeId, Specifiers};

/// The text between the quotes of the attribute's first argument, or "" if it has none.
pub fn attribute<'a>(names: &Names<'a>, function: &Function<'_>, name: &str) -> Option<&'a str> {
    let found =
        function.attributes.iter().find(|it| names.text(&it.name).eq_ignore_ascii_case(name))?;
    let argument = found.arguments.and_then(<[_]>::first);
    Some(argument.map_or("", |argument| names.text(argument).trim_matches('"')))
}

/// Ray tracing and work graph shaders exist only in libraries.
pub fn is_library_only(names: &Names<'_>, function: &Function<'_>) -> bool {
    attribute(names, function, "shader").is_some_and(|stage| stage.parse::<Stage>().is_err())
}

/// `None` unless an attribute or a semantic settles it.
pub fn infer<'a>(
    names: &Names<'a>,
    function: &Function<'a>,
    dispatches_mesh: bool,
) -> Option<Stage> {
    let has = |name| attribute(names, function, name).is_some();
    if let Some(stage) = attribute(names, function, "shader") {
        return stage.parse().ok();
    }
    let by_attribute = [
        (has("patchconstantfunc") || has("outputcontrolpoints"), Stage::Hull),
        (has("domain"), Stage::Domain),
        (has("maxvertexcount"), Stage::Geometry),
        (has("numthreads") && has("outputtopology"), Stage::Mesh),
        (has("numthreads") && dispatches_mesh, Stage::Amplification),
        (has("numthreads"), Stage::Compute),
        (has("earlydepthstencil"), Stage::Pixel),
    ];
    let found = by_attribute.into_iter().find(|(holds, _)| *holds);
    found.map(|(_, stage)| stage).or_else(|| by_semantics(names, function))
}

pub fn has_semantics<'a>(names: &Names<'a>, function: &Function<'a>) -> bool {
    semantics(names, function).iter().any(|side| !side.names.is_empty())
}

/// Those of the function's inputs, and those of its outputs.
fn semantics<'a>(names: &Names<'a>, function: &Function<'a>) -> [Semantics; 2] {
    let (mut inputs, mut outputs) = (Semantics::default(), Semantics::default());
    let scope = function.scope;
    let returned =
        function.return_type.as_ref().map(|ty| types::resolve(names, ty, &[], scope).base);
    outputs.add(names, &function.annotations, returned.unwrap_or(Base::Unknown));
    for parameter in syntax::parse_parameters(function.parameters, names.symbols) {
        let side =
            if parameter.specifiers.contains(Specifiers::OUT) { &mut outputs } else { &mut inputs };
        side.add(names, &parameter.annotations, types::of_variable(names, &parameter, scope).base);
    }
    [inputs, outputs]
}

fn by_semantics<'a>(names: &Names<'a>, function: &Function<'a>) -> Option<Stage> {
    let [inputs, outputs] = semantics(names, function);
    let is_pixel = outputs.has_any(&["SV_TARGET", "SV_DEPTH", "SV_COVERAGE", "SV_STENCILREF"])
        || inputs.has_any(&["SV_ISFRONTFACE", "SV_SAMPLEINDEX", "SV_COVERAGE", "SV_BARYCENTRICS"]);
    let is_vertex = outputs.has_any(&["SV_POSITION"]) || inputs.has_any(&["SV_VERTEXID"]);
    is_pixel.then_some(Stage::Pixel).or(is_vertex.then_some(Stage::Vertex))
}

#[derive(Default)]
struct Semantics {
    names: Vec<String>,
    structs: Vec<ScopeId>,
}

impl Semantics {
    /// Adds a value's own semantic, and those of its members.
    fn add(&mut self, names: &Names<'_>, annotations: &Annotations<'_>, base: Base) {
        const MAX_STRUCTS: usize = 64;
        self.names.extend(annotations.semantic.map(|name| names.text(&name).to_ascii_uppercase()));
        if let Base::Struct(scope) = base
            && !self.structs.contains(&scope)
            && self.structs.len() < MAX_STRUCTS
        {
            self.structs.push(scope);
            for member in bindable::members(names, scope) {
                self.add(names, &member.annotations, types::of_variable(names, member, scope).base);
            }
        }
    }

    fn has_any(&self, prefixes: &[&str]) -> bool {
        self.names.iter().any(|name| prefixes.iter().any(|prefix| name.starts_with(prefix)))
    }
}
