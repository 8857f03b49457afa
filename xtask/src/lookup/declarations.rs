//! The declarations of a generated shader.

use super::world::{Entity, Kind, World};

/// Every shader starts with these. `P` is its input, which no compiler can fold.
const HELPERS: &str = "static float2 P;
struct Maps { Buffer<float> one, two; float get() { return two[0]; } };
float first(Maps maps) { Maps copy = maps; return copy.one[0]; }
float second(Maps maps) { return maps.get(); }
float count(RWStructuredBuffer<float> buffer) { return buffer.IncrementCounter(); }
";

/// The parameters `S`, `T` and `k` hide the shader's own structs and constants of those names.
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

    /// Brings an entity of another namespace into the current scope.
    fn using(&mut self, kind: Kind) -> Option<String> {
        let Entity { scope, name, .. } = self.pick_entity(kind)?;
        let is_visible = self.scope.starts_with(&scope);
        let is_name_taken =
            (0..=self.scope.len()).any(|depth| self.is_declared(&self.scope[..depth], name));
        if is_visible || is_name_taken {
            return None;
        }
        self.declare(kind, name);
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
        let register = self.next_register();
        if self.is_declared(&[], name) {
            return None;
        }
        self.entities.push(Entity { kind, scope: Vec::new(), name });
        Some(format!("cbuffer B{register} : register(b{register}) {{ {ty} {name}; }}"))
    }

    /// Declares a function so that it can be called with either one argument or two.
    fn overloads(&mut self, name: &str) -> String {
        let callees = if name == "g" { "f" } else { "" };
        let parameter = self.pick(Kind::Float.names());
        let result = format!("return sum + {parameter} + other");
        let body = self.body(callees, 1).replace("return sum", &result);
        let binary = format!("float {name}(float {parameter}, float other) {{ {body} }}");
        let body = self.body(callees, 1).replacen("sum = ", "sum = p + ", 1);
        let unary = format!("float {name}(float p) {{ {body} }}");
        match self.rng.u8(..4) {
            0 => {
                let default = self.read_new_resource();
                format!("float {name}(float p, float2 q, float r = {default}); {binary} {unary}")
            }
            1 => {
                let default = self.expression("", 1);
                format!("float {name}(float p, float other = {default}); {binary}")
            }
            _ => format!("{binary} {unary}"),
        }
    }

    /// An alias of another struct, or else a struct with an overload of `beside`, which
    /// argument-dependent lookup finds.
    fn structure(&mut self, name: &'static str) -> String {
        let base = match (self.pick_entity(Kind::Struct), self.rng.u8(..6)) {
            (Some(other), 0) => return format!("typedef ::{} {name};", other.path()),
            (Some(other), 1 | 2) => format!(": ::{}", other.path()),
            _ => String::new(),
        };
        // A derived struct inherits each member that it does not declare.
        let is_derived = !base.is_empty();
        let mut members = String::from(if is_derived { "" } else { "float a;" });
        let mut defined_outside = String::new();
        for (method, term) in [("f", "a"), ("g", "f(p)")] {
            let head = format!("{method}(float p)");
            let body = self.body("", 1).replacen("sum = ", &format!("sum = p + {term} + "), 1);
            match self.rng.u8(..4) {
                0 if is_derived => {}
                1 => {
                    members += &format!(" float {head};");
                    defined_outside += &format!(" float {name}::{head} {{ {body} }}");
                }
                _ => members += &format!(" float {head} {{ {body} }}"),
            }
        }
        if self.one_in(3) {
            let read = self.read_new_resource();
            members += " static float shared_value; static float make() { return shared_value; }";
            defined_outside += &format!(" static float {name}::shared_value = {read};");
        } else if !is_derived {
            members += &format!(" static float make() {{ return {}; }}", self.read_new_resource());
        }
        if self.has_operators && !is_derived {
            for operator in ["+(float p)", "[](int p)"] {
                let read = self.read_new_resource();
                members += &format!(" float operator{operator} {{ return {read}; }}");
            }
        }
        let beside = format!("float beside({name} it) {{ return {}; }}", self.read_new_resource());
        format!("struct {name} {base} {{ {members} }};{defined_outside}\n{beside}")
    }
}
