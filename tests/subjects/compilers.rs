//! `--clang` and `--dxc`, with programs that stand in for the compilers.

use snapbox::str;

use crate::projects::{VALID, clang_project, dxc_project};
use crate::stand_ins::Clang;
use crate::stand_ins::Role;
use crate::stand_ins::acts::{Act, CRASH};
use crate::support::{Project, assert_snapshot};

trials![
    each_status_in_a_batch_goes_to_the_right_case,
    many_cases_share_a_run_of_clang,
    an_unexpected_crash_or_garbage_fails_one_case_alone,
    an_untrue_message_fails_for_that_and_not_for_its_status,
    an_unexpected_hang_fails_one_case_alone,
    neither_a_slow_start_nor_a_sleep_passes_as_a_hang,
    a_program_that_is_not_a_compiler_is_refused,
    dxc_is_matched_to_a_release_and_its_codes_are_not_observed,
    an_internal_failure_of_dxc_is_not_a_rejection,
    text_reaches_dxc_escaped_or_not_at_all,
    only_a_case_with_validate_runs_without_vd,
    the_back_end_is_compared_only_when_asked_and_present,
    a_flag_that_is_new_to_rootsig_is_recorded_compared_and_exported,
    clang_can_be_held_to_dxc,
    an_import_says_how_to_confirm_a_case_that_it_skips,
];

fn each_status_in_a_batch_goes_to_the_right_case() {
    let (bad, drop) = (("\"\nbad", "rejected"), ("drop", "dropped"));
    let project = clang_project(&[VALID, bad, ("crash", "crashed"), drop, ("spin", "hung"), VALID]);
    project.test(&["--clang", "./clang"]).exits(0).prints(str![[r#"
clang: fake clang version 22.1.0, which matches no modelled release; the nearest is clang-22

topic        passed   failed    known  excused  skipped
(no topic)        6        -        -        -        -
1 case whose expected message is not recognised, so it was not judged: 1
2 cases with a known compiler bug (hang or crash), which --as spec names: 2, 4
1 case with a known compiler bug (wrong output), which --as spec names: 3

6 passed, 0 failed, 0 known, 0 excused, 0 skipped at level exact; the passes are 2 conforming and 3 known compiler bugs

"#]]);
}

fn many_cases_share_a_run_of_clang() {
    let project = clang_project(&[VALID; 40]);
    project.test(&["--clang", "./clang"]).exits(0);
    assert!(project.read("runs").len() < 10);
}

fn an_unexpected_crash_or_garbage_fails_one_case_alone() {
    let project =
        clang_project(&[VALID, ("crash", "accepted"), VALID, ("garbage", "rejected"), VALID]);
    let run = project.test(&["--clang", "./clang", "--level", "verdict"]).exits(1);
    run.naming(CRASH, "[CRASH]").prints(str![[r#"
clang: fake clang version 22.1.0, which matches no modelled release; the nearest is clang-22

FAILED 1: the status is crashed, not accepted
  case:   corpus/1.yaml
  about:  A case.
  source: crash  (version 1.1, global)
--- expected
+++ actual
@@ -1 +1 @@
-status: accepted
+status: crashed
It ended with [CRASH].
reproduce: printf '[RootSignature("crash")]\n[numthreads(1, 1, 1)] void main() {}\n' | [..]/clang -cc1 -triple dxil-pc-shadermodel6.0-compute -x hlsl -emit-llvm -disable-llvm-passes -o - -

FAILED 3: it printed unrecognised output: error: out of memory
  case:   corpus/3.yaml
  about:  A case.
  source: garbage  (version 1.1, global)
--- expected
+++ actual
@@ -1 +1 @@
-status: rejected
+printed unrecognised output: error: out of memory
It ended with exit status 1.
The end of its standard error:
  | error: out of memory
reproduce: printf '[RootSignature("garbage")]\n[numthreads(1, 1, 1)] void main() {}\n' | [..]/clang -cc1 -triple dxil-pc-shadermodel6.0-compute -x hlsl -emit-llvm -disable-llvm-passes -o - -

topic        passed   failed    known  excused  skipped
(no topic)        3        2        -        -        -

3 passed, 2 failed, 0 known, 0 excused, 0 skipped at level verdict

"#]]);
}

fn an_untrue_message_fails_for_that_and_not_for_its_status() {
    let untrue = "say specified the same parameter 'space' multiple times";
    let project = clang_project(&[(untrue, "rejected")]);
    let run = project.test(&["--clang", "./clang", "--as", "spec"]).exits(1);
    run.says("basis:  A message must be true of its input.");
}

fn an_unexpected_hang_fails_one_case_alone() {
    let project = clang_project(&[VALID, ("spin", "accepted"), VALID]);
    project.test(&["--clang", "./clang", "--timeout", "2"]).exits(1).prints(str![[r#"
clang: fake clang version 22.1.0, which matches no modelled release; the nearest is clang-22

FAILED 1: the status is hung, not accepted
  case:   corpus/1.yaml
  about:  A case.
  source: spin  (version 1.1, global)
--- expected
+++ actual
@@ -1,7 +1,2 @@
-status: accepted
+status: hung
 diagnostics: []
-signature:
-  version: "1.1"
-  flags: []
-  parameters: []
-  static_samplers: []
reproduce: printf '[RootSignature("spin")]\n[numthreads(1, 1, 1)] void main() {}\n' | [..]/clang -cc1 -triple dxil-pc-shadermodel6.0-compute -x hlsl -emit-llvm -disable-llvm-passes -o - -

topic        passed   failed    known  excused  skipped
(no topic)        2        1        -        -        -

2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
}

fn neither_a_slow_start_nor_a_sleep_passes_as_a_hang() {
    let project = clang_project(&[("slow-start", "hung"), ("sleep", "hung")]);
    project.test(&["0", "--clang", "./clang"]).exits(1).prints(str![[r#"
clang: fake clang version 22.1.0, which matches no modelled release; the nearest is clang-22

FAILED 0: the status is accepted, not hung
  case:   corpus/0.yaml
  about:  A case.
  source: slow-start  (version 1.1, global)
--- expected
+++ actual
@@ -1,2 +1,7 @@
-status: hung
+status: accepted
 diagnostics: []
+signature:
+  version: "1.1"
+  flags: []
+  parameters: []
+  static_samplers: []
reproduce: printf '[RootSignature("slow-start")]\n[numthreads(1, 1, 1)] void main() {}\n' | [..]/clang -cc1 -triple dxil-pc-shadermodel6.0-compute -x hlsl -emit-llvm -disable-llvm-passes -o - -

topic        passed   failed    known  excused  skipped
(no topic)        -        1        -        -        -

0 passed, 1 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
    project.test(&["1", "--clang", "./clang", "--timeout", "1"]).exits(1).prints(str![[r#"
clang: fake clang version 22.1.0, which matches no modelled release; the nearest is clang-22

FAILED 1: it gave no answer within the timeout
  case:   corpus/1.yaml
  about:  A case.
  source: sleep  (version 1.1, global)
--- expected
+++ actual
@@ -1,2 +1 @@
-status: hung
-diagnostics: []
+gave no answer within the timeout
reproduce: printf '[RootSignature("sleep")]\n[numthreads(1, 1, 1)] void main() {}\n' | [..]/clang -cc1 -triple dxil-pc-shadermodel6.0-compute -x hlsl -emit-llvm -disable-llvm-passes -o - -

topic        passed   failed    known  excused  skipped
(no topic)        -        1        -        -        -

0 passed, 1 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
}

fn a_program_that_is_not_a_compiler_is_refused() {
    let project = Project::blessed();
    project.install("silent", Role::Only(Vec::new()));
    project.test(&["--clang", "./silent"]).exits(2).prints(str![[r#"
--- stderr
error: silent (version unknown) does not work as clang 21 or later: given `CBV(b0)`, it exited with status 0 and no answer

"#]]);
    project.test(&["--dxc", "./silent"]).exits(2).prints(str![[r#"
--- stderr
error: silent (version unknown) does not work as dxc: given `CBV(b0)`, it wrote no readable container: [..]

"#]]);
}

fn dxc_is_matched_to_a_release_and_its_codes_are_not_observed() {
    let project = dxc_project();
    project.test(&["--dxc", "./dxc"]).exits(0).prints(str![[r#"
dxc: fake dxc 1.6, which behaves as dxc-1.6

topic   passed   failed    known  excused  skipped
err          1        -        -        -        -
ok           1        -        -        -        -

2 passed, 0 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
    project.test(&["--dxc", "./dxc", "--as", "dxc"]).exits(0).prints(str![[r#"
dxc: fake dxc 1.6, which behaves as dxc-1.6; tested as dxc-1.9 because of --as

topic   passed   failed    known  excused  skipped
err          1        -        -        -        -
ok           1        -        -        -        -

2 passed, 0 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
}

fn an_internal_failure_of_dxc_is_not_a_rejection() {
    let project = dxc_project();
    let mut failures = String::new();
    for source in ["crash", "internal", "corrupt"] {
        project.case("it", source, "{dxc: {message: Unexpected}}");
        project.run(&["bless"]).exits(0);
        let run = project.test(&["--dxc", "./dxc", "--level", "verdict"]);
        failures += &run.exits(1).failures_and_totals();
    }
    assert_snapshot(
        failures,
        str![[r#"
FAILED it: the status is crashed, not rejected
2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level verdict
FAILED it: it exited with status 1 and no answer: Internal compiler error: out of memory
2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level verdict
FAILED it: it wrote no readable container: [..]
2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level verdict

"#]],
    );
}

fn text_reaches_dxc_escaped_or_not_at_all() {
    let project = dxc_project();
    for context in ["global", "local", "standalone"] {
        let expect = format!("{{dxc: {{code: 4613}}}}\ncontext: {context}");
        project.case(context, "RootFlags(0), RootFlags(0),\n\")] ??/", &expect);
    }
    project.run(&["bless"]).exits(0);
    project.test(&["--dxc", "./dxc"]).exits(0).prints(str![[r#"
dxc: fake dxc 1.6, which behaves as dxc-1.6

topic        passed   failed    known  excused  skipped
(no topic)        2        -        -        -        1
err               1        -        -        -        -
ok                1        -        -        -        -
1 case skipped because dxc decodes no escapes under -T rootsig, so the text cannot contain a quote, backslash, line break or NUL: standalone

4 passed, 0 failed, 0 known, 0 excused, 1 skipped at level exact

"#]]);
    let runs = project.read("runs");
    assert_eq!(runs.matches(r#""RootFlags(0), RootFlags(0),\n\")] \?\?/""#).count(), 2);
    assert!(runs.contains("-T lib_6_3") && runs.contains("LocalRootSignature"), "{runs}");
}

fn only_a_case_with_validate_runs_without_vd() {
    for validate in [true, false] {
        let project = dxc_project();
        let case = format!(
            "about: it\nvalidate: {validate}\nexpect: {{dxc: accepted}}\n\
             args: -T cs_6_0 -auto-binding-space 3 -flegacy-resource-reservation\n\
             hlsl: '[RootSignature(\"CBV(b1)\")] [numthreads(1, 1, 1)] void main() {{}}'"
        );
        project.write("corpus/shader.yaml", case);
        project.run(&["bless"]).exits(0);
        project.test(&["shader", "--dxc", "./dxc"]).exits(0);
        let runs = project.read("runs");
        let run = runs.lines().find(|line| line.contains("-auto-binding-space 3")).unwrap();
        assert!(run.contains("-flegacy-resource-reservation"), "{run}");
        assert_eq!(run.contains("-Vd"), !validate, "{run}");
    }
}

fn the_back_end_is_compared_only_when_asked_and_present() {
    let project = clang_project(&[]);
    project.case("empty", "", "{clang: {back_end: accepted}}");
    project.run(&["bless"]).exits(0);
    project.test(&["--clang", "./clang"]).exits(0).says("back-end results were not observed");
    // The stand-in always writes the bytes of another signature.
    let with_back_end = ["--clang", "./clang", "--back-end"];
    project.test(&with_back_end).exits(1).says("gave bytes that are not its signature");

    let error = "error: unable to create target: 'No available targets'\n";
    let emit_acts = vec![Act::PrintError(error.into()), Act::Exit(1)];
    project.install("clang", Role::Clang(Clang { emit_acts, ..Clang::default() }));
    project.test(&with_back_end).exits(2).says("DirectX target").says("No available targets");
}

fn a_flag_that_is_new_to_rootsig_is_recorded_compared_and_exported() {
    let project = clang_project(&[VALID]);
    let bless = || project.run(&["bless", "new", "--clang", "./clang"]);
    project.case("new", "flag 1048576", "{clang: {fields: {flags: []}}}");
    bless().exits(1).says("new to rootsig, so expect only `accepted`");
    project.case("new", "flag 1048576", "{clang: accepted}");
    bless().exits(0);
    assert!(project.read("expected/new.yaml").contains(r#"!\"RootFlags\", i32 1048576"#));

    let test = |more: &[&str]| project.test(&[&["new", "--clang", "./clang"], more].concat());
    test(&[]).exits(0);
    test(&["--as", "spec"]).exits(0);
    project.run(&["export", "new", "--root", ".", "--format", "lit", "--out", "out"]).exits(0);
    assert!(project.read("out/new.hlsl").contains(r#"CHECK-DAG: = !{!"RootFlags", i32 1048576"#));
    project.case("new", "flag 2097152", "{clang: accepted}");
    test(&["--level", "meaning"]).exits(1).says("i32 2097152");
    test(&["--as", "spec"]).exits(1).says("The case's own `expect`");

    // The build behaves as clang 22, and the export is for the newest release.
    bless().exits(0);
    assert!(!project.read("expected/new.yaml").contains("1048576"));
}

fn clang_can_be_held_to_dxc() {
    let project = clang_project(&[VALID]);
    project.case("dxc/same", "RootFlags(0)", "{dxc: accepted}");
    project.case("dxc/other", "RootFlags(0,)", "{dxc: {message: token}}");
    project.run(&["bless", "dxc/"]).exits(0);
    let test = |more: &[&str]| {
        project.test(&[&["dxc/", "--clang", "./clang", "--as", "dxc"], more].concat())
    };
    test(&[]).exits(1).says("FAILED dxc/other").says("1 passed, 1 failed").says("at level meaning");
    test(&["--level", "exact"]).exits(2).says("messages differ");
}

fn an_import_says_how_to_confirm_a_case_that_it_skips() {
    let project = clang_project(&[VALID]);
    project.write("bug.hlsl", format!("[RootSignature(\"{}\")] void main() {{}}", VALID.0));
    let import = project.run(&["import", "bug.hlsl", "--root", ".", "--clang", "./clang"]);
    import.exits(0).says("1 already").says("to confirm it: rootsig test --root . --clang ");
}
