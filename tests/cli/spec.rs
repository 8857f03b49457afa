//! `--as spec`, `--cause`, and `compare` by the rulings.

use serde_json::json;
use snapbox::str;

use crate::support::{Project, serving};

fn project() -> Project {
    let project = Project::new();
    for (name, source, expect) in [
        ("a/octal", "CBV(b010)", "{dxc: accepted, clang: accepted}"),
        ("a/longer-octal", "CBV(b0, space=010)", "{dxc: accepted, clang: accepted}"),
        ("a/hang", "x", "{dxc: {message: token}, clang: hung}"),
        (
            "a/partner",
            "SRV(t0), CBV(b0), CBV(b0)",
            "{dxc: {message: over}, clang: {message: over}}",
        ),
        ("a/comma", "CBV(b0,)", "{dxc: {message: token}, clang: accepted}"),
        (
            "a/mirror",
            "StaticSampler(s0, addressU=TEXTURE_ADDRESS_MIRROR_ONCE)",
            "{dxc: accepted, clang: {message: invalid}}",
        ),
    ] {
        project.case(name, source, expect);
    }
    project.run(&["bless"]).exits(0);
    project
}

#[test]
fn the_summary_lists_the_bugs_worst_first() {
    project().test(&["--exec", &serving("clang"), "--as", "spec"]).exits(1).prints(str![[r#"
spec: rootsig serve --compiler clang, tested as spec

topic   passed   failed    known  excused  skipped
a            2        4        -        -        -

wrong output: 1 bug

  octal-number (2 cases): reads a number with a leading zero as octal
    example: CBV(b010)  (a/octal)
    it:      accepts it for 1.1 as `CBV(b8)`
    should:  accept it for 1.1 as `CBV(b10)`
    basis:   No specification names a base. DXC reads these numbers as decimal and shaders are written for it, so octal silently gives the same source another register, space or count.

hang or crash: 1 bug

  hang-on-last-letter (1 case): never finishes when a lone letter ends the text
    example: x  (a/hang)
    it:      never finishes
    should:  reject it
    basis:   wg-hlsl proposal 0002, "Root Signature Grammar": No signature ends in a lone letter, and a hang is never intended.

wrong verdict: 1 bug

  mirror-once (1 case): spells `TEXTURE_ADDRESS_MIRROR_ONCE` without its last underscore
    example: StaticSampler(s0, addressU=TEXTURE_ADDRESS_MIRROR_ONCE)  (a/mirror)
    it:      rejects it
    should:  accept it for 1.1 as `StaticSampler(s0, addressU=TEXTURE_ADDRESS_MIRROR_ONCE)`
    basis:   wg-hlsl proposal 0002, "Root Signature Grammar": The mode is spelt `TEXTURE_ADDRESS_MIRROR_ONCE`, and DXC's test requires that. A test of clang's has the other spelling, but only as one value among many in a check of metadata, and against clang's own grammar. See `ParseRootSignature` in dxc's FunctionTest.cpp, and `StaticSamplerEntry` in clang's RootSignature.hlsl.

3 known bugs in 4 cases. `rootsig explain ID` prints a bug report, and `--cause ID` runs one bug's cases.
What is intended rests on rootsig's rulings, which are model-labelled and have no standing upstream.
passed 0 of 3 cases that it should accept, 1 of 2 cases that it should reject, 1 of 1 case that may go either way

2 passed, 4 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
}

#[test]
fn a_parser_that_gives_the_intended_outcomes_passes() {
    project().test(&["--exec", &serving("dxc"), "--as", "spec"]).exits(0).says("6 passed");
}

#[test]
fn the_level_decides_which_bugs_fail() {
    let project = project();
    for (level, failed) in [("verdict", "2 failed"), ("meaning", "4 failed"), ("exact", "4 failed")]
    {
        project.test(&["--exec", &serving("clang"), "--as", "spec", "--level", level]).says(failed);
    }
}

#[test]
fn reports_and_baselines_have_the_bugs() {
    let (project, clang) = (project(), serving("clang"));
    let test = |more: &[&str]| project.test(&[&["--exec", &clang, "--as", "spec"], more].concat());
    test(&["--json", "r.json", "--junit", "r.xml", "--html", "r.html"]).exits(1);
    let report = project.json("r.json");
    let bugs: Vec<_> = report["results"].as_array().unwrap().iter().map(|it| &it["bug"]).collect();
    let wanted = json!([
        null,
        "hang-on-last-letter",
        "octal-number",
        "mirror-once",
        "octal-number",
        // No message of someone's own parser is judged.
        null
    ]);
    assert_eq!(json!(bugs), wanted);
    assert!(project.read("r.xml").contains("bug: mirror-once"));
    let page = project.read("r.html");
    // The bugs come before the table of topics.
    assert!(page.find(">octal-number<").unwrap() < page.find("<th>Topic").unwrap());

    test(&["--baseline", "known.yaml", "--update-baseline"]).exits(0);
    let run = test(&["--baseline", "known.yaml"]).exits(0).says("3 known bugs in 4 cases");
    run.says("The baseline accepts 3 bugs: ").lacks("example:");
    // The entries of the cases that `--cause` leaves out are not stale.
    test(&["--baseline", "known.yaml", "--cause", "octal-number"]).exits(0).says("2 known");
}

#[test]
fn a_cause_selects_its_cases() {
    let project = project();
    let list = |id| project.test(&["--list", "--cause", id]);
    list("octal-number").exits(0).prints("a/longer-octal\na/octal\n");
    list("overlap-wrong-partner").exits(0).prints("a/partner\n");
    list("trailing-comma").exits(0).prints("a/comma\n");
    list("spirv").exits(2).says("--cause leaves no case");
    list("nothing").exits(2).says("no bug or divergence is named `nothing`");
}

#[test]
fn the_rulings_are_listed() {
    let project = Project::new();
    let listed = project.run(&["explain", "--rulings"]).exits(0);
    listed.says("octal-number").says("zero-among-flags");
}

#[test]
fn compare_goes_by_the_rulings_in_reports_that_do_not_have_them() {
    let project = project();
    for compiler in ["clang", "dxc"] {
        let file = format!("{compiler}.json");
        project.test(&["--exec", &serving(compiler), "--as", "clang", "--json", &file]);
        // Make a copy that lacks the fields for rulings, as an old report does.
        let mut report = project.json(&file);
        for result in report["results"].as_array_mut().unwrap() {
            let fields = result.as_object_mut().unwrap();
            fields.retain(|key, _| !["conforming", "bug", "harm"].contains(&key.as_str()));
        }
        report.as_object_mut().unwrap().remove("judges_messages");
        project.write(&format!("old-{file}"), report.to_string());
    }
    for old in ["clang.json", "old-clang.json"] {
        project.run(&["compare", "dxc.json", old]).exits(1).says("0 fixed, 5 broken");
        // To say something else about an overlap is no evidence of naming the right partner.
        let compared = project.run(&["compare", old, "dxc.json"]).exits(0);
        let compared = compared.says("4 fixed, 0 broken").says("still as intended (1)");
        compared.says("`a/partner`: this run could not see the bug `overlap-wrong-partner`");
    }
    project.run(&["compare", "clang.json", "old-dxc.json"]).exits(0).says("4 fixed, 0 broken");
}

#[test]
fn bless_cannot_change_a_ruling() {
    let project = Project::new();
    // The reference's clang rejects this, and the ruling has it accepted as b8.
    project.case("fixed", "CBV(b08)", "{clang: accepted}");
    project.run(&["bless", "--exec", &serving("dxc"), "--as", "clang"]).exits(0);
    let blessed = project.read("expected/fixed.yaml");
    assert!(blessed.contains("register: 8"));
    // `--as spec` goes by the ruling, so a wrong expectation changes nothing.
    project.write("expected/fixed.yaml", blessed.replace("register: 8", "register: 9"));
    project.test(&["--exec", &serving("dxc"), "--as", "spec"]).exits(0);
}

#[test]
fn a_case_with_bindings_says_why_it_is_left_out() {
    let test = |arguments: &[&str]| {
        Project::new().run(&[&["test", "bindings/no-sig", "syntax/leading"], arguments].concat())
    };
    test(&["--as", "clang"]).exits(0).says("which clang's front end does not do");
    test(&["--as", "portable"])
        .exits(0)
        .says("1 case on which only one of DXC and clang can be tested");
}

#[test]
fn grouped_tests_check_what_their_case_is_about_and_ask_for_the_fix() {
    let project = project();
    let sampler = "{clang: {fields: {static_samplers: [{min_lod: 2.0}]}}}";
    project.case("a/lod", "StaticSampler(s0, minLOD=2)", sampler);
    project.case("a/zero-byte", "CBV(b0)\0", "{clang: {message: expected}}");
    project.run(&["bless"]).exits(0);
    let export = |more: &[&str]| {
        project.run(&[&["export", "--root", ".", "--format", "lit", "--out", "out"], more].concat())
    };
    export(&["--group"]).exits(0).says("8 tests for clang-23 to 6 files");
    // The names end in that of the project's temporary folder.
    let grouped = |folder: &str, stem: &str| {
        let files = project.path(&format!("out/{folder}/RootSignature")).read_dir().unwrap();
        let mut files = files.map(Result::unwrap);
        let start = format!("{stem}--from-");
        let file = files.find(|file| file.file_name().to_string_lossy().starts_with(&start));
        std::fs::read_to_string(file.unwrap().path()).unwrap()
    };
    snapbox::assert_data_eq!(
        grouped("CodeGenHLSL", "a"),
        str![[r#"
// RUN: %clang_cc1 -triple dxil-pc-shadermodel6.3-library -x hlsl -emit-llvm -disable-llvm-passes -o - -verify %s | FileCheck %s

// expected-no-diagnostics

// A case.
[RootSignature("CBV(b0,)")]
[shader("compute")] [numthreads(1, 1, 1)]
void test_comma() {}
// CHECK: = !{ptr @test_comma, ![[#ELEMENTS:]], i32 2}
// CHECK: ![[#ELEMENTS]] = !{![[#CBV:]]}
// CHECK: ![[#CBV]] = !{!"RootCBV", {{[^,]+}}, i32 0, {{.+}}}

// A case.
[RootSignature("StaticSampler(s0, minLOD=2)")]
[shader("compute")] [numthreads(1, 1, 1)]
void test_lod() {}
// CHECK: = !{ptr @test_lod, ![[#ELEMENTS2:]], i32 2}
// CHECK: ![[#ELEMENTS2]] = !{![[#SAMPLER:]]}
// CHECK: ![[#SAMPLER]] = !{!"StaticSampler", {{([^,]+, ){7}[^,]+}}, float 2.000000e+00, {{.+}}}

"#]]
    );
    snapbox::assert_data_eq!(
        grouped("SemaHLSL", "bug-overlap-wrong-partner"),
        str![[r#"
// RUN: %clang_cc1 -triple dxil-pc-shadermodel6.3-library -x hlsl -fsyntax-only -verify -verify-ignore-unexpected=warning,note %s
// RUN: not %clang_cc1 -triple dxil-pc-shadermodel6.3-library -x hlsl -fsyntax-only %s 2>&1 | FileCheck %s

// FIXME: clang reports an overlap with an element of another class or space.
// XFAIL: *

// A case.
// CHECK-NOT: :[[@LINE+2]]:{{[0-9]+}}: error: resource ranges b[0;0] and t[0;0] overlap within space = 0 and visibility = All
// expected-error-re@+1 1+ {{resource ranges {{.*}}[{{.*}};{{.*}} and {{.*}}[{{.*}};{{.*}} overlap within space = {{.*}} and visibility =}}
[RootSignature("SRV(t0), CBV(b0), CBV(b0)")]
void test_partner() {}

"#]]
    );
    assert!(grouped("SemaHLSL", "a").contains(r"CBV(b0)\u0000"));

    export(&["--as", "dxc"]).exits(0).says("that expect what dxc-1.9 does");
    let octal = project.read("out/a/octal.hlsl");
    assert!(octal.contains("XFAIL: *") && octal.contains("i32 10, i32 0, i32 4}"), "{octal}");
}
