//! Single shaders that repeat one construct, for the growth of the search for resources.

pub struct Shape {
    pub name: &'static str,
    /// The larger of the two numbers of repeats that are run.
    pub size: usize,
    /// Repeated at the top of the shader. `#` stands for a number from 1 up, and `@` for the one before.
    pub declaration: &'static str,
    /// Repeated in the entry point, in the same way.
    pub statement: &'static str,
}

const fn shape(name: &'static str, declaration: &'static str, statement: &'static str) -> Shape {
    Shape { name, size: 20_000, declaration, statement }
}

pub const SHAPES: [Shape; 17] = [
    shape(
        "overloads of one function",
        "struct S# { int i; }; float4 f(S# s) { return data[s.i]; }",
        "S# s#; sum += f(s#);",
    ),
    shape(
        "methods of one name, called by a template",
        "struct S# { float4 get() { return data[#]; } }; template<typename T> float4 f#(T t) { return t.get(); }",
        "S# s#; sum += f#(s#);",
    ),
    shape("structs with an operator", "struct S# { float4 operator[](int i) { return data[i]; } };", "S# s#; sum += s#[0];"),
    shape("functions in a chain", "float4 f#() { return f@(); }", "sum += f#();"),
    shape("namespaces", "namespace n# { float4 f() { return data[#]; } }", "sum += n#::f();"),
    shape("using directives", "namespace n# { float4 g#; } using namespace n#;", "sum += g#;"),
    shape("constants in a chain", "static const int k# = k@ + 1;", "if (k#) sum += data[#];"),
    shape("constant arrays", "static const int2 v#[] = { k0, #, int2(k0, 1) };", "if (v#[0].y > v#[1].x) sum += data[#];"),
    shape("switches on a constant", "", "switch (k0) { default: sum += data[#]; case 1: break; }"),
    shape("structs with resources", "struct S# { Buffer<float4> a, b; }; S# g#;", "sum += g#.b[0] + g#.a[0];"),
    shape("statics with initializers", "static float4 s# = f0() + #;", "sum += s#;"),
    shape("structs that nest", "struct S# { S@ a, b; }; S# g#;", "sum += g#.a.x;"),
    shape("structs that contain themselves", "struct S# { S# a, b; Texture2D t; }; ConstantBuffer<S#> g#;", "sum += g#.a.t[0];"),
    shape("resources with no register", "Buffer<float4> b#;", "sum += b#[0];"),
    shape("members of one buffer", "float3 g#;", "sum.xyz += g#;"),
    shape("entry points", "[RootSignature(\"\")] float4 m#() : SV_Target { return data[#]; }", ""),
    shape(
        "ray tracing shaders with associations",
        "LocalRootSignature L# = { \"CBV(b#)\" }; SubobjectToExportsAssociation A# = { \"L#\", \"r#\" };
         [shader(\"raygeneration\")] void r#() { data[#]; }",
        "",
    ),
];

pub fn shader(count: usize, declaration: &str, statement: &str) -> String {
    let repeated = |text: &str| -> String {
        let line = |number: usize| {
            text.replace('#', &number.to_string()).replace('@', &(number - 1).to_string()) + "\n"
        };
        (1..=count).map(line).collect()
    };
    format!(
        "Buffer<float4> data; float4 f0() {{ return data[0]; }}
         static const int k0 = 1; struct S0 {{ float4 x; }};
         GlobalRootSignature Scene = {{ \"CBV(b0, space=1)\" }};
         {}
         [RootSignature(\"RootConstants(b0, num32BitConstants=4), DescriptorTable(SRV(t0, numDescriptors=unbounded))\")]
         float4 main() : SV_Target {{ float4 sum = 0;\n{} return sum; }}",
        repeated(declaration),
        repeated(statement)
    )
}
