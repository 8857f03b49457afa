//! `check` on registers that overlap, are of the wrong class or may move, and on uses in doubt.

use crate::support::{Project, Run};

fn check(declarations: &str, signature: &str, value: &str, flags: &str) -> Run {
    let shader = format!(
        "{declarations}\n[RootSignature(\"{signature}\")]\nfloat4 main() : SV_Target {{ return {value}; }}\n"
    );
    Project::with("a.hlsl", shader).check(&format!("a.hlsl --format msvc {flags}"))
}

const ALL_SRVS: &str = "DescriptorTable(SRV(t0, numDescriptors=unbounded))";

/// Two overloads, of which only the first evaluates `value`.
fn overloads(value: &str) -> String {
    format!("float4 pick(int i) {{ return {value}; }} float4 pick(float f) {{ return 0; }}")
}

#[test]
fn used_resources_may_not_share_a_register() {
    for (first, title) in [
        ("a[1] : register(t2)", "`b` (t2) overlaps `a` (t2)"),
        ("a[3] : register(t0)", "`b` (t2) overlaps `a` (t0 to t2)"),
        ("a[] : register(t1)", "`b` (t2) overlaps `a` (t1 onwards)"),
    ] {
        let declarations = format!("Buffer<float4> {first}, b : register(t2);");
        check(&declarations, ALL_SRVS, "a[0][0] + b[0]", "").exits(1).says(title);
        check(&declarations, ALL_SRVS, "b[0]", "--strict").exits(0);
    }
    let apart = "Buffer<float4> a[2] : register(t0), b : register(t2), c : register(t2, space1);";
    let signature = format!("{ALL_SRVS}, DescriptorTable(SRV(t2, space=1))");
    check(apart, &signature, "a[0][0] + b[0] + c[0]", "--strict").exits(0);
}

#[test]
fn a_doubtful_overlap_hides_no_certain_one() {
    let declarations = "Buffer<float4> all[] : register(t0), a : register(t1), b : register(t1);";
    check(&(declarations.to_owned() + &overloads("all[0][0]")), ALL_SRVS, "pick(1) + a[0] + b[0]", "")
        .exits(1)
        .says("warning overlapping-resources: `a` (t1) overlaps `all` (t0 onwards), though the shader may not use both")
        .says("error overlapping-resources: `b` (t1) overlaps `a` (t1)");
}

/// The letters are those that DXC 1.6 and 1.9.2602 take.
#[test]
fn a_register_of_the_wrong_class_is_an_error_even_if_unused() {
    for (declaration, right_letters) in [
        ("Texture2D r : REGISTER;", "st"),
        ("static Texture2D r[2] : REGISTER;", "st"),
        ("SamplerState r : REGISTER;", "st"),
        ("Buffer<float> r : REGISTER;", "t"),
        ("RWTexture2D<float> r : REGISTER;", "u"),
        ("cbuffer r : REGISTER { float c; }", "b"),
        ("tbuffer r : REGISTER { float c; }", "t"),
        ("struct S { float c; }; ConstantBuffer<S> r : REGISTER;", "b"),
        ("float4 r : REGISTER;", "bc"),
        ("RaytracingAccelerationStructure r : REGISTER;", "bcstu"),
    ] {
        let letters = ["b", "c", "s", "t", "u"];
        // One shader tries every letter, each in a namespace of its own.
        let mut shader = String::new();
        for letter in letters {
            let declared = declaration.replace("REGISTER", &format!("register({letter}1)"));
            shader += &format!("namespace {letter}_ {{ {declared} }}\n");
        }
        let output = check(&shader, "", "0", "").stdout;
        let is_accepted = |letter: &&str| !output.contains(&format!("it has `{letter}1`"));
        let accepted: String = letters.into_iter().filter(is_accepted).collect();
        assert_eq!(accepted, right_letters, "{declaration}");
    }
}

#[test]
fn dxc_is_quoted_only_on_the_fault_that_it_stops_at() {
    let two = "Buffer<float4> a : register(t0), b : register(t1);";
    check(two, "", "a[0] + b[0]", "")
        .says("2 errors")
        .says("BaseShaderRegister=0")
        .lacks("BaseShaderRegister=1");
    for earlier in ["RWBuffer<float4> c : register(t5);", "Buffer<float4> c : register(t0);"] {
        check(&format!("{two} {earlier}"), "", "a[0] + c[0]", "").exits(1).lacks("dxc-1.9");
    }
}

#[test]
fn dxc_is_not_quoted_where_it_does_not_validate() {
    let shader =
        "Buffer<float4> a; [RootSignature(\"\")] float4 main() : SV_Target { return a[0]; }";
    let project = Project::with("a.hlsl", shader);
    project.check("-- -T ps_6_0 a.hlsl").exits(1).says("dxc-1.9");
    project.check("-- -T ps_6_0 -Vd a.hlsl").exits(1).lacks("dxc-1.9");
    let stripped = project.check("-- -T ps_6_0 -Qstrip_rootsignature a.hlsl").exits(0);
    stripped.says("the application may use another").lacks("dxc-1.9");
}

#[test]
fn a_fault_that_only_an_uncertain_overload_reaches_is_a_warning_that_says_may() {
    for (signature, value) in [
        ("", "a[0]"),
        ("RootFlags(DENY_PIXEL_SHADER_ROOT_ACCESS), DescriptorTable(SRV(t0))", "a[0]"),
        ("", "((Buffer<float4>)ResourceDescriptorHeap[0])[0]"),
    ] {
        let declarations = format!("Buffer<float4> a : register(t0); {}", overloads(value));
        let run = check(&declarations, signature, "pick(1)", "").exits(0);
        run.says(" may not ").says("1 warning").lacks("dxc-1.9");
        check(&declarations, signature, &format!("pick(1) + {value}"), "").exits(1);
    }
}

#[test]
fn a_counter_that_only_an_uncertain_overload_uses_is_a_warning() {
    let declarations = "RWStructuredBuffer<float4> a : register(u0);".to_owned()
        + &overloads("a.IncrementCounter()");
    check(&declarations, "UAV(u0)", "pick(1) + a[0]", "")
        .exits(0)
        .says("may not use this buffer's counter");
    check(&declarations, "UAV(u0)", "pick(1) + a.DecrementCounter()", "").exits(1);
}

#[test]
fn a_fault_that_goes_if_a_doubtful_resource_is_dropped_is_a_warning() {
    let declarations = format!("Buffer<float4> a, b; {}", overloads("a[0]"));
    check(&declarations, "DescriptorTable(SRV(t0))", "pick(1) + b[0]", "")
        .exits(0)
        .says("`b` (predicted to be t1) has no entry in the root signature, though it may get a lower register");
}

#[test]
fn a_register_is_uncertain_if_dropping_any_other_resource_would_make_it_a_fault() {
    let table = |ranges: &str| format!("DescriptorTable({ranges})");
    let (raw, raw_value) = ("StructuredBuffer<float4> a", "a[0] + b[0]");
    for (declarations, signature, value, unsuitable_register) in [
        (
            format!("{raw}; Buffer<float4> b;"),
            format!("SRV(t0), {}", table("SRV(t1)")),
            raw_value,
            "t0",
        ),
        (
            format!("{raw} : register(t0); Buffer<float4> b;"),
            format!("SRV(t0), {}", table("SRV(t1)")),
            raw_value,
            "t0",
        ),
        (
            "Buffer<float4> a, b[2];".into(),
            table("SRV(t0), SRV(t1, numDescriptors=2)"),
            "a[0] + b[0][0]",
            "t0",
        ),
        (
            "Buffer<float4> a : register(t1), b[2];".into(),
            table("SRV(t1, numDescriptors=3)"),
            "a[0] + b[0][0]",
            "t0",
        ),
        (
            "cbuffer A { float a; } cbuffer B { float4 b; }".into(),
            "RootConstants(b0, num32BitConstants=1), CBV(b1)".into(),
            "a + b",
            "b0",
        ),
    ] {
        check(&declarations, &signature, value, "").exits(0).says("1 with an uncertain register");
        check(&declarations, &signature, value, "--strict")
            .exits(1)
            .says(&format!("may get {unsuitable_register}"));
    }
    // One unbounded range suits them all, wherever they move.
    check("Buffer<float4> a, b[2], c;", ALL_SRVS, "a[0] + b[0][0] + c[0]", "--strict").exits(0);
}

#[test]
fn an_unbounded_array_leaves_no_room_for_a_resource_after_it() {
    for (declarations, value) in [
        ("Buffer<float4> a[], b[];", "a[0][0] + b[0][0]"),
        ("Buffer<float4> a[] : register(t0), b;", "a[0][0] + b[0]"),
    ] {
        check(declarations, ALL_SRVS, value, "").exits(1).says("overlaps `a`");
    }
}

#[test]
fn dxc_is_not_quoted_if_it_may_stop_at_a_doubtful_fault_first() {
    let declarations =
        "Buffer<float4> a : register(t0), b : register(t1);".to_owned() + &overloads("a[0]");
    check(&declarations, "", "pick(1) + b[0]", "").says("1 error, 1 warning").lacks("dxc-1.9");
}

const LIBRARY: &str = r#"GlobalRootSignature Scene = { "UAV(u0)" };
RWStructuredBuffer<uint> a : register(u0); RWByteAddressBuffer b : register(u0);
[shader("raygeneration")] void First() { a[0] = 1; }
[shader("raygeneration")] void Second() { b.Store(0, 1); }"#;

#[test]
fn the_shaders_of_a_library_may_not_share_a_register_unless_it_is_not_validated() {
    let project = Project::with("a.hlsl", LIBRARY);
    let run = project.check("--compiler dxc -- -T lib_6_3 a.hlsl").exits(1);
    run.says("`b` (u0) overlaps `a` (u0) in one library").says(": 1 error");
    project.check("--compiler dxc -- -T lib_6_3 -Vd a.hlsl").exits(0);
}

#[test]
fn a_shader_whose_name_an_association_misspells_is_not_compared() {
    let association = r#"LocalRootSignature Record = { "UAV(u0)" };
        SubobjectToExportsAssociation Use = { "Record", "Secnd" };"#;
    let project = Project::with("a.hlsl", format!("{association}\n{LIBRARY}"));
    let run = project
        .check("--compiler dxc --allow subobject --strict -- -T lib_6_3 -Vd a.hlsl")
        .exits(1);
    run.says("`Use` lists `Secnd`, which may be meant for it").says("1 of 2 entry points compared");
}
