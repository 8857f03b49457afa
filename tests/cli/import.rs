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
