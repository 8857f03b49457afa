//! `check` compares the resources in a shader's source with its signature.

use serde_json::json;
use snapbox::str;

use crate::support::Project;

fn pixel(declarations: &str, signature: &str, value: &str) -> String {
    format!(
        "{declarations}\n[RootSignature(\"{signature}\")]\nfloat4 main() : SV_Target {{ return {value}; }}\n"
    )
}

/// The first line of each finding.
fn titles(declarations: &str, signature: &str, value: &str) -> String {
    let run = Project::with("a.hlsl", pixel(declarations, signature, value))
        .check("a.hlsl --format msvc")
        .exits(1);
    let errors = run.stdout.lines().filter_map(|line| line.split_once(": error "));
    errors.map(|(_place, title)| format!("{title}\n")).collect()
}

#[test]
fn a_finding_shows_the_declaration_a_use_and_the_nearest_entry() {
    let shader = pixel("RWBuffer<float> h : register(u4);", "CBV(b0), UAV(u4)", "h[0]");
    let project = Project::with("a.hlsl", shader);
    project.check("a.hlsl").exits(1).prints(str![[r#"
error[typed-on-root-descriptor]: `h` (u4) is a texture or a typed buffer, and cannot be on a root descriptor
 --> a.hlsl:1:17
  |
1 | RWBuffer<float> h : register(u4);
  |                 ^
  |
 ::: a.hlsl:3:36
  |
3 | float4 main() : SV_Target { return h[0]; }
  |                                    - used here, unless this code is optimised away; --dxc settles that
  |
 ::: a.hlsl:2:26
  |
2 | [RootSignature("CBV(b0), UAV(u4)")]
  |                          ------- this is a root descriptor
  |
  = dxc-1.9 [typed-on-root-descriptor]: A shader is declaring a typed UAV using a register mapped to a root descriptor UAV (RegisterSpace=0, ShaderRegister=4).  SRV or UAV root descriptors can only be Raw or Structured buffers.
  = help: Change `UAV(u4)` to `DescriptorTable(UAV(u4))`.

checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 1 error

"#]]);
    project.check("a.hlsl --allow typed-on-root-descriptor").exits(0);
}

#[test]
fn each_reason_has_its_own_words_and_repair() {
    let (one, three) = ("Buffer<float4> b : register(t2);", "Buffer<float4> b[3] : register(t0);");
    let all = [
        titles(one, "", "b[0]"),
        titles(one, "DescriptorTable(SRV(t2, space=1))", "b[0]"),
        titles(one, "DescriptorTable(SRV(t2), visibility=SHADER_VISIBILITY_VERTEX)", "b[0]"),
        titles(three, "DescriptorTable(SRV(t0, numDescriptors=2))", "b[0][0]"),
        titles(three, "DescriptorTable(SRV(t0), SRV(t1, numDescriptors=2))", "b[0][0]"),
        titles(three, "SRV(t0), DescriptorTable(SRV(t1, numDescriptors=2)), CBV(b0)", "b[0][0]"),
        titles("AppendStructuredBuffer<int> q : register(u0);", "UAV(u0)", "q.Append(1), 0"),
        titles(
            "ByteAddressBuffer b : register(t2);",
            "RootFlags(DENY_PIXEL_SHADER_ROOT_ACCESS), SRV(t2)",
            "b.Load(0)",
        ),
        titles("float4 unused, tint;", "SRV(t0)", "tint"),
        titles(
            "Texture2D t; SamplerState s : register(s1);",
            "StaticSampler(s0)",
            "t.Sample(s, 0)",
        ),
        titles(
            "",
            "RootFlags(ALLOW_STREAM_OUTPUT)",
            "((Buffer<float4>)ResourceDescriptorHeap[0])[0]",
        ),
    ];
    crate::support::assert_snapshot(
        all.concat(),
        str![[r#"
unbound-resource: `b` (t2) has no entry in the root signature. Add `DescriptorTable(SRV(t2))` at the end of the signature.
unbound-resource: `b` (t2) has an entry only in another space. Change `SRV(t2, space=1)` to `SRV(t2)`. Or declare the resource with `register(t2, space1)`.
unbound-resource: `b` (t2) is used by the pixel shader, and its entry is visible only to another stage: SHADER_VISIBILITY_VERTEX. Write `visibility=SHADER_VISIBILITY_ALL` in the table that has `SRV(t2)`.
unbound-resource: `b` (t0 to t2) has a range that is too short: it holds only t0 to t1. Change `SRV(t0, numDescriptors=2)` to `SRV(t0, numDescriptors=3)`.
unbound-resource: `b` (t0 to t2) is split across 2 entries, and one must hold it all. Change `SRV(t0)` to `SRV(t0, numDescriptors=3)`, and remove `SRV(t1, numDescriptors=2)`.
unbound-resource: `b` (t0 to t2) is split across 2 entries, and one must hold it all. Change `SRV(t0)` to `DescriptorTable(SRV(t0, numDescriptors=3))`, and remove `SRV(t1, numDescriptors=2)`, with any table that is then empty; later parameters move up.
counter-on-root-descriptor: `q` (u0) uses its counter, and so cannot be on a root descriptor. Change `UAV(u0)` to `DescriptorTable(UAV(u0))`.
denied-stage: `b` (t2) is used by the pixel shader, which is denied access by DENY_PIXEL_SHADER_ROOT_ACCESS. Remove `RootFlags(DENY_PIXEL_SHADER_ROOT_ACCESS)`.
unbound-resource: `$Globals` (predicted to be b0), which holds the loose global `tint`, has no entry in the root signature. Add `CBV(b0)` at the end of the signature. If the global is meant as a constant, declare it `static const` instead.
unbound-resource: `s` (s1) has no entry in the root signature. Add `DescriptorTable(Sampler(s1))` at the end of the signature.
unbound-resource: `t` (predicted to be t0) has no entry in the root signature. Add `DescriptorTable(SRV(t0))` at the end of the signature. Give it a `register(...)`, or its register changes with the resources that survive optimisation.
heap-without-flag: `ResourceDescriptorHeap` is used, and the signature lacks the root flag CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED. Change `RootFlags(ALLOW_STREAM_OUTPUT)` to `RootFlags(ALLOW_STREAM_OUTPUT | CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED)`.

"#]],
    );
}

#[test]
fn a_repair_that_would_overlap_gives_way_to_one_that_does_not() {
    let signature =
        "CBV(b0, visibility=SHADER_VISIBILITY_VERTEX), CBV(b0, visibility=SHADER_VISIBILITY_HULL)";
    let title = titles("cbuffer C : register(b0) { float4 c; }", signature, "c");
    assert!(
        title.ends_with(
            "Add `CBV(b0, visibility=SHADER_VISIBILITY_PIXEL)` at the end of the signature.\n"
        ),
        "{title}"
    );
}

#[test]
fn a_repair_suits_every_entry_point_of_the_signature() {
    let shader = "#define RS [RootSignature(\"SRV(t0)\")]
        StructuredBuffer<float4> near : register(t0), far : register(t0, space1);
        RS float4 place() : SV_Position { return near[0]; }
        RS float4 shade() : SV_Target { return far[0]; }";
    Project::with("a.hlsl", shader).check("a.hlsl").says("Add `SRV(t0, space=1)` at the end");
}

#[test]
fn a_repair_says_what_else_it_moves_and_sets_all_the_flags_at_once() {
    let heaps =
        "((Texture2D)ResourceDescriptorHeap[0]).Sample((SamplerState)SamplerDescriptorHeap[0], 0)";
    let all = [
        titles(
            "Buffer<float4> b[2] : register(t0);",
            "DescriptorTable(SRV(t0), UAV(u0))",
            "b[0][0]",
        ),
        titles(
            "Buffer<float4> b[] : register(t0);",
            "DescriptorTable(SRV(t1, numDescriptors=8))",
            "b[0][0]",
        ),
        titles("float4 tint;", "CBV(b0, space=1)", "tint"),
        titles("", "RootFlags(0)", heaps),
    ];
    crate::support::assert_snapshot(
        all.concat(),
        str![[r#"
unbound-resource: `b` (t0 to t1) has a range that is too short: it holds only t0. Change `SRV(t0)` to `SRV(t0, numDescriptors=2)`. The ranges after it in the table must move, in their offsets and in the descriptor heap.
unbound-resource: `b` (t0 onwards) has no entry in the root signature. Change `SRV(t1, numDescriptors=8)` to `SRV(t0, numDescriptors=unbounded)`.
unbound-resource: `$Globals` (predicted to be b0), which holds the loose global `tint`, has an entry only in another space. Change `CBV(b0, space=1)` to `CBV(b0)`. If the global is meant as a constant, declare it `static const` instead.
heap-without-flag: `ResourceDescriptorHeap` is used, and the signature lacks the root flag CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED. Change `RootFlags(0)` to `RootFlags(CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED | SAMPLER_HEAP_DIRECTLY_INDEXED)`.
heap-without-flag: `SamplerDescriptorHeap` is used, and the signature lacks the root flag SAMPLER_HEAP_DIRECTLY_INDEXED. Change `RootFlags(0)` to `RootFlags(CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED | SAMPLER_HEAP_DIRECTLY_INDEXED)`.

"#]],
    );
}

#[test]
fn a_loose_global_that_moves_a_buffer_is_named() {
    let shader = pixel("float scale = 1; cbuffer C { float4 c; }", "CBV(b0)", "c * scale");
    let run = Project::with("a.hlsl", shader).check("a.hlsl");
    run.says("`C` (predicted to be b1)")
        .says("the loose global `scale` makes `$Globals` take b0 first");
}

#[test]
fn with_an_external_signature_an_entry_point_of_no_known_stage_is_counted() {
    let shader = "float x; float4 place() : SV_Position { return x; } void cut(float4 p : SV_Position) { clip(x); }";
    let project = Project::with("a.hlsl", shader);
    project.write("engine.txt", "CBV(b0)");
    project.check("a.hlsl --signature engine.txt").exits(0).says("1 of 2 entry points compared");
}

#[test]
fn json_has_every_resource_and_fault() {
    let shader =
        pixel("Buffer<float4> albedo : register(t3); float4 tint;", "CBV(b0)", "albedo[0] * tint");
    let line = Project::with("a.hlsl", shader).check("a.hlsl --format json").json_lines().remove(0);
    let expected = json!([{
        "entry": "main", "file": "a.hlsl", "stage": "pixel",
        "resources": [
            {"name": "$Globals", "class": "CBV", "space": 0, "lower": 0, "upper": 0, "size": 16},
            {"name": "albedo", "class": "SRV", "space": 0, "lower": 3, "upper": 3},
        ],
        "faults": [{
            "id": "unbound-resource", "resource": "albedo",
            "message": "`albedo` (t3) has no entry in the root signature. Add `DescriptorTable(SRV(t3))` at the end of the signature.",
            "dxc": "Shader SRV descriptor range (RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=3) is not fully bound in root signature.",
        }],
    }]);
    assert_eq!(line["bindings"], expected);
}

#[test]
fn what_is_not_known_is_said_and_counted() {
    let project = Project::with("size.hlsl", pixel("Buffer<float4> b[N];", "", "b[0][0]"));
    project.write("include.hlsl", pixel("#include \"gone.h\"", "", "0"));
    project.write("stage.hlsl", "float x; [RootSignature(\"\")] float main() : A { return x; }");
    project.check(". --format msvc").exits(0).prints(str![[r#"
include.hlsl(1,2): warning missing-include: cannot find the include "gone.h"; pass its folder with -I. The real compile may find it.
size.hlsl(1,16): note unchecked-resources: the resources of `main` were not checked: the size of the array `b` is unknown
size.hlsl(2,2): note: used by `main`
stage.hlsl(1,36): note unchecked-resources: the resources of `main` were not checked: its stage is unknown; pass -T
checked 3 files (3 shaders), 3 signatures (3 uses), 0 of 3 entry points compared (1 in a partly read shader, 2 with unknown resources), 1 shader read only in part: 1 warning

"#]]);
}

#[test]
fn dxc_is_quoted_only_outside_a_library() {
    let shader = "float x; [shader(\"pixel\")] [RootSignature(\"\")] float4 main() : SV_Target { return x; }";
    let project = Project::with("a.hlsl", shader);
    project.check("a.hlsl -T lib_6_3").exits(1).lacks("not fully bound");
    project.check("a.hlsl -T ps_6_3").exits(1).says("not fully bound");
}

#[test]
fn a_baseline_accepts_one_resource_and_not_the_next() {
    let declarations = "Buffer<float4> a : register(t0), b : register(t1);";
    let project = Project::with("a.hlsl", pixel(declarations, "", "a[0]"));
    let check = "a.hlsl --deny warnings --baseline known.yaml";
    project.check(&format!("{check} --update-baseline")).exits(0);
    project.replace("a.hlsl", "a[0]", "a[0] + b[0]");
    project.check(check).exits(1).says("`b` (t1) has no entry").lacks("`a` (t0)");
}

#[test]
fn an_external_signature_stands_in_for_each_shader_s_own() {
    let own = pixel("Buffer<float4> a : register(t0);", "CBV(b0) nonsense", "a[0]");
    let project = Project::with("own.hlsl", own);
    let plain = "cbuffer C : register(b1) { float4 c; }\nfloat4 shared_part() : SV_Position { return c; }\nfloat4 shade() : SV_Target { return shared_part(); }";
    project.write("plain.hlsl", plain);
    project.write("engine.txt", "\u{feff}DescriptorTable(SRV(t0)), // \"albedo\"\r\n\tCBV(b0)\r\n");
    project.check(". --signature engine.txt --format msvc").exits(1).prints(str![[r#"
plain.hlsl(1,9): error unbound-resource: `C` (b1) has no entry in the root signature. Add `CBV(b1)` at the end of the signature.
plain.hlsl(2,45): note: used here, unless this code is optimised away; --dxc settles that
engine.txt(2,2): note: the nearest entry
checked 2 files (2 shaders), 1 signature (2 uses), 2 of 2 entry points compared: 1 error

"#]]);
}

#[test]
fn an_external_signature_that_meets_no_entry_point_fails() {
    let project = Project::with("a.hlsl", "float helper() { return 0; }");
    project.write("engine.txt", "CBV(b0)");
    project.check("a.hlsl --signature engine.txt").exits(2).says("no entry point was compared");
    project.check("a.hlsl --signature gone.txt").exits(2).says("gone.txt");
    project.check("a.hlsl --signature engine.txt --compiler clang").exits(2).says("needs a DXC");
    project.write("engine.txt", "#define RS \"CBV(b0)\"");
    project
        .check("a.hlsl --signature engine.txt")
        .exits(2)
        .says("a signature's text has no quotes");
}
