//! `rootsig export`. `.ci/run` runs the exported tests with the real compilers.

use std::fs;
use std::path::PathBuf;

use serde_json::json;
use snapbox::str;
use walkdir::WalkDir;

use crate::support::{Project, assert_snapshot};

/// The test that is written for one case of the built-in corpus.
fn exported(format: &str, name: &str) -> String {
    let project = Project::new();
    project.run(&["export", name, "--format", format, "--out", "."]).exits(0);
    project.read(&format!("{name}.hlsl"))
}

/// The path and the text of each file in the project. There must be some, or a check of each would
/// pass without having seen one.
fn written_files(project: &Project) -> Vec<(PathBuf, String)> {
    let mut files = Vec::new();
    for entry in WalkDir::new(project.path("")) {
        let path = entry.unwrap().into_path();
        if path.is_file() {
            let text = fs::read_to_string(&path).unwrap();
            files.push((path, text));
        }
    }
    assert!(!files.is_empty());
    files
}

#[test]
fn a_lit_test_verifies_diagnostics_and_checks_values_in_the_ir() {
    assert_snapshot(
        exported("lit", "root-flags/given-twice"),
        str![[r#"
// RUN: %clang_cc1 -triple dxil-pc-shadermodel6.0-compute -x hlsl -fsyntax-only -verify %s
// RUN: not %clang_cc1 -triple dxil-pc-shadermodel6.0-compute -x hlsl -fsyntax-only %s 2>&1 | FileCheck %s

// A signature has at most one RootFlags.

// expected-error@+2 {{specified the same parameter 'RootFlags' multiple times}}
// CHECK: :[[@LINE+1]]:31: error:
[RootSignature("RootFlags(0), RootFlags(0)")]
[numthreads(1, 1, 1)] void main() {}

"#]],
    );
    assert_snapshot(
        exported("lit", "registers/exponent"),
        str![[r#"
// RUN: %clang_cc1 -triple dxil-pc-shadermodel6.0-compute -x hlsl -emit-llvm -disable-llvm-passes -o - -verify %s | FileCheck %s

// FIXME: clang asserts that a register is an integer literal.
// UNSUPPORTED: asserts

// clang counts the e of b1e1 as a digit worth 14.

// expected-no-diagnostics
[RootSignature("CBV(b1e1)")]
[numthreads(1, 1, 1)] void main() {}

// CHECK: !dx.rootsignatures = !{![[#ENTRY:]]}
// CHECK: ![[#ENTRY]] = {{.+}}, ![[#ELEMENTS:]], i32 2}
// CHECK: ![[#ELEMENTS]] = !{![[#CBV:]]}
// CHECK: ![[#CBV]] = !{!"RootCBV", i32 0, i32 241, i32 0, i32 4}

"#]],
    );
}

#[test]
fn a_lit_test_of_a_hang_is_never_run() {
    assert_snapshot(
        exported("lit", "hangs/one-letter"),
        str![[r#"
// RUN: %clang_cc1 -triple dxil-pc-shadermodel6.0-compute -x hlsl -fsyntax-only -verify -verify-ignore-unexpected=warning,note %s

// FIXME: clang never finishes when a lone letter ends the text.
// UNSUPPORTED: true

// A letter that ends the text is a token that clang never gets past.

// expected-error-re@+1 1+ {{invalid {{.*}} of}}
[RootSignature("x")]
[numthreads(1, 1, 1)] void main() {}

"#]],
    );
}

#[test]
fn a_dxc_test_checks_the_error_or_the_container() {
    assert_snapshot(
        exported("filecheck", "root-flags/given-twice"),
        str![[r#"
// RUN: not %dxc -T cs_6_0 -Vd -Fo %t %s 2>&1 | FileCheck %s

// A signature has at most one RootFlags.

[RootSignature("RootFlags(0), RootFlags(0)")]
[numthreads(1, 1, 1)] void main() {}

// CHECK: error: root signature error - RootFlags cannot be specified more than once

"#]],
    );
    assert_snapshot(
        exported("filecheck", "registers/exponent"),
        str![[r#"
// RUN: %dxc -T cs_6_0 -Vd -Fo %t %s
// RUN: %python -c "print(open(0, 'rb').read().hex(' ', -4))" < %t | FileCheck %s

[RootSignature("CBV(b1e1)")]
[numthreads(1, 1, 1)] void main() {}

// The RTS0 part holds "CBV(b1)", in little-endian words.
// CHECK: 52545330
// Header: version, parameters, at, samplers, at, flags
// CHECK-SAME: 02000000 01000000 18000000 00000000 30000000 00000000
// Parameter 0: type, visibility, at
// CHECK-SAME: {{^}} 02000000 00000000 24000000
// Descriptor 0: register, space, flags
// CHECK-SAME: {{^}} 01000000 00000000 00000000

"#]],
    );
}

#[test]
fn lit_tests_run_only_the_promised_tools() {
    let project = Project::new();
    project.run(&["export", "--format", "lit", "--out", "."]).exits(0);
    let tests = written_files(&project);
    assert!(tests.len() >= 550);
    let lines = tests.iter().flat_map(|(_, test)| test.lines());
    for line in lines.filter(|line| line.contains("RUN:")) {
        for command in line.strip_prefix("// RUN: ").unwrap().split(" | ") {
            let command = command.strip_prefix("not ").unwrap_or(command);
            assert!(command.starts_with("%clang_cc1 ") || command == "FileCheck %s", "{line}");
        }
    }
}

#[test]
fn no_passing_test_of_a_group_has_the_symptom_of_a_bug() {
    let project = Project::new();
    project.run(&["export", "--format", "lit", "--group", "--out", "."]).exits(0);
    let symptom = regex::regex!(r"(?i)MIRROR_?ONCE|octal constant|LOD(Bias)?=[,)]|\([btus]0\d");
    for (path, test) in written_files(&project) {
        if !test.contains("XFAIL:") {
            assert_eq!(symptom.find(&test), None, "{}", path.display());
        }
    }
}

#[test]
fn every_test_of_a_clang_bug_names_its_words_and_has_a_short_fixme() {
    let project = Project::new();
    let run = project.run(&["export", "--format", "lit", "--group", "--out", "."]).exits(0);
    run.lacks("without its headers").says("its bug is in clang's back end");
    // A FIXME that runs on to a third line.
    let long_fixme = regex::regex!(r"// FIXME: .*\n(// [^A-Z].*\n){2}");
    for (path, test) in written_files(&project) {
        // An expected error with no words would match any message.
        assert!(!test.contains("1+ {{}}"), "{}", path.display());
        assert_eq!(long_fixme.find(&test), None, "{}", path.display());
    }
}

#[test]
fn a_shader_that_needs_the_headers_of_clang_is_left_out() {
    let project = Project::new();
    for (name, attribute, body) in [
        ("intrinsic", "", "return saturate(2);"),
        ("plain", "[earlydepthstencil]", "return uint(2);"),
    ] {
        let main = format!("{attribute} float4 main() : SV_Target {{ {body} }}");
        let hlsl = format!("[RootSignature(\"CBV(b0)\")] {main}");
        project.shader_case(name, &hlsl, "ps_6_0");
    }
    project.run(&["bless"]).exits(0);
    let export = ["export", "--root", ".", "--format", "lit", "--out", "lit"];
    project.run(&export).exits(0).prints(str![[r#"
left out 1 case because clang may not know `saturate` without its headers (remove it from the shader, or give only the signature as `source`): intrinsic
wrote 1 test for clang-23 to lit

"#]]);
    let test = project.read("lit/plain.hlsl");
    assert!(test.contains("'-Dfloat4=vector<float, 4>' '-Duint=unsigned' "), "{test}");
    assert!(test.contains("-verify-ignore-unexpected=warning"), "{test}");
    project.run(&[&export[..], &["--group", "intrinsic"]].concat()).exits(2).says("`saturate`");
}

#[test]
fn json_has_each_request_with_its_outcomes() {
    let project = Project::blessed();
    let arguments = ["export", "err/", "--format", "json", "--root", ".", "--out", "data"];
    project.run(&[&arguments[..], &["--as", "dxc"]].concat()).exits(0);
    assert_snapshot(
        project.read("data/root-signatures.json"),
        str![[r#"
{
  "format": 1,
  "cases": [
    {
      "name": "err/twice",
      "about": "A case.",
      "request": {
        "source": "RootFlags(0), RootFlags(0)",
        "version": "1.1",
        "context": "global"
      },
      "portable": true,
      "intended": {
        "status": "rejected",
        "basis": "DXC and clang agree, and no specification objects."
      },
      "outcomes": {
        "dxc-1.9": {
          "status": "rejected",
          "diagnostics": [
            {
              "severity": "error",
              "code": 4613,
              "id": "dxc-repeated-root-flags",
              "message": "RootFlags cannot be specified more than once",
              "at": "1:2"
            }
          ],
          "warnings": []
        }
      }
    }
  ]
}

"#]],
    );
    project.run(&[&arguments[..], &["--force"]].concat()).exits(0);
    let case = &project.json("data/root-signatures.json")["cases"][0];
    // Without `--as`, there is an outcome for every release.
    assert_eq!(case["outcomes"].as_object().unwrap().len(), 5);
    assert_eq!(case["outcomes"]["clang-22"]["diagnostics"][0]["offset"], json!(14));
}

#[test]
fn a_shader_whose_ir_has_a_second_signature_is_left_out() {
    let project = Project::new();
    let signature = r#"[RootSignature("CBV(b0)")] [numthreads(1, 1, 1)]"#;
    for (name, profile, attribute, linkage) in [
        ("helper", "lib_6_3", "", ""),
        ("static", "cs_6_0", r#"[shader("compute")]"#, "static"),
        ("other-shader", "cs_6_0", r#"[shader("compute")]"#, ""),
    ] {
        let hlsl = format!(
            r#"{attribute} {signature} {linkage} void other() {{}} [shader("compute")] {signature} void main() {{}}"#
        );
        project.shader_case(name, &hlsl, profile);
    }
    project.run(&["bless"]).exits(0);
    let export = ["export", "--root", ".", "--format", "lit", "--out", "lit"];
    project.run(&export).exits(0).prints(str![[r#"
left out 1 case because the IR has the signature of another function too: other-shader
wrote 2 tests for clang-23 to lit

"#]]);
}

#[test]
fn what_is_left_out_is_said_and_text_never_becomes_a_directive() {
    let project = Project::blessed();
    project.case("dxc-only", "CBV(b2)", "{dxc: accepted}");
    project.case("it's", "CBV(b3)", "{clang: accepted}");
    project.case("directive", "CBV(b0) RUN: false", "{clang: {message: expected}}");
    project.run(&["bless"]).exits(0);
    let export =
        |filter| project.run(&["export", filter, "--format", "lit", "--root", ".", "--out", "lit"]);
    export("").exits(0).prints(str![[r#"
left out 1 case because lit cannot run a file of that name: it's
left out 1 case because the case has no verdict for this compiler: dxc-only
left out 1 case because the case has text that would be taken for a directive: directive
wrote 2 tests for clang-23 to lit

"#]]);
    export("dxc-only").exits(2).says("no case could be written");
}

#[test]
fn nothing_is_written_from_a_corpus_that_is_out_of_step() {
    let project = Project::blessed();
    project.remove("expected/ok/cbv.yaml");
    project
        .run(&["export", "--format", "lit", "--root", ".", "--out", "lit"])
        .exits(2)
        .says("ok/cbv");
    assert!(!project.path("lit").exists());
}

#[test]
fn a_test_names_every_bug_that_it_needs_fixed_and_is_in_no_one_bug_s_file() {
    const SAMPLER: &str = "StaticSampler(s0, addressU=TEXTURE_ADDRESS_MIRROR_ONCE)";
    let project = Project::new();
    for (name, first) in
        [("both", "SRV(t010)"), ("same_in_octal", "SRV(t01)"), ("hang", "CBV(b0;)")]
    {
        let shader = format!("[RootSignature(\"{first}, {SAMPLER}\")] void main() {{}}");
        project.write(&format!("in/{name}.hlsl"), shader);
    }
    project.write(
        "in/escape.hlsl",
        "// RUN: %dxc -T rootsig_1_1 -E RS %s\n#define RS \"CBV(b1)\\n\"\n",
    );
    project.run(&["import", "in", "--root", "mine"]).exits(0);
    let export = |arguments: &str| {
        project
            .run_line(&format!("export --root mine --as spec --out . --format {arguments}"))
            .exits(0)
    };

    export("lit --group");
    let read =
        |folder, ids| project.read(&format!("{folder}/RootSignature/bug-{ids}--from-mine.hlsl"));
    let both = read("CodeGenHLSL", "mirror-once-and-octal-number");
    assert!(both.contains("underscore") && both.contains("as octal"), "{both}");
    // `t01` is the same number in octal, so its test needs only the one bug fixed.
    let one = read("CodeGenHLSL", "mirror-once");
    assert!(one.contains("SRV(t01)") && !one.contains("t010") && !one.contains("also"), "{one}");
    let hang = "bug-hang-on-stray-byte-and-mirror-once--from-mine-no-system-windows.hlsl";
    assert!(project.read(&format!("SemaHLSL/RootSignature/{hang}")).contains("CBV(b0;)"));

    export("filecheck escape");
    let escape = project.read("imported/escape.hlsl").replace("\n// ", " ");
    assert!(escape.contains("signature. It also rejects tabs and line breaks"), "{escape}");

    export("json both");
    let case = &project.json("root-signatures.json")["cases"][0];
    assert_eq!(case["bugs"]["clang-23"], json!("octal-number"));
    assert_eq!(case["further_bugs"]["clang-23"], json!(["mirror-once"]));
}

#[test]
fn a_case_that_was_edited_after_it_was_blessed_is_named() {
    let project = Project::new();
    project.case("edited", "CBV(b1)", "{dxc: accepted, clang: accepted}");
    project.run_line("bless --root .").exits(0);
    let export = |format| {
        project.run_line(&format!("export --root . --format {format} --out {format} --force"))
    };
    export("lit").exits(0).lacks("note");
    project.replace("corpus/edited.yaml", "b1", "b2");
    for format in ["lit", "filecheck", "json"] {
        export(format).exits(0).says("does not meet the expectation of 1 case: edited");
    }
}
