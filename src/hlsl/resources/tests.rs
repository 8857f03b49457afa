//! Each expected list is what DXC's reflection gives, unless a test says otherwise.

use super::*;
use crate::Compiler;
use crate::hlsl::preprocess::{Dialect, Sources, preprocess};
use crate::hlsl::syntax;

/// Runs a step on the last `main` of a shader.
fn with_main<T>(
    text: &str,
    arguments: &str,
    step: impl for<'a> FnOnce(Analyser<'a>, &'a Function<'a>) -> T,
) -> T {
    let mut sources = Sources::in_memory([("a.hlsl".into(), text.into())].into());
    let mut flags = Flags::default();
    flags.add(&Vec::from_iter(arguments.split_whitespace().map(String::from))).unwrap();
    let unit =
        preprocess(&mut sources, "a.hlsl".as_ref(), Dialect::of(Compiler::Dxc1_9), &flags).unwrap();
    let tree = syntax::parse(&unit.tokens, &unit);
    let main = tree.functions.iter().rfind(|it| unit.map.text(&it.name.name) == "main").unwrap();
    step(Analyser::new(&unit, &tree, &flags, Compiler::Dxc1_9), main)
}

/// The stage and resources of `main`, or why they are unknown.
fn analyse(text: &str, arguments: &str) -> String {
    let analysis =
        with_main(text, arguments, |mut analyser, main| analyser.analyse(&[main], false).remove(0));
    let usage = match analysis {
        Err(unchecked) => return unchecked.reason,
        Ok(usage) => usage,
    };
    let describe = |UsedResource { registers: it, name, .. }: &UsedResource| {
        let mut text = format!(" {}={}{}", name.as_ref().unwrap(), it.class.letter(), it.lower);
        text.extend((it.upper != it.lower).then(|| format!("-{}", it.upper.cast_signed())));
        text.extend((it.space != 0).then(|| format!("/{}", it.space)));
        text + if it.has_counter { "+counter" } else { "" }
    };
    format!("{}:{}", usage.stage.unwrap(), usage.resources.iter().map(describe).collect::<String>())
}

fn pixel(declarations: &str, body: &str) -> String {
    let text = format!("{declarations}\nfloat4 main() : SV_Target {{ {body} }}");
    analyse(&text, "").trim_start_matches("pixel: ").into()
}

#[test]
fn implicit_resources_take_the_lowest_gap_that_fits() {
    let declarations =
        "Texture2D a[2], unused, b, c : register(t1), rest[], far : register(space2);";
    let body = "return a[0][0..xx] + b[0..xx] + c[0..xx] + rest[0][0..xx] + far[0..xx];";
    assert_eq!(pixel(declarations, body), "a=t2-3 b=t0 c=t1 rest=t4--1 far=t0/2");
}

#[test]
fn globals_come_first_and_texture_buffers_last() {
    let declarations = "tbuffer T { float4 t; } Buffer<float4> b; cbuffer C { float4 c; } float4 g; static float4 s = 1;";
    assert_eq!(pixel(declarations, "return t + b[0] + c + g + s;"), "$Globals=b0 C=b1 b=t0 T=t1");
}

#[test]
fn a_resource_inside_a_buffer_is_placed_as_a_member_of_a_struct() {
    let declarations = "cbuffer C { Buffer<float4> a[2] : register(t7); } Buffer<float4> b[3];";
    assert_eq!(pixel(declarations, "return a[1][0] + b[0][0];"), "b=t0-2 a.1=t3");
}

#[test]
fn the_automatic_space_is_not_for_globals_or_explicit_registers() {
    let text = "Buffer<float4> a, b : register(t1); float4 g; float4 main() : SV_Target { return a[0] + b[0] + g; }";
    assert_eq!(analyse(text, "-auto-binding-space 3"), "pixel: $Globals=b0 a=t0/3 b=t1");
}

#[test]
fn an_array_size_may_be_any_integer_constant() {
    let declarations = "enum E { A = 1, B }; namespace n { static const uint N = (uint)B * 2; }
        typedef Buffer<float4> Pair[2]; Pair a[n::N - 1] : register(t1);";
    assert_eq!(pixel(declarations, "return a[0][0][0];"), "a=t1-6");
}

#[test]
fn locals_and_parameters_hide_globals_only_in_their_scope() {
    let declarations =
        "float4 a; cbuffer B { float4 b; } cbuffer C { int i; } float4 f(float4 a) { return a; }";
    let body = "float4 sum = 0; { float4 x, b = 1; sum += b; } for (int i = 0; i < 2; i++) sum += i; return f(sum) * i;";
    assert_eq!(pixel(declarations, body), "C=b0");
}

#[test]
fn a_call_goes_by_scope_owner_and_number_of_arguments() {
    let declarations = "Buffer<float4> a, b, c, d, e;
        float4 f(int x) { return a[x]; } float4 f(int x, int y, int z = 0) { return b[x]; }
        namespace n { float4 f(int x, int y) { return c[x]; } }
        struct S { float4 get() { return d[0]; } }; struct T { float4 get() { return e[0]; } };";
    assert_eq!(pixel(declarations, "T t; return f(0, 1) + t.get();"), "b=t0 e=t1");
}

#[test]
fn only_the_members_of_a_struct_that_are_named_count() {
    let declarations = "struct M { Texture2D maps[3]; SamplerState s; float4 tint;
            float4 read() { return maps[2].Sample(s, 0); } };
        M m : register(t4) : register(s2); float4 f(M copy) { return copy.read(); }";
    assert_eq!(pixel(declarations, "return f(m);"), "m.s=s2 m.maps.2=t6");
    assert_eq!(pixel(declarations, "return m.tint;"), "$Globals=b0");
}

#[test]
fn the_members_of_a_struct_with_no_register_go_backwards_by_first_use() {
    let declarations =
        "struct M { Buffer<float4> a, b, c, d; }; M m; float4 f() { return m.a[0]; }";
    let body = "return f() + m.d[m.b[0].x] * m.c[0] + m.d[1];";
    assert_eq!(pixel(declarations, body), "m.a=t0 m.c=t1 m.b=t2 m.d=t3");
}

#[test]
fn a_counter_is_followed_through_parameters_and_locals() {
    let declarations = "RWStructuredBuffer<float4> a, b, c; uint next(RWStructuredBuffer<float4> x) { return x.IncrementCounter(); }";
    let body = "RWStructuredBuffer<float4> local; local = b; return c[next(a) + local.DecrementCounter()];";
    assert_eq!(pixel(declarations, body), "a=u0+counter b=u1+counter c=u2");
}

#[test]
fn a_counter_is_followed_through_a_result_and_a_call_through_a_template_parameter() {
    let declarations =
        "RWStructuredBuffer<float4> a; RWStructuredBuffer<float4> get() { return a; }";
    assert_eq!(pixel(declarations, "return get().IncrementCounter();"), "a=u0+counter");
    let declarations = "Buffer<float4> b; struct S { static float4 get() { return b[0]; } };
        template<typename T> float4 read() { return T::get(); }";
    assert_eq!(pixel(declarations, "return read<S>();"), "b=t0");
}

#[test]
fn the_stage_comes_from_the_profile_or_from_the_function() {
    for (function, stage) in [
        ("[numthreads(1, 1, 1)] void main() { x; }", "compute"),
        ("[numthreads(1, 1, 1)] void main() { DispatchMesh(x, 1, 1, p); }", "amplification"),
        ("struct V { float4 p : SV_Position; }; V main(V v) { return x; }", "vertex"),
        ("void main(float4 p : SV_Position, out float d : SV_Depth) { d = x; }", "pixel"),
        ("[domain(\"tri\")] float4 main() : SV_Position { return x; }", "domain"),
    ] {
        assert_eq!(analyse(&format!("float x; {function}"), ""), format!("{stage}: $Globals=b0"));
    }
    let unmarked = "float x; float main() : A { return x; }";
    assert_eq!(analyse(unmarked, ""), "its stage is unknown; pass -T");
    assert_eq!(analyse(unmarked, "-T vs_6_0"), "vertex: $Globals=b0");
}

#[test]
fn what_is_unknown_is_not_guessed() {
    assert_eq!(pixel("Mystery m;", "return m.x;"), "the type of `m` is unknown");
    assert_eq!(
        pixel("Texture2D a[COUNT];", "return a[0][0];"),
        "the size of the array `a` is unknown"
    );
    assert_eq!(
        pixel("TEXTURE(a);", "return a[0];"),
        "`a` may be declared in text that rootsig cannot parse"
    );
    assert_eq!(pixel("#include \"gone.h\"", "return 0;"), "the shader was not read whole");
    assert_eq!(pixel("Mystery m; float4 x;", "return x;"), "$Globals=b0");
}

#[test]
fn runaway_code_meets_a_limit() {
    let deep = format!("return {}x{};", "(".repeat(10_000), ")".repeat(10_000));
    assert_eq!(
        pixel("float4 x;", &deep),
        "it is over the limit of 128 levels of nesting in a function"
    );
    assert_eq!(
        pixel("struct S { S s; Texture2D t; }; S s;", "return s.t[0];"),
        "the type of `s.s` is unknown"
    );
}

/// Checks the names of the resources that each body uses. `a`, `b` and `c` are buffers.
#[track_caller]
fn assert_used(cases: &[(&str, &str, &str)]) {
    for (declarations, body, expected) in cases {
        let found = pixel(&format!("Buffer<float4> a, b, c; {declarations}"), body);
        let names = Vec::from_iter(found.split(' ').filter_map(|it| it.split('=').next()));
        assert_eq!(names.join(" "), *expected, "{declarations} {body}: {found}");
    }
}

#[test]
fn a_comparison_is_not_taken_for_template_arguments() {
    assert_used(&[
        (
            "cbuffer C { float lo; }",
            "float2 p = a[0].xy; if (p.x < lo || p.y > (p.x + 1)) return 1; return 0;",
            "C a",
        ),
        (
            "template<int N> float4 f(int i) { return b[i + N]; }",
            "return f<(1 > 0)>(0) + (a[0].x < c[0].x);",
            "a b c",
        ),
    ]);
}

#[test]
fn a_name_reaches_all_that_it_may_mean() {
    assert_used(&[
        ("namespace Fog { float4 f() { return a[0]; } }", "using namespace Fog; return f();", "a"),
        (
            "namespace Fog { float4 f() { return a[0]; } } float4 f(int i) { return b[i]; }",
            "using Fog::f; return f();",
            "a",
        ),
        (
            "namespace n { struct S { int i; }; float4 f(S s) { return a[s.i]; } }",
            "n::S s = { 0 }; return f(s);",
            "a",
        ),
        ("float4 f(float4 x = a[0]); float4 f(float4 x) { return x; }", "return f();", "a"),
        ("struct B { float4 f() { return a[0]; } }; struct D : B {};", "D d; return d.f();", "a"),
        (
            "namespace n { struct B { static float4 f() { return a[0]; } }; }
            struct B { static float4 f() { return b[0]; } };
            struct D : n::B { float4 g() { return B::f(); } };",
            "D d; return d.g();",
            "a b",
        ),
        ("struct S { float4 f(); }; float4 S::f() { return b[0]; }", "S s; return s.f();", "b"),
        ("struct S { float4 operator[](int i) { return a[i]; } };", "S s; return s[0];", "a"),
        ("static float4 first = a[0];", "return first;", "a"),
        ("", "{ float4 a = 0; } return a[0];", "a"),
    ]);
}

#[test]
fn code_under_a_constant_condition_is_left_out() {
    assert_used(&[
        ("static const bool FOG = false;", "if (FOG) return a[0]; else return b[0];", "b"),
        ("static const uint MODE = 2;", "if (MODE > 1 && !false) return a[0]; return b[0];", "a"),
        (
            "enum Mode { Off, On };",
            "switch (On) { case Off: return a[0]; case On: return b[0]; default: return c[0]; }",
            "b",
        ),
        ("", "while (0) return a[0]; return 1 ? b[0] : c[0];", "b"),
        ("static bool fog = false;", "fog = a[0].x; if (fog) return b[0]; return 0;", "a b"),
        ("const bool FOG = false;", "if (FOG) return a[0]; return 0;", "$Globals a"),
    ]);
}

#[test]
fn a_global_may_be_a_built_in_struct_or_a_template() {
    assert_used(&[
        ("RayDesc ray;", "return ray.TMin;", "$Globals"),
        (
            "template<typename T> struct Box { T inside; }; Box<Buffer<float4> > box;",
            "return box.inside[0];",
            "box.inside",
        ),
        ("cbuffer C { namespace n { float4 x; } }", "return n::x;", "C"),
    ]);
}

#[test]
fn an_attribute_may_use_a_constant() {
    let text = "float4 plane; [clipplanes(plane)] float4 main() : SV_Position { return 0; }";
    assert_eq!(analyse(text, ""), "vertex: $Globals=b0");
}

#[test]
fn what_is_used_in_an_unusual_way_is_not_missed() {
    assert_used(&[
        ("float4 f() { return a[0]; }", "return (f)();", "a"),
        ("struct S { float4 f() { return a[0]; } };", "S s; return (s.f)();", "a"),
        ("", "if (1.00000001 > 1.0) return a[0]; return 0;", "a"),
        ("float f() { clip(a[0]); return 0; } static float unread = f();", "return 0;", "a"),
        (
            "",
            "switch ((int)b[0].x) { struct L { float4 f() { return a[0]; } }; case 1: { L l; return l.f(); } } return 0;",
            "a b",
        ),
    ]);
}

/// Checks what each condition folds to, or that it does not.
#[track_caller]
fn assert_folded(constants: &str, arguments: &str, cases: &[(&str, Option<bool>)]) {
    for (condition, holds) in cases {
        let body = format!("if ({condition}) return yes[0]; return no[0];");
        let text = format!(
            "Buffer<float4> yes, no, c; {constants} float4 main() : SV_Target {{ {body} }}"
        );
        let found = analyse(&text, arguments);
        let arms = (found.contains(" yes="), found.contains(" no="));
        assert_eq!(arms, holds.map_or((true, true), |it| (it, !it)), "{condition}: {found}");
    }
}

#[test]
fn masks_and_a_first_operand_are_folded() {
    assert_folded(
        "static const uint F = 4, M = 2, NONE = -1; static const bool ON = false;",
        "",
        &[
            ("F & ~M & 1", Some(false)),
            ("F & ~M", Some(true)),
            ("F & ~4", Some(false)),
            ("F & (1 << 31)", Some(false)),
            ("NONE == 0xffffffff", Some(true)),
            ("ON && c[0].x > 0", Some(false)),
            ("!ON || c[0].x > 0", Some(true)),
            ("ON && F || c[0].x", None),
        ],
    );
}

#[test]
fn floats_are_folded_at_their_own_precision() {
    let constants = "static const float F = 0.1, T = 1.0 / 3; static const half H = 0.1;
        static const min16float M = 0.1;";
    assert_folded(
        constants,
        "",
        &[
            ("F == 0.1", Some(true)),
            ("T / 2 > F", Some(true)),
            ("(int)(T * 7) == 2", Some(true)),
            ("H == F && 0.1h == F", Some(true)),
            ("M == F", Some(false)),
            ("0.1L == F", Some(false)),
            // DXC folds these too, but by rules that we do not copy.
            ("0.1 + 0.2 == 0.3", None),
            ("F / 0 > 1", None),
        ],
    );
    let cases = [("H == F", Some(false)), ("H == 0.1h && (half)2049 == 2048", Some(true))];
    assert_folded(constants, "-enable-16bit-types", &cases);
}

#[test]
fn the_parts_of_a_constant_are_folded() {
    assert_folded(
        "static const float3 V = float3(1, 0.0.xx); static const int A[] = { 1, V.yz, { 2 } };
        static const int2x2 M = { 1, 2, 3, 4 }; struct S { int i; float2 v[2]; };
        static const S ZERO = (S)0, SOME = { A, 7 };
        struct Mutable { int i; void set() { i = 1; } }; static const Mutable MUTABLE = { 0 };
        struct Narrow { uint i : 2; }; static const Narrow NARROW = { 4 };",
        "",
        &[
            ("V.y", Some(false)),
            ("(V * 2).zx[1] == 2", Some(true)),
            ("A[A[0] + 2] == 2", Some(true)),
            ("M[0][1] == 2 && M._21 == 3", Some(true)),
            ("ZERO.v[1].x", Some(false)),
            ("SOME.v[1].y == 7", Some(true)),
            ("any(V) && !all(V)", Some(true)),
            ("max(V, abs(-2)).y < 2", Some(false)),
            ("A[c[0].x]", None),
            ("MUTABLE.i", None),
            ("NARROW.i", None),
        ],
    );
    assert_folded("bool any(bool2 v) { return true; }", "", &[("any(bool2(0, 0))", None)]);
    assert_used(&[("", "const int2 K[] = { 1, 0 }; if (K[0].y) return a[0]; return b[0];", "b")]);
}

#[test]
fn bools_and_enumerators_are_not_always_taken_as_ints() {
    assert_folded(
        "enum Quality { LOW, MID, HIGH }; static const uint U = 1;",
        "",
        &[
            ("min(MID, HIGH) / 2 > 0", None),
            ("abs(MID) / 2 > 0", None),
            ("max(U > 0, false) / 2 > 0", None),
            ("min(MID, 2) / 2 > 0", Some(false)),
            ("abs(U) / 2 > 0", Some(false)),
            ("MID / HIGH > 0", Some(false)),
            ("-MID < 0.5", None),
            ("~MID < HIGH", None),
            ("-MID == -1 && -MID != HIGH", Some(true)),
        ],
    );
}

#[test]
fn a_constant_decides_a_loop_or_a_switch() {
    assert_used(&[
        ("", "for (int i = a[0].x; false; i += b[0].x) return c[0]; return 0;", "a"),
        ("", "switch (1) { default: return a[0]; case 1: return b[0]; } return c[0];", "b"),
        ("", "switch (2) { default: a[0]; case 1: return b[0]; } return c[0];", "a b"),
        ("", "switch (1) { case 1: if (a[0].x) break; return b[0]; } return c[0];", "a b c"),
        ("", "switch (0) case 1: return a[0]; return b[0];", "b"),
    ]);
}

#[test]
fn a_patch_constant_function_is_any_of_its_name() {
    let text = "float x; float f() : A { return 0; } namespace n { float f() : A { return x; } }
        [patchconstantfunc(\"f\")] void main() {}";
    assert_eq!(analyse(text, ""), "hull: $Globals=b0");
}

/// As [`assert_used`], with a `?` after each variable whose use is doubtful.
#[track_caller]
fn assert_doubts(cases: &[(&str, &str, &str)]) {
    for (declarations, body, expected) in cases {
        let text = format!(
            "Buffer<float4> a, b, c; {declarations} float4 main() : SV_Target {{ {body} }}"
        );
        let mut found = with_main(&text, "", |Analyser { names, compiler, .. }, main| {
            let ShaderFacts { search, mut uniforms, .. } =
                ShaderFacts::new(&names, compiler).unwrap();
            let reached = search.reach(&names, main).ok().unwrap();
            let (all, _) =
                bindable::collect(&names, &mut uniforms, &reached, &search.budget).ok().unwrap();
            Vec::from_iter(all.values().map(|used| {
                let name = names.text(&names.tree.variables[used.variable].name);
                format!("{name}{}", if used.is_doubtful { "?" } else { "" })
            }))
        });
        found.sort();
        assert_eq!(found.join(" "), *expected, "{declarations} {body}");
    }
}

#[test]
fn an_unread_static_counts_only_if_its_initializer_has_an_effect() {
    assert_doubts(&[
        (
            "struct H { uint i; float4 operator[](uint at) { Buffer<float4> d = ResourceDescriptorHeap[i]; return d[at]; } }; static const H unread = { a[0].x };",
            "return 0;",
            "",
        ),
        (
            "float4 f() { Buffer<float4> d = ResourceDescriptorHeap[(uint)a[0].x]; return d[0]; } static float4 unread = f();",
            "return 0;",
            "",
        ),
        (
            "RWStructuredBuffer<float4> u; float4 f() { float4 x[1]; x[0] = u[0]; x[0].y += a[0].x; return x[0]; } static float4 unread = f();",
            "return 0;",
            "",
        ),
        (
            "static float4 s; float4 f() { return s + a[0]; } static float4 unread = f();",
            "return 0;",
            "",
        ),
        (
            "RWStructuredBuffer<float4> u; float4 f() { u[0].x = a[0].x; return 0; } static float4 unread = f();",
            "return 0;",
            "a u",
        ),
        (
            "RWStructuredBuffer<float4> u; float4 f() { ++u[a[0].x]; return 0; } static float4 unread = f();",
            "return 0;",
            "a u",
        ),
        (
            "RWStructuredBuffer<float4> u; static uint unread = u.IncrementCounter();",
            "return 0;",
            "u",
        ),
        (
            "RWStructuredBuffer<float4> u; void g(out float4 x) { x = a[0]; } float4 f() { g(u[0]); return 0; } static float4 unread = f();",
            "return 0;",
            "a u",
        ),
        (
            "RWBuffer<uint> u; float4 f() { InterlockedAdd(u[0], 1); return 0; } static float4 unread = f();",
            "return 0;",
            "u",
        ),
        (
            "RWByteAddressBuffer u; float4 f() { u.Store<float>(0, 1); return 0; } static float4 unread = f();",
            "return 0;",
            "u",
        ),
        (
            "float4 f() { RWBuffer<float4> d = ResourceDescriptorHeap[0]; d[0] = a[0]; return 0; } static float4 unread = f();",
            "return 0;",
            "a",
        ),
        (
            "static float4 s; float4 f() { s = a[0]; return 0; } static float4 unread = f();",
            "return s;",
            "a",
        ),
        (
            "struct S { float4 x; void set() { x = a[0]; } }; static S s; float4 f() { s.set(); return 0; } static float4 unread = f();",
            "return s.x;",
            "a?",
        ),
        ("static float4 unread = WaveActiveSum(a[0]);", "return 0;", "a"),
        ("static float4 unread = ddx(a[WaveGetLaneIndex()]);", "return 0;", ""),
        (
            "RaytracingAccelerationStructure t; float4 f() { RayQuery<0> q; q.TraceRayInline(t, 0, 255, (RayDesc)1); q.Proceed(); return 0; } static float4 unread = f();",
            "return 0;",
            "t",
        ),
    ]);
}

/// DXC drops each that has a `?`.
#[test]
fn a_resource_that_is_stored_and_never_read_is_doubtful() {
    assert_doubts(&[
        (
            "struct S { float4 tint; Buffer<float4> data, more[1]; };",
            "S s; s.tint = b[0]; s.data = a; s.more[0] = c; return s.tint;",
            "a? b c?",
        ),
        (
            "struct S { float4 tint; Buffer<float4> data, more[1]; }; float4 f(S s) { return s.data[0]; }",
            "S s; s.data = a; s.more[0] = c; return f(s);",
            "a c?",
        ),
        (
            "struct S { float4 tint; Buffer<float4> data, more[1]; }; float4 f(S s) { return s.more[0][0]; }",
            "S s; s.data = a; s.more[0] = c; return f(s) + a[0];",
            "a c",
        ),
        (
            "struct S { Buffer<float4> x, y; float4 f() { return y[0]; } };",
            "S s = { a, b }; return s.f();",
            "a? b",
        ),
        ("", "Buffer<float4> x = a, y = b, z; z = c; return y[0];", "a? b c?"),
        ("RWBuffer<float4> u;", "RWBuffer<float4> x; x = u; x[0] = 1; return 0;", "u"),
        (
            "static Buffer<float4> x; float4 f() { return x[0]; }",
            "Buffer<float4> y; y = x = a; return f();",
            "a",
        ),
        ("void f(out Buffer<float4> x) { x = a; }", "Buffer<float4> y; f(y); return y[0];", "a"),
        ("struct S { Buffer<float4> data; };", "S s; s.data = a; return s.data.Load(0);", "a"),
        (
            "struct S { float4 tint; Buffer<float4> data, more[1]; };",
            "S s; int i = 0; s.more[i + 0] = a; return 0;",
            "a?",
        ),
    ]);
}
