//! `--clang` and `--dxc`, with scripts that stand in for the compilers.

use snapbox::str;

use crate::support::{Project, assert_snapshot};

/// Misbehaves as each signature's text says, and accepts any other text as an empty signature.
const CLANG: &str = r#"
[ "$1" = --version ] && echo 'fake clang version 22.1.0' && exit
echo >> "$PROJECT/runs"
if grep -q slow-start in.hlsl; then sleep 1 & while kill -0 $! 2>/dev/null; do env true; done; fi
line=0 count=0 entries= nodes= status=0
while IFS= read -r text; do
    line=$((line + 1))
    case $text in
        '#pragma'*) echo "in.hlsl:$line:9: warning: next signature" >&2 ;;
        '"crash"') kill -KILL $$ ;;
        '"spin"') while :; do :; done ;;
        '"sleep"') sleep 600 ;;
        '"garbage"') echo 'error: out of memory' >&2; exit 1 ;;
        '"interrupt"') touch "$TMPDIR/litter"; (sleep 60; echo survived >&3) & kill -INT $PPID; wait ;;
        '"\"\nbad"') echo "in.hlsl:$line:6: error: bad" >&2; status=1 ;;
        '"drop"') count=$((count + 1)) ;;
        '"'*) entries="$entries!e$count, "; nodes="$nodes!e$count = !{ptr @f$count, !0, i32 2};"
              count=$((count + 1)) ;;
    esac
done < in.hlsl
[ $status = 0 ] || exit 1
echo "target triple = dxil;!dx.rootsignatures = !{${entries%, }};!0 = !{};$nodes" | tr ';' '\n'"#;

const DXC: &str = r#"
[ "$1" = --version ] && echo 'fake dxc 1.6' && exit
echo "$*" >> "$PROJECT/runs"; cat in.hlsl >> "$PROJECT/runs"
case $(cat in.hlsl) in
    *RootFlags*) echo 'in.hlsl:1:2: error: root signature error - RootFlags cannot be specified more than once' >&2; exit 5 ;;
    *_UINT*|*_NONE*) echo 'error: root signature error - Unexpected' >&2; exit 5 ;;
    *crash*) kill -KILL $$ ;;
    *internal*) echo 'Internal compiler error: out of memory' >&2; exit 1 ;;
    *corrupt*) echo DXBC > out.bin ;;
    *) cp "$PROJECT/container" out.bin ;;
esac"#;

const ACCEPTED: &str = "{status: accepted, diagnostics: [], \
    signature: {version: '1.1', flags: [], parameters: [], static_samplers: []}}";

/// Each case is a source and the status that is expected of it.
fn clang_project(cases: &[(&str, &str)]) -> Project {
    let project = Project::new();
    project.script("clang", CLANG);
    for (index, &(source, status)) in cases.iter().enumerate() {
        let bad = "{status: rejected, diagnostics: [{severity: error, message: bad, offset: 2}]}";
        let (verdict, outcome) = match status {
            "accepted" => (status, ACCEPTED.into()),
            "rejected" => ("{message: bad}", bad.into()),
            _ => (status, format!("{{status: {status}, diagnostics: []}}")),
        };
        project.case(&index.to_string(), source, &format!("{{clang: {verdict}}}"));
        project.write(&format!("expected/{index}.yaml"), format!("clang: {outcome}"));
    }
    project
}

fn dxc_project() -> Project {
    let project = Project::blessed();
    project.script("dxc", DXC);
    let blob = rootsig::Compiler::Dxc1_6.run(&rootsig::Request::new("CBV(b1)")).blob.unwrap();
    project.write("container", rootsig::signature::container::wrap(&blob));
    project
}

const VALID: (&str, &str) = ("", "accepted");

#[test]
fn each_status_in_a_batch_goes_to_the_right_case() {
    let (bad, drop) = (("\"\nbad", "rejected"), ("drop", "dropped"));
    let project = clang_project(&[VALID, bad, ("crash", "crashed"), drop, ("spin", "hung"), VALID]);
    project.test(&["--clang", "./clang"]).exits(0).prints(str![[r#"
clang: fake clang version 22.1.0, which matches no modelled release; the nearest is clang-22

topic        passed   failed    known  excused  skipped
(no topic)        6        -        -        -        -

6 passed, 0 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
}

#[test]
fn many_cases_share_a_run_of_clang() {
    let project = clang_project(&[VALID; 40]);
    project.test(&["--clang", "./clang"]).exits(0);
    assert!(project.read("runs").len() < 10);
}

#[test]
fn an_unexpected_crash_or_garbage_fails_one_case_alone() {
    let project =
        clang_project(&[VALID, ("crash", "accepted"), VALID, ("garbage", "rejected"), VALID]);
    project.test(&["--clang", "./clang", "--level", "verdict"]).exits(1).prints(str![[r#"
clang: fake clang version 22.1.0, which matches no modelled release; the nearest is clang-22

FAILED 1: the status is crashed, not accepted
  case:   corpus/1.yaml
  about:  A case.
  source: crash  (version 1.1, global)
--- expected
+++ actual
@@ -1,7 +1,2 @@
-status: accepted
+status: crashed
 diagnostics: []
-signature:
-  version: "1.1"
-  flags: []
-  parameters: []
-  static_samplers: []
To record the new outcome, if it is right: rootsig bless --root . --clang ./clang 1

FAILED 3: it printed unrecognised output: in.hlsl:1:9: warning: next signature\nerror: out of memory
  case:   corpus/3.yaml
  about:  A case.
  source: garbage  (version 1.1, global)
--- expected
+++ actual
@@ -1,3 +1,2 @@
-status: rejected
-diagnostics:
-- {severity: error, message: bad, offset: 2}
+printed unrecognised output: in.hlsl:1:9: warning: next signature
+error: out of memory
To record the new outcome, if it is right: rootsig bless --root . --clang ./clang 3

topic        passed   failed    known  excused  skipped
(no topic)        3        2        -        -        -

3 passed, 2 failed, 0 known, 0 excused, 0 skipped at level verdict

"#]]);
}

#[test]
fn an_unexpected_hang_fails_one_case_alone() {
    let project = clang_project(&[VALID, ("spin", "accepted"), VALID]);
    project.test(&["--clang", "./clang", "--timeout", "5"]).exits(1).prints(str![[r#"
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
To record the new outcome, if it is right: rootsig bless --root . --clang ./clang 1

topic        passed   failed    known  excused  skipped
(no topic)        2        1        -        -        -

2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
}

#[test]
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
To record the new outcome, if it is right: rootsig bless --root . --clang ./clang 0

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
To record the new outcome, if it is right: rootsig bless --root . --clang ./clang 1

topic        passed   failed    known  excused  skipped
(no topic)        -        1        -        -        -

0 passed, 1 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
}

#[test]
fn ctrl_c_leaves_no_child_and_no_file() {
    let project = clang_project(&[VALID, ("interrupt", "accepted")]);
    let run = project.shell(r#"exec "$ROOTSIG" test --root . --clang ./clang --json out 3>&1"#);
    run.exits(130).says("interrupted").lacks("survived");
    assert!(!project.path("out").exists());
}

#[test]
fn a_program_that_is_not_a_compiler_is_refused() {
    let project = Project::blessed();
    project.script("silent", ":");
    project.test(&["--clang", "./silent"]).exits(2).prints(str![[r#"
--- stderr
error: silent (version unknown) does not work as clang 21 or later: given `CBV(b0)`, it exited with status 0 and no answer

"#]]);
    project.test(&["--dxc", "./silent"]).exits(2).prints(str![[r#"
--- stderr
error: silent (version unknown) does not work as dxc: given `CBV(b0)`, it wrote no readable container: [..]

"#]]);
}

#[test]
fn dxc_is_matched_to_a_release_and_its_codes_are_not_observed() {
    let project = dxc_project();
    project.test(&["--dxc", "./dxc"]).exits(0).prints(str![[r#"
dxc: fake dxc 1.6, which behaves as dxc-1.6

topic   passed   failed    known  excused  skipped
err          1        -        -        -        -
ok           1        -        -        -        -
codes were not observed in 1 case: they neither pass nor fail

2 passed, 0 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
    project.test(&["--dxc", "./dxc", "--as", "dxc"]).exits(0).prints(str![[r#"
dxc: fake dxc 1.6, which behaves as dxc-1.6; tested as dxc-1.9 because of --as

topic   passed   failed    known  excused  skipped
err          1        -        -        -        -
ok           1        -        -        -        -
codes were not observed in 1 case: they neither pass nor fail

2 passed, 0 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
}

#[test]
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

#[test]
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
codes were not observed in 3 cases: they neither pass nor fail

4 passed, 0 failed, 0 known, 0 excused, 1 skipped at level exact

"#]]);
    let runs = project.read("runs");
    assert_eq!(runs.matches(r#""RootFlags(0), RootFlags(0),\012\042)] \077\077/""#).count(), 2);
    assert!(runs.contains("-T lib_6_3") && runs.contains("LocalRootSignature"), "{runs}");
}

#[test]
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
