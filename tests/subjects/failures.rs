//! From a failure to its cause: the command that repeats it, the crash's text, and its group.

use serde_json::json;
use snapbox::str;

use crate::projects::{VALID, clang_project, dxc_project};
use crate::support::{Project, assert_snapshot};

/// Text that a shell, `printf` or a string literal would act on.
const AWKWARD: &str = "it's $(touch x) `id` 100%d \\n \"é\"\t??/";

fn reproduce_line(stdout: &str) -> &str {
    stdout.lines().find_map(|line| line.strip_prefix("reproduce: ")).unwrap()
}

#[test]
fn the_pasted_command_gives_clang_the_shader() {
    let project = clang_project(&[(AWKWARD, "rejected")]);
    let run = project.test(&["--clang", "./clang"]).exits(1);
    project.script("clang", "cat");
    project.shell(reproduce_line(&run.stdout)).exits(0).prints(str![[r#"
[RootSignature("it's $(touch x) `id` 100%d \\n \"é\"\t\?\?/")]
[numthreads(1, 1, 1)] void main() {}

"#]]);
    assert!(!project.path("x").exists());
}

#[test]
fn the_pasted_command_gives_dxc_the_shader_and_its_headers() {
    let project = dxc_project();
    let case = json!({
        "about": "A case.",
        "args": "-T cs_6_0 -I 'my inc'",
        "hlsl": "#include <rs.hlsli>\n[RootSignature(RS)] [numthreads(1, 1, 1)] void main() {}\n",
        "files": {"my inc/rs.hlsli": "#define RS \"CBV(b2)\" // it's $HOME, 100%d\n"},
        "expect": {"dxc": "accepted"},
    });
    project.write("corpus/shader.yaml", case.to_string());
    project.run(&["bless"]).exits(0);
    let run = project.test(&["shader", "--dxc", "./dxc"]).exits(1);
    project.script("dxc", r#"printf '<%s>' "$@"; echo; cat */rs.hlsli in.hlsl; touch out.bin"#);
    let pasted = format!("export TMPDIR=$PROJECT; {}", reproduce_line(&run.stdout));
    project.shell(&pasted).exits(0).prints(str![[r#"
<-T><cs_6_0><-Vd><-Imy inc><-Fo><out.bin><in.hlsl>
#define RS "CBV(b2)" // it's $HOME, 100%d
#include <rs.hlsli>
[RootSignature(RS)] [numthreads(1, 1, 1)] void main() {}
[..]/out.bin

"#]]);
}

#[test]
fn an_assertion_and_its_signal_are_in_every_report() {
    let project = clang_project(&[VALID, ("assert", "accepted")]);
    let reports = ["--json", "r.json", "--junit", "r.xml", "--html", "r.html"];
    let run = project.test(&[&["--clang", "./clang"], &reports[..]].concat()).exits(1);
    for report in
        [run.stdout, project.read("r.json"), project.read("r.xml"), project.read("r.html")]
    {
        for wanted in ["signal 6 (SIGABRT)", "Parser.cpp:7: Assertion `IsDigit", "reproduce"] {
            assert!(report.contains(wanted), "no {wanted} in {report}");
        }
    }
    project.test(&["0", "--clang", "./clang", "--json", "old.json"]).exits(0);
    project.run(&["compare", "old.json", "r.json"]).exits(1).prints(str![[r#"
## Root signature conformance: 0 fixed, 1 broken

- Before: 1 of 1 pass at level exact, for `fake clang version 22.1.0, which matches no modelled release; the nearest is clang-22`
- After: 1 of 2 pass at level exact, for `fake clang version 22.1.0, which matches no modelled release; the nearest is clang-22`

### Broken (1)

- `1`: `the status is crashed, not accepted`, `signal 6 (SIGABRT)`, `` clang: Parser.cpp:7: Assertion `IsDigit' failed. ``

"#]]);
}

/// Tests the reference's clang, with each of its answers edited by `sed`.
fn test_edited(project: &Project, edit: &str) -> crate::support::Run {
    let each = format!(r#"printf '%s\n' "$line" | rootsig serve --compiler clang | sed '{edit}'"#);
    project.script("program", &format!("while read -r line; do {each}; done"));
    project.test(&["--exec", "./program", "--as", "clang"])
}

#[test]
fn one_reworded_message_is_one_heading() {
    let project = Project::blessed();
    for (name, source) in [("a", "CBV(xx)"), ("b", "SRV(t0, xx)"), ("c", "DescriptorTable(xx)")] {
        project.case(name, source, "{clang: {message: parameter}}");
    }
    project.run(&["bless"]).exits(0);
    test_edited(&project, "s/invalid param/unknown param/").exits(1).prints(str![[r#"
clang: ./program, tested as clang-23

FAILED 3 cases: a message has "unknown" in place of "invalid"
  cases:  a, b, c
For example, a: the diagnostics differ
  case:   corpus/a.yaml
  about:  A case.
  source: CBV(xx)  (version 1.1, global)
--- expected
+++ actual
@@ -1,3 +1,3 @@
 status: rejected
 diagnostics:
-- {severity: error, id: err_hlsl_invalid_token, message: "invalid parameter of CBV", offset: 4}
+- {severity: error, id: err_hlsl_invalid_token, message: "unknown parameter of CBV", offset: 4}
reproduce: printf '{"source":"CBV(xx)","version":"1.1","context":"global"}\n' | ./program
To record the new outcome, if it is right: rootsig bless --root . --exec ./program --as clang-23 a

topic        passed   failed    known  excused  skipped
(no topic)        -        3        -        -        -
err               1        -        -        -        -
ok                1        -        -        -        -

2 passed, 3 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
}

#[test]
fn a_diff_does_not_mark_a_note_whose_id_was_not_observed() {
    let project = Project::new();
    project.case("overlap", "CBV(b0), CBV(b0)", "{clang: {message: overlap}}");
    project.run(&["bless"]).exits(0);
    let run = test_edited(&project, r#"s/"id":"[a-z_]*",//g; s/ overlap / collide /"#).exits(1);
    let diff = run.stdout.lines().filter(|line| line.contains("severity"));
    assert_snapshot(
        diff.collect::<Vec<_>>().join("\n"),
        str![[r#"
-- {severity: error, message: "resource ranges b[0;0] and b[0;0] overlap within space = 0 and visibility = All", offset: 9}
+- {severity: error, message: "resource ranges b[0;0] and b[0;0] collide within space = 0 and visibility = All", offset: 9}
 - {severity: note, message: "overlapping resource range here", offset: 0}
"#]],
    );
}

#[test]
fn a_new_warning_fails_exact_unless_the_expectation_has_no_warnings_key() {
    let project = clang_project(&[("warn", "accepted")]);
    project.test(&["--clang", "./clang"]).exits(0).says("warnings were not observed in 1 case");
    project.replace("expected/0.yaml", "diagnostics: []", "diagnostics: [], warnings: []");
    project.test(&["--clang", "./clang", "--level", "meaning"]).exits(0);
    project.test(&["--clang", "./clang"]).exits(1).prints(str![[r#"
clang: fake clang version 22.1.0, which matches no modelled release; the nearest is clang-22

FAILED 0: the warnings differ
  case:   corpus/0.yaml
  about:  A case.
  source: warn  (version 1.1, global)
--- expected
+++ actual
@@ -5,3 +5,4 @@
   flags: []
   parameters: []
   static_samplers: []
+warnings: ["look out"]
reproduce: printf '[RootSignature("warn")]\n[numthreads(1, 1, 1)] void main() {}\n' | [..]/clang -cc1 -triple dxil-pc-shadermodel6.0-compute -x hlsl -emit-llvm -disable-llvm-passes -o - -
To record the new outcome, if it is right: rootsig bless --root . --clang ./clang 0

topic        passed   failed    known  excused  skipped
(no topic)        -        1        -        -        -

0 passed, 1 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
    project.replace("expected/0.yaml", "warnings: []", "warnings: [look out]");
    project.test(&["--clang", "./clang"]).exits(0).lacks("not observed");
}

#[test]
fn a_case_can_ignore_the_warnings_that_it_is_not_about() {
    let project = clang_project(&[("warn", "accepted")]);
    project.replace("expected/0.yaml", "diagnostics: []", "diagnostics: [], warnings: []");
    project.replace("corpus/0.yaml", "expect:", "ignored_warnings: ^look\nexpect:");
    project.test(&["--clang", "./clang"]).exits(0);
    project.replace("corpus/0.yaml", "^look", "^listen");
    project.test(&["--clang", "./clang"]).exits(1);
}

#[test]
fn a_known_failure_that_gains_a_warning_is_a_different_failure() {
    let project = clang_project(&[("quiet", "dropped")]);
    project.replace("expected/0.yaml", "diagnostics: []", "diagnostics: [], warnings: []");
    let flags = ["--clang", "./clang", "--baseline", "known.yaml"];
    project.test(&[&flags[..], &["--update-baseline"]].concat()).exits(0);
    project.script("clang", &project.read("clang").replace(r#""warn""#, r#""quiet""#));
    project.test(&flags).exits(1).says("different failure (1)");
}
