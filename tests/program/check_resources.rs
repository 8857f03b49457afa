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
        .exits(0);
    run.stdout
        .lines()
        .filter_map(|line| Some(format!("{}\n", line.split_once(": warning ")?.1)))
        .collect()
}

#[test]
fn a_finding_shows_the_declaration_a_use_and_the_nearest_entry() {
    let shader = pixel("RWBuffer<float> h : register(u4);", "CBV(b0), UAV(u4)", "h[0]");
    let project = Project::with("a.hlsl", shader);
    project.check("a.hlsl").exits(0).prints(str![""]);
    project.check("a.hlsl --deny warnings").exits(1);
    project.check("a.hlsl --deny warnings --allow typed-on-root-descriptor").exits(0);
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
    crate::support::assert_snapshot(all.concat(), str![""]);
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
fn json_has_every_resource_and_fault() {
    let shader =
        pixel("Buffer<float4> albedo : register(t3); float4 tint;", "CBV(b0)", "albedo[0] * tint");
    let line = Project::with("a.hlsl", shader).check("a.hlsl --format json").json_lines().remove(0);
    let expected = json!([{
        "entry": "main", "file": "a.hlsl", "stage": "pixel",
        "resources": [
            {"name": "$Globals", "class": "CBV", "space": 0, "lower": 0, "upper": 0},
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
    project.check(". --format msvc").exits(0).prints(str![""]);
}

#[test]
fn a_library_is_not_compared() {
    let shader = "float x; [shader(\"pixel\")] [RootSignature(\"\")] float4 main() : SV_Target { return x; }";
    let project = Project::with("a.hlsl", shader);
    project.check("a.hlsl -T lib_6_3 --deny warnings").exits(0);
    project.check("a.hlsl -T ps_6_3 --deny warnings").exits(1);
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
    project.write("engine.txt", "\u{feff}DescriptorTable(SRV(t0)),\r\nCBV(b0)\r\n");
    project.check(". --signature engine.txt --format msvc").exits(0).prints(str![""]);
}

#[test]
fn an_external_signature_that_meets_no_entry_point_fails() {
    let project = Project::with("a.hlsl", "float helper() { return 0; }");
    project.write("engine.txt", "CBV(b0)");
    project.check("a.hlsl --signature engine.txt").exits(2).says("no entry point was compared");
    project.check("a.hlsl --signature gone.txt").exits(2).says("gone.txt");
}
