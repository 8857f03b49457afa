//! The declarations of a generated shader.

use super::world::{Entity, Kind, World};

const HELPERS: &str = "static float2 P;
struct Maps { Buffer<float> one, two; float get() { return two[0]; } };
float first(Maps maps) { Maps copy = maps; return copy.one[0]; }
float second(Maps maps) { return maps.get(); }
float count(RWStructuredBuffer<float> buffer) { return buffer.IncrementCounter(); }
";

/// Their parameters have the names of the shader's own structs and constants.
const TEMPLATES: &str = "template<typename S> float through(S s) { return s.f(1.0) + beside(s); }
template<typename T> float made() { return T::make(); }
template<int k> float unless(float x) { if (k) return RETURNED; return x; }
";

/// The text of a shader, and its arguments.
pub fn shader(seed: u64) -> (String, &'static str) {
    let mut world = World::new(seed);
    let mut text = world.declarations(4);
    if world.is_hlsl_2021 {
        text += &TEMPLATES.replace("RETURNED", &world.read_new_resource());
    }
    world.has_templates = world.is_hlsl_2021;
    text += &world.declarations(10);
    let body = world.body("fg", 4);
    let text = format!(
        "{HELPERS}{}{text}float main(float2 p : POSITION) : SV_Target {{ P = p; {body} }}\n",
        world.resources
    );
    (text, if world.is_hlsl_2021 { "-T ps_6_0 -HV 2021" } else { "-T ps_6_0 -HV 2018" })
}

impl World {
    fn declarations(&mut self, count: usize) -> String {
        (0..count).filter_map(|_| Some(self.declaration()? + "\n")).collect()
    }

    fn declaration(&mut self) -> Option<String> {
        let function = Kind::Function(self.pick(&['f', 'g']));
        let kind = self.pick(&[
            Kind::Float,
            Kind::Float,
            Kind::Int,
            function,
            function,
            Kind::Struct,
            Kind::Struct,
            Kind::Object,
            Kind::Object,
        ]);
        if self.scope.len() < 2 && self.one_in(4) {
            let name = self.pick(&["M", "N"]);
            self.scope.push(name);
            let inside = self.declarations(5);
            self.scope.pop();
            return Some(format!("namespace {name} {{\n{inside}}}"));
        }
        let name = self.unused_name(kind)?;
        let text = match kind {
            _ if self.one_in(12) => return self.using(kind),
            Kind::Float | Kind::Int if self.one_in(3) => return self.in_buffer(kind, name),
            Kind::Float => format!(
                "static {} float {name} = {};",
                self.pick(&["", "const"]),
                self.expression("", 1)
            ),
            Kind::Int if self.one_in(4) => {
                format!("enum {{ before_{name} = {}, {name} }};", self.rng.i8(-1..2))
            }
            Kind::Int => format!("static const int {name} = {};", self.rng.u8(..3)),
            Kind::Function(_) => self.overloads(name),
            Kind::Struct => self.structure(name),
            Kind::Object => {
                let (ty, register) = (self.spell(Kind::Struct)?, self.next_register());
                match self.rng.u8(..3) {
                    0 => format!(
                        "ConstantBuffer< {ty} > {name}_{register} : register(b{register}); static const {ty} {name} = {name}_{register};"
                    ),
                    1 => format!("{ty} {name};"),
                    _ => format!("static {ty} {name};"),
                }
            }
        };
        self.declare(kind, name);
        Some(text)
    }

    fn using(&mut self, kind: Kind) -> Option<String> {
        let Entity { scope, name, .. } =
            self.pick_entity(kind).filter(|it| !self.scope.starts_with(&it.scope))?;
        let has_rival =
            (0..=self.scope.len()).any(|depth| self.is_declared(&self.scope[..depth], name));
        (!has_rival).then(|| self.declare(kind, name))?;
        let scope = scope.join("::");
        Some(if self.one_in(2) {
            format!("using namespace ::{scope};")
        } else {
            format!("using ::{scope}::{name};")
        })
    }

    /// DXC makes the members of a buffer global, even in a namespace.
    fn in_buffer(&mut self, kind: Kind, name: &'static str) -> Option<String> {
        let ty = if kind == Kind::Int { "int" } else { "float" };
        let (register, is_free) = (self.next_register(), !self.is_declared(&[], name));
        self.entities.extend(is_free.then(|| Entity { kind, scope: Vec::new(), name }));
        is_free.then(|| format!("cbuffer B{register} : register(b{register}) {{ {ty} {name}; }}"))
    }

    fn overloads(&mut self, name: &str) -> String {
        let (callees, parameter) =
            (if name == "g" { "f" } else { "" }, self.pick(Kind::Float.names()));
        let two = format!(
            "float {name}(float {parameter}, float other) {{ {} }}",
            self.body(callees, 1)
                .replace("return sum", &format!("return sum + {parameter} + other"))
        );
        let body = self.body(callees, 1).replacen("sum = ", "sum = p + ", 1);
        match self.rng.u8(..4) {
            0 => format!(
                "float {name}(float p, float2 q, float r = {}); {two} float {name}(float p) {{ {body} }}",
                self.read_new_resource()
            ),
            1 => format!("float {name}(float p, float other = {}); {two}", self.expression("", 1)),
            _ => format!("{two} float {name}(float p) {{ {body} }}"),
        }
    }

    fn structure(&mut self, name: &'static str) -> String {
        let other = self
            .pick_entity(Kind::Struct)
            .map(|it| format!("::{}", [&it.scope[..], &[it.name]].concat().join("::")));
        let (base, field) = match (other, self.rng.u8(..6)) {
            (Some(other), 0) => return format!("typedef {other} {name};"),
            (Some(other), 1 | 2) => (format!(": {other}"), ""),
            _ => (String::new(), "float a;"),
        };
        let (mut members, mut after) = (field.to_owned(), String::new());
        for (method, callees) in [("f", ""), ("g", "f")] {
            let (head, body) =
                (format!("{method}(float p)"), format!("{{ {} }}", self.body("", 1)));
            let body = body.replacen(
                "sum = ",
                &format!("sum = p + {} + ", if callees.is_empty() { "a" } else { "f(p)" }),
                1,
            );
            match self.rng.u8(..4) {
                0 if field.is_empty() => {}
                1 => {
                    (members, after) = (
                        format!("{members} float {head};"),
                        format!("{after} float {name}::{head} {body}"),
                    )
                }
                _ => members += &format!(" float {head} {body}"),
            }
        }
        if self.one_in(3) {
            members += " static float shared_value; static float make() { return shared_value; }";
            after += &format!(" static float {name}::shared_value = {};", self.read_new_resource());
        } else if !field.is_empty() {
            members += &format!(" static float make() {{ return {}; }}", self.read_new_resource());
        }
        for operator in ["+(float p)", "[](int p)"].into_iter().filter(|_| !field.is_empty()) {
            members.extend(self.has_operators.then(|| {
                format!(" float operator{operator} {{ return {}; }}", self.read_new_resource())
            }));
        }
        format!(
            "struct {name} {base} {{ {members} }};{after}\nfloat beside({name} it) {{ return {}; }}",
            self.read_new_resource()
        )
    }
}
