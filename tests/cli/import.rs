//! `rootsig import`.

use crate::support::{Project, Run};

const BUG: &str =
    "\u{feff}[RootSignature(\"CBV(b010)\")]\r\nfloat4 PS() : SV_Target { return 1; }\r\n";

fn import(project: &Project, path: &str) -> Run {
    project.run(&["import", path, "--root", "."])
}

#[test]
fn a_shader_becomes_a_case_once_and_replaces_nothing() {
    let project = Project::with("bug.hlsl", BUG);
    project.write("expected/imported/bug.yaml", "mine");
    import(&project, "bug.hlsl").exits(0).says("wrote imported/bug-2 ");
    import(&project, "bug.hlsl").exits(0).says("wrote 0 cases; 1 already");
    assert_eq!(project.read("expected/imported/bug.yaml"), "mine");
    let case = project.read("corpus/imported/bug-2.yaml");
    assert!(case.contains("source: \"CBV(b010)\"") && case.contains("the reference"), "{case}");
    project.test(&["bug-2"]).exits(0);
}

#[test]
fn each_attribute_of_a_verify_test_is_a_case_under_each_run_line() {
    let test = r#"// RUN: %clang_cc1 -triple dxil-pc-shadermodel6.3-library -verify %s \
// RUN:   -fdx-rootsignature-version=rootsig_1_0 -D R='"SRV(t7)"'
[RootSignature(R)] void first() {}
[RootSignature(7)] // expected-error {{string}}
void second() {}
"#;
    let project = Project::with("t.hlsl", test);
    import(&project, "t.hlsl").exits(0).says("wrote 2 cases");
    assert!(project.read("corpus/imported/t-first-v1-0.yaml").contains("SRV(t7)"));
    let whole = project.read("corpus/imported/t-second.yaml");
    assert!(
        whole.contains("hlsl:") && !whole.contains("first") && !whole.contains("//"),
        "{whole}"
    );
    project.test(&[]).exits(0);
}

#[test]
fn a_test_of_bindings_keeps_its_shader_and_headers() {
    let test = r#"// RUN: %dxilver 1.6 | %dxc -E PS -T ps_6_0 %s | FileCheck %s
#include "../shared/light.h"
[RootSignature("")] float PS() : SV_Target { return power; }
"#;
    let project = Project::with("tests/t.hlsl", test);
    project.write("shared/light.h", "cbuffer Light : register(b1) { float power; };\n");
    import(&project, "tests").exits(0);
    assert!(project.read("corpus/imported/t-bindings.yaml").contains("shared/light.h:"));
    project.test(&[]).exits(0);
}

#[test]
fn what_is_not_taken_is_named_and_fails() {
    let project = Project::with("in/a.hlsl", "[RootSignature(RS)] void main() {}");
    import(&project, "in").exits(2).says("not taken: in/a.hlsl:1: `RS` is not defined");
    project.write("in/b.hlsl", BUG);
    import(&project, "in").exits(1).says("wrote 1 case;");
    import(&project, "absent.hlsl").exits(2).says("absent.hlsl");
}

const HEADER: &str = r#"#pragma once
#define UNUSED(x) saturate(x)
#define SLOT "b2"
cbuffer Frame : register(b2) { float4x4 camera; };
struct Vertex { float4 position : SV_Position; };
"#;

/// The `hlsl` and `args` of the case that `shader` becomes, with any `files`.
fn imported(shader: &str) -> String {
    let project = Project::with("bug.hlsl", shader);
    project.write("inc/frame.h", HEADER);
    import(&project, "bug.hlsl").exits(0);
    project.test(&[]).exits(0);
    let case = project.read("corpus/imported/bug.yaml");
    let (_, from_hlsl) = case.split_once("hlsl: |\n").unwrap();
    let (input, _) = from_hlsl.split_once("expect:").unwrap();
    input.lines().map(|line| format!("{}\n", line.trim())).collect()
}

#[test]
fn a_real_shader_is_reduced_to_one_file_with_what_bears_on_its_signature() {
    let shader = r#"#include "inc/frame.h"
float4 shade(Vertex v) { return saturate(mul(camera, v.position)); }
[RootSignature("CBV(" SLOT ")")] float4 PS(Vertex v) : SV_Target;
float4 PS(Vertex v) : SV_Target {
#ifdef FOG
    clip(v.position.z);
#endif
    return shade(v);
}
"#;
    let reduced = r#"#define SLOT "b2"
[RootSignature("CBV(" SLOT ")")]
void PS();
void PS() {}
args: "-T ps_6_0 -E PS"
"#;
    assert_eq!(imported(shader), reduced);
}

#[test]
fn a_stage_that_needs_code_gives_way_to_one_that_does_not() {
    let shader = r#"static const uint GROUP = 32;
[RootSignature("CBV(b1)")] [RootSignature("")]
[outputtopology("line")] [numthreads(GROUP, 1, 1)]
void MS(out indices uint2 lines[1]) { SetMeshOutputCounts(0, 0); }
"#;
    let reduced = r#"[RootSignature("CBV(b1)")]
[RootSignature("")]
[numthreads(1, 1, 1)]
void MS() {}
args: "-T cs_6_5 -E MS"
"#;
    assert_eq!(imported(shader), reduced);
}

#[test]
fn a_macro_whose_name_is_pasted_together_is_kept() {
    let shader = r#"#define RS_SKY "CBV(b0)\x20"
#define ROOT(pass) [RootSignature(RS_##pass)]
ROOT(SKY) float4 main(float4 c : COLOR) : SV_Target { return saturate(c); }
"#;
    let case = imported(shader);
    assert!(case.contains("#define RS_SKY") && !case.contains("saturate"), "{case}");
}

#[test]
fn a_shader_stays_whole_if_its_reduction_reads_differently() {
    let shader = r#"#if __SHADER_TARGET_STAGE == __SHADER_STAGE_MESH
#define RS "CBV(b0)\x20"
#else
#define RS "CBV(b1)\x20"
#endif
[RootSignature(RS)] [outputtopology("line")] [numthreads(1, 1, 1)]
void main() { SetMeshOutputCounts(0, 0); }
"#;
    let case = imported(shader);
    assert!(case.contains("SetMeshOutputCounts") && case.contains("-T ms_6_5"), "{case}");
}

#[test]
fn args_are_added_to_each_run_line() {
    let test = "// RUN: %dxc -T ps_6_0 -DFIRST='\"CBV(b0),\"' %s\n\
                #include <second.h>\n[RootSignature(FIRST SECOND)] void main() {}\n";
    let project = Project::with("tests/t.hlsl", test);
    project.write("inc/second.h", "#define SECOND \"SRV(t5)\"\n");
    project.run(&["import", "tests", "--root", ".", "--args", "-I inc"]).exits(0);
    assert!(project.read("corpus/imported/t.yaml").contains("CBV(b0),SRV(t5)"));
}

#[test]
fn the_target_of_clangs_ordinary_driver_is_the_profile() {
    let test = r#"// RUN: %clang -target dxil-pc-shadermodel6.2-pixel -S %s \
// RUN:   -fdx-rootsignature-define=RS -D RS='"UAV(u4)"'
[RootSignature("")] void main() {}
"#;
    let project = Project::with("t.hlsl", test);
    import(&project, "t.hlsl").exits(0).says("wrote imported/t-rs from t.hlsl\n");
    assert!(project.read("corpus/imported/t-rs.yaml").contains("-T ps_6_2"));
}

#[test]
fn the_profile_for_a_macro_is_guessed_from_the_entry_point() {
    let shader = "#define RS \"SRV(t1)\"\nstruct Light { float power; };\n\
                  [RootSignature(\"\")] float4 main() : SV_Target { return 1; }\n";
    let project = Project::with("t.hlsl", shader);
    project.run(&["import", "t.hlsl", "--root", ".", "--args", "-rootsig-define RS"]).exits(0);
    assert!(project.read("corpus/imported/t-rs.yaml").contains("-T ps_6_0"));
}

#[test]
fn args_may_start_with_any_flag() {
    let project = Project::with("bug.hlsl", BUG);
    let args = "-force-rootsig-ver rootsig_1_0";
    let import = project.run(&["import", "bug.hlsl", "--root", ".", "--args", args]);
    import.exits(0).says("wrote imported/bug-v1-0 ");
}

#[test]
fn an_unknown_attribute_is_cut_or_else_its_warning_is_ignored() {
    let main = "[numthreads(1, 1, 1)] void main() {}";
    let apart = format!("[fast] [RootSignature(\"\")] void main();\n{main}");
    assert!(!imported(&apart).contains("fast"));

    let project = Project::with("bug.hlsl", format!("[fast(1), RootSignature(\"\")] {main}"));
    import(&project, "bug.hlsl").exits(0);
    let case = project.read("corpus/imported/bug.yaml");
    assert!(case.ends_with("ignored_warnings: \"unknown attribute 'fast'\"\n"), "{case}");

    let body = "{ [wide] if (on) return 1; return 0; }";
    let unbound = format!("bool on; [RootSignature(\"\")] float main() : SV_Target {body}");
    project.write("body.hlsl", unbound);
    import(&project, "body.hlsl").exits(0);
    assert!(project.read("corpus/imported/body-bindings.yaml").contains("attribute 'wide'"));

    project.write("misspelt.hlsl", format!("[rootsignature(\"\")] {main}"));
    import(&project, "misspelt.hlsl").exits(0);
    assert!(!project.read("corpus/imported/misspelt.yaml").contains("ignored_warnings"));
    project.test(&[]).exits(0);
}

#[test]
fn where_the_verdicts_came_from_is_in_the_case_and_not_in_its_tests() {
    let project = Project::with("bug.hlsl", BUG);
    import(&project, "bug.hlsl").exits(0);
    let sentence = "Verdicts: dxc and clang from the reference";
    assert!(project.read("corpus/imported/bug.yaml").contains(sentence));
    project.run(&["explain", "imported/bug", "--root", "."]).exits(0).says(sentence);
    for (format, release) in [("lit", "spec"), ("lit", "dxc"), ("filecheck", "spec")] {
        let export = ["export", "--root", ".", "--out", "out", "--force"];
        project.run(&[&export[..], &["--format", format, "--as", release]].concat()).exits(0);
        let test = project.read("out/imported/bug.hlsl");
        assert!(
            test.contains("// Imported from bug.hlsl.\n") && !test.contains("Verdicts"),
            "{test}"
        );
    }
}
