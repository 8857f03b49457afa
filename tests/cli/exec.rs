//! `--exec` with programs that work: levels, excused cases and usage errors.

use snapbox::str;

use crate::support::{Project, assert_snapshot, serving};

#[test]
fn the_reference_passes_through_its_own_protocol() {
    let project = Project::blessed();
    project.case("hangs", "CBV(b0;)", "{clang: hung}");
    project.run(&["bless"]).exits(0);
    let (dxc, clang) = (serving("dxc"), serving("clang"));
    let run = project.test(&["--exec", &dxc, "--as", "dxc", "--exec", &clang, "--as", "clang"]);
    run.exits(0).prints(str![[r#"
dxc: rootsig serve --compiler dxc, tested as dxc-1.9

topic        passed   failed    known  excused  skipped
(no topic)        -        -        -        -        1
err               1        -        -        -        -
ok                1        -        -        -        -
1 case skipped because the case has no verdict for this compiler: hangs
locations were not observed in 1 case, and so were not judged: err/twice
passed 1 of 1 case that it should accept, 1 of 1 case that it should reject

clang: rootsig serve --compiler clang, tested as clang-23

topic        passed   failed    known  excused  skipped
(no topic)        1        -        -        -        -
err               1        -        -        -        -
ok                1        -        -        -        -
1 case with a known compiler bug (hang or crash), which --as spec names: hangs
passed 1 of 1 case that it should accept, 1 of 1 case that it should reject

5 passed, 0 failed, 0 known, 0 excused, 1 skipped at level exact; the passes are 4 conforming and 1 known compiler bug

"#]]);
}

#[test]
fn each_level_compares_more_than_the_one_below() {
    let project = Project::new();
    project.case("other-verdict", "CBV(b010), CBV(b8)", "{dxc: accepted}");
    project.case("other-meaning", "CBV(b010)", "{dxc: accepted}");
    project.case("other-flags", "CBV(b0)", "{dxc: accepted}");
    project.case("other-words", "CBV(", "{dxc: {message: Unexpected}}");
    project.run(&["bless"]).exits(0);
    let runs = ["verdict", "meaning", "exact"].map(|level| {
        let run = project.test(&["--exec", &serving("clang"), "--as", "dxc", "--level", level]);
        run.exits(1).failures_and_totals()
    });
    assert_snapshot(
        runs.join("\n"),
        str![[r#"
FAILED other-verdict: the status is rejected, not accepted
3 passed, 1 failed, 0 known, 0 excused, 0 skipped at level verdict; the passes are 2 conforming and 1 known compiler bug

FAILED other-meaning: the signature has a different meaning
FAILED other-verdict: the status is rejected, not accepted
2 passed, 2 failed, 0 known, 0 excused, 0 skipped at level meaning

FAILED other-flags: the decoded fields differ
FAILED other-meaning: the decoded fields differ
FAILED other-verdict: the status is rejected, not accepted
FAILED other-words: the diagnostics differ
0 passed, 4 failed, 0 known, 0 excused, 0 skipped at level exact

"#]],
    );
}

#[test]
fn rejecting_what_clang_hangs_on_passes_below_exact() {
    let project = Project::new();
    project.case("hangs", "CBV(b0;)", "{clang: hung}");
    project.run(&["bless"]).exits(0);
    let test =
        |level| project.test(&["--exec", &serving("dxc"), "--as", "clang", "--level", level]);
    test("verdict").exits(0).says("fixes a known bug");
    test("meaning").exits(0).prints(str![[r#"
clang: rootsig serve --compiler dxc, tested as clang-23

topic        passed   failed    known  excused  skipped
(no topic)        1        -        -        -        -
1 case where the build fixes a known bug: hangs

1 passed, 0 failed, 0 known, 0 excused, 0 skipped at level meaning

"#]]);
    test("exact").exits(1).prints(str![[r#"
clang: rootsig serve --compiler dxc, tested as clang-23

FAILED hangs: fixes a known bug: the status is rejected, not hung
  case:   corpus/hangs.yaml
  about:  A case.
  source: CBV(b0;)  (version 1.1, global)
--- expected
+++ actual
@@ -1,3 +1,3 @@
-status: hung
+status: rejected
 diagnostics:
-- {severity: error, id: err_expected_either, message: "expected ')' or ','", offset: 4}
+- {severity: error, id: dxc-unexpected-token, message: "Unexpected token ';)'"}
reproduce: printf '{"source":"CBV(b0;)","version":"1.1","context":"global"}\n' | rootsig serve --compiler dxc

topic        passed   failed    known  excused  skipped
(no topic)        -        1        -        -        -
1 case where the build fixes a known bug: hangs

0 passed, 1 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
}

#[test]
fn an_undefined_outcome_is_excused_and_a_run_with_only_those_is_an_error() {
    let project = Project::blessed();
    project.replace(
        "expected/ok/cbv.yaml",
        "\n  status: accepted",
        "\n  status: accepted\n  undefined: true",
    );
    let program = serving("dxc");
    project.test(&["--exec", &program, "--as", "dxc"]).exits(0).prints(str![[r#"
dxc: rootsig serve --compiler dxc, tested as dxc-1.9

topic   passed   failed    known  excused  skipped
err          1        -        -        -        -
ok           -        -        -        1        -
1 case excused because the outcome is undefined: ok/cbv
locations were not observed in 1 case, and so were not judged: err/twice
passed 1 of 1 case that it should reject

1 passed, 0 failed, 0 known, 1 excused, 0 skipped at level exact

"#]]);
    project.test(&["--exec", &program, "--as", "dxc", "ok/"]).exits(2).prints(str![[r#"
dxc: rootsig serve --compiler dxc, tested as dxc-1.9

topic   passed   failed    known  excused  skipped
ok           -        -        -        1        -
1 case excused because the outcome is undefined: ok/cbv

0 passed, 0 failed, 0 known, 1 excused, 0 skipped at level exact
--- stderr
error: no case was compared for dxc: all were skipped or excused, because the outcome is undefined

"#]]);
    project.test(&[]).exits(1).prints(str![[r#"
reference: rootsig [VERSION], as dxc-1.6, dxc-1.8, dxc-1.9, clang-22, clang-23

FAILED ok/cbv: only one of the two is undefined
  case:   corpus/ok/cbv.yaml
  about:  A case.
  source: CBV(b1)  (version 1.1, global)
--- expected
+++ actual
@@ -8,7 +8,6 @@
     - {type: CBV, register: 1, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
     static_samplers: []
   blob: "020000000100000018000000000000003000000000000000020000000000000024000000010000000000000000000000"
-  undefined: true
 clang:
   status: accepted
   diagnostics: []
@@ -21,4 +20,3 @@
   back_end:
     status: accepted
     blob: "020000000100000018000000000000003000000000000000020000000000000024000000010000000000000004000000"
-  undefined: true
To record the new outcome, if it is right: rootsig bless --root . ok/cbv

topic   passed   failed    known  excused  skipped
err          1        -        -        -        -
ok           -        1        -        -        -

1 passed, 1 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
}

#[test]
fn a_missing_program_or_a_wrong_flag_is_a_usage_error() {
    let project = Project::blessed();
    for (flag, name) in [("--exec", "dxc"), ("--dxc", "dxc"), ("--clang", "clang")] {
        project.test(&[flag, "./absent", "--as", name]).exits(2).says("cannot run").says("absent");
    }
    project.test(&["--exec", "x"]).exits(2).prints(str![[r#"
--- stderr
error: the following required arguments were not provided:
  --as <NAME>

Usage: rootsig[EXE] test --as <NAME> --root <DIR> --exec <COMMAND> [FILTER]...

For more information, try '--help'.

"#]]);
    project.test(&["--exec", "'x", "--as", "dxc"]).exits(2).prints(str![[r#"
--- stderr
error: --exec: a quote is not closed

"#]]);
    project.test(&["--clang", "x", "--exec", "y", "--as", "clang", "--as", "dxc"]).exits(2).prints(
        str![[r#"
--- stderr
error: --as dxc-1.9 does not apply to any of the given programs

"#]],
    );
    project.test(&["--timeout", "0"]).exits(2).prints(str![[r#"
--- stderr
error: invalid value '0' for '--timeout <SECONDS>': must be greater than zero

For more information, try '--help'.

"#]]);
}
