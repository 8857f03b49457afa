//! The names that a shader takes from elsewhere, when clang's front end compiles it without `hlsl.h`.
//!
//! There is a list of what the front end has and none of what it lacks, so a name in doubt is missing.

use std::collections::HashSet;

use anyhow::Result;
use indexmap::IndexSet;
use regex::regex;

use super::preprocess::{self, Dialect, SourceOffset, Sources, Symbol, Symbols, Token, TokenKind};
use super::shader::Shader;
use super::syntax::{
    self, AttributeTarget, Brackets, Cursor, Declarations, Function, ScopeId, Variable,
};
use crate::Compiler;

// Every modelled release of clang has these.
const KEYWORDS: &str = "break case cbuffer class const constexpr continue default do else enum \
    export extern false for groupshared if in inline inout namespace operator out packoffset \
    register return sizeof static struct switch tbuffer template this true typedef typename using \
    while";
const TYPES: &str = "bool double float half int unsigned vector void Buffer RWBuffer \
    ByteAddressBuffer RWByteAddressBuffer StructuredBuffer RWStructuredBuffer";
const ATTRIBUTES: &str = "branch flatten loop numthreads shader unroll RootSignature";
const SYSTEM_VALUES: &str =
    "sv_dispatchthreadid sv_groupid sv_groupindex sv_groupthreadid sv_position sv_target";

/// No header gives clang these, and what it makes of them is part of a shader's modelled outcome.
const SUBOBJECTS: &str = "GlobalRootSignature LocalRootSignature";

/// What a shader names, and neither it nor the front end declares. Each is in source order.
#[derive(Default)]
pub struct Missing {
    /// Each of these would be an error.
    pub names: IndexSet<String>,
    /// The unknown attributes. Each would be at most a warning.
    pub attributes: IndexSet<String>,
}

/// Fails if the shader cannot be read to its end.
pub fn missing(shader: &Shader, release: Compiler) -> Result<Missing> {
    shader.with_sources(|sources| missing_in(sources, shader, release))
}

fn missing_in(sources: &mut Sources, shader: &Shader, release: Compiler) -> Result<Missing> {
    let dialect = Dialect::of(release);
    let unit = preprocess::preprocess(sources, Shader::NAME.as_ref(), dialect, &shader.flags)?;
    let tokens = &unit.tokens;
    let symbols = unit.map.symbols();
    let tree = syntax::parse(tokens, &unit);
    let mut declared = Declared::of(&tree, symbols);
    let mut missing = Missing::default();

    let on_functions = tree.functions.iter().flat_map(|function| &function.attributes);
    for attribute in on_functions.chain(tree.misplaced_attributes.iter().map(|it| &it.attribute)) {
        let name = symbols.text(&attribute.name);
        let is_known = has(ATTRIBUTES, name) && attribute.namespace.is_none();
        if !is_known {
            missing.attributes.insert(name.into());
        }
        // A wrong argument of a root signature attribute is part of the modelled outcome.
        if !is_known || name == syntax::ROOT_SIGNATURE {
            declared.exempt(&tokens[attribute.positions.own.clone()]);
        }
    }
    // clang looks up no name on its way to the bracket that an attribute lacks.
    for misplaced in &tree.misplaced_attributes {
        if let AttributeTarget::Unclosed(_) = misplaced.target {
            let rest = &tokens[misplaced.attribute.positions.own.end..];
            declared.exempt(rest.split(|it| it.is(';') || it.is('{')).next().unwrap_or_default());
        }
    }
    for (index, token) in tokens.iter().enumerate() {
        if token.kind == TokenKind::Name && !declared.explains(tokens, index) {
            missing.names.insert(symbols.text(token).into());
        }
    }
    // HLSL has no recursion, so this calls an overload, which may be an intrinsic.
    for function in tree.functions.iter().filter(|function| calls_its_own_name(function)) {
        missing.names.insert(symbols.text(&function.name.name).into());
    }
    Ok(missing)
}

fn has(list: &str, name: &str) -> bool {
    list.split_whitespace().any(|word| word == name)
}

fn calls_its_own_name(function: &Function<'_>) -> bool {
    let mut pairs = function.body.unwrap_or_default().windows(2);
    pairs.any(|pair| pair[0].symbol == function.name.name.symbol && pair[1].is('('))
}

/// What a shader declares, in any scope.
struct Declared<'a> {
    symbols: &'a Symbols,
    names: HashSet<Symbol>,
    /// Types and global functions. A member `length` must not vouch for a call of the intrinsic.
    callable: HashSet<Symbol>,
    /// The tokens that need no declaration, such as the `b0` of `register(b0)`, by place and site.
    exempt: HashSet<(SourceOffset, SourceOffset)>,
}

impl<'a> Declared<'a> {
    fn of(tree: &Declarations<'_>, symbols: &'a Symbols) -> Self {
        let mut declared = Self {
            symbols,
            names: HashSet::new(),
            callable: HashSet::new(),
            exempt: HashSet::new(),
        };
        for scope in &tree.scopes {
            declared.callable.extend(scope.name.map(|name| name.symbol));
            if let syntax::ScopeKind::Buffer { annotations, .. } = &scope.kind {
                declared.add_annotations(annotations);
            }
        }
        let parameters = tree.templates.iter().flat_map(|template| &template.parameters);
        declared.callable.extend(parameters.filter_map(|it| Some(it.name?.symbol)));
        for variable in &tree.variables {
            declared.add_variable(variable);
        }
        for function in &tree.functions {
            declared.add_function(function);
        }
        declared.names.extend(&declared.callable);
        declared
    }

    fn add_function(&mut self, function: &Function<'_>) {
        let name = function.name.name;
        self.names.insert(name.symbol);
        self.exempt(&[name]);
        if function.scope == ScopeId::GLOBAL && !function.name.is_qualified() {
            self.callable.insert(name.symbol);
        }
        self.add_annotations(&function.annotations);
        let parameters = syntax::parse_parameters(function.parameters, self.symbols);
        let locals = locals(function.body.unwrap_or_default(), self.symbols);
        for variable in parameters.iter().chain(&locals) {
            self.add_variable(variable);
        }
    }

    fn add_variable(&mut self, variable: &Variable<'_>) {
        self.names.insert(variable.name.symbol);
        if variable.is_alias() {
            self.callable.insert(variable.name.symbol);
        }
        self.add_annotations(&variable.annotations);
    }

    fn add_annotations(&mut self, annotations: &syntax::Annotations<'_>) {
        for tokens in annotations.registers.iter().chain(&annotations.pack_offset) {
            self.exempt(tokens);
        }
        if let Some(semantic) = annotations.semantic {
            let name = self.symbols.text(&semantic).to_ascii_lowercase();
            let name = name.trim_end_matches(|it: char| it.is_ascii_digit());
            if !name.starts_with("sv_") || has(SYSTEM_VALUES, name) {
                self.exempt(&[semantic]);
            }
        }
    }

    fn exempt(&mut self, tokens: &[Token]) {
        self.exempt.extend(tokens.iter().map(|token| (token.place, token.site)));
    }

    /// Whether the front end would know the name at `index`.
    fn explains(&self, tokens: &[Token], index: usize) -> bool {
        let token = &tokens[index];
        let name = self.symbols.text(token);
        if self.exempt.contains(&(token.place, token.site)) {
            return true;
        }
        let before = tokens[..index].last().map(|it| self.symbols.text(it));
        let is_called = tokens.get(index + 1).is_some_and(|next| next.is('('));
        let is_built_in = [KEYWORDS, TYPES, ATTRIBUTES, SUBOBJECTS].iter().any(|it| has(it, name));
        let is_swizzle = regex!("^([xyzw]{1,4}|[rgba]{1,4})$").is_match(name);
        match before {
            Some(".") => self.names.contains(&token.symbol) || is_swizzle,
            Some("::") => self.names.contains(&token.symbol) || is_built_in,
            _ if is_called => self.callable.contains(&token.symbol) || is_built_in,
            _ => self.names.contains(&token.symbol) || is_built_in,
        }
    }
}

/// The variables that a function's body declares.
fn locals<'t>(body: &'t [Token], symbols: &Symbols) -> Vec<Variable<'t>> {
    let brackets = Brackets::new(body);
    let mut cursor = Cursor::new(body, &brackets, symbols);
    let mut locals = Vec::new();
    let mut may_declare = true;
    while !cursor.is_done() {
        // `return x;` has the shape of a declaration.
        if may_declare && !has("case do else return", cursor.text(0)) {
            let mut lookahead = cursor;
            locals.extend(syntax::parse_locals(&mut lookahead).unwrap_or_default());
        }
        may_declare = has("{ } ; (", cursor.text(0));
        cursor.bump();
    }
    locals
}

#[cfg(test)]
mod tests {
    use super::*;

    fn missing_names(text: &str) -> Vec<String> {
        let shader = Shader::new(text.into(), Default::default(), "-T lib_6_3".into()).unwrap();
        missing(&shader, Compiler::Clang22).unwrap().names.into_iter().collect()
    }

    #[test]
    fn what_only_a_header_or_dxc_has_is_missing() {
        for (text, name) in [
            ("float f(float x) { return saturate(x); }", "saturate"),
            ("#define CLAMP saturate\nfloat f(float x) { return CLAMP(x); }", "saturate"),
            ("int f() { return RAY_FLAG_NONE; }", "RAY_FLAG_NONE"),
            ("Texture2D<float> map : register(t0);", "Texture2D"),
            ("cbuffer Frame { float4x4 view; }", "float4x4"),
            ("void f() { precise float x = 0; }", "precise"),
            ("void f() { if (true) discard; }", "discard"),
            ("void f(bool front : SV_IsFrontFace) {}", "SV_IsFrontFace"),
            ("RWBuffer<int> list; int f() { return list.Load(0); }", "Load"),
            ("float f(float x) { float length = 0; return length(x); }", "length"),
            ("struct S { float abs() { return 0; } }; float f() { return abs(1); }", "abs"),
            ("struct S { int x; }; int abs(S s) { return abs(s.x); }", "abs"),
            ("[numthreads(WIDTH, 1, 1)] void f() {}", "WIDTH"),
        ] {
            assert_eq!(missing_names(text), [name], "{text}");
        }
    }

    #[test]
    fn what_a_shader_declares_or_never_compiles_is_not_missing() {
        let text = r#"
            typedef vector<float, 4> float4;
            struct Input { float4 place : SV_POSITION; float4 colour : COLOR0; };
            cbuffer Frame : register(b0, space1) { float scale : packoffset(c0.x); }
            template <typename T> T twice(T value) { return T(2) * value; }
            #ifdef __hlsl_dx_compiler
            Texture2D map;
            #endif
            [RootSignature(UNDEFINED)] float4 main(Input input) : SV_Target0 {
                float4 sum = 0, other = float4(1, 2, 3, 4); // saturate(sum)
                [unroll] for (int i = 0; i < 2; i++) { sum += twice(input.colour.bgra); }
                return sum * scale + other;
            }"#;
        assert_eq!(missing_names(text), [""; 0]);
    }
}
