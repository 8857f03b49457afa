//! `--clang` and `--dxc`, with scripts that stand in for the compilers.

use crate::support::Project;

/// Does what each signature's text names, and accepts any other as an empty signature.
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

const FINE: (&str, &str) = ("", "accepted");

#[test]
fn every_status_is_pinned_on_its_own_case_in_a_batch() {
    let (bad, drop) = (("\"\nbad", "rejected"), ("drop", "dropped"));
    let project = clang_project(&[FINE, bad, ("crash", "crashed"), drop, ("spin", "hung"), FINE]);
    project
        .test(&["--clang", "./clang"])
        .exits(0)
        .says("fake clang version 22.1.0")
        .says("6 passed");
}

#[test]
fn many_cases_share_a_run_of_clang() {
    let project = clang_project(&[FINE; 40]);
    project.test(&["--clang", "./clang"]).exits(0);
    assert!(project.read("runs").len() < 10);
}

#[test]
fn an_unexpected_crash_or_garbage_fails_one_case_alone() {
    let project =
        clang_project(&[FINE, ("crash", "accepted"), FINE, ("garbage", "rejected"), FINE]);
    let run = project.test(&["--clang", "./clang", "--level", "verdict"]).exits(1);
    let run = run.says("FAILED 1: the status is crashed").says("FAILED 3: it printed what is no");
    run.says("3 passed, 2 failed");
}

#[test]
fn an_unexpected_hang_fails_one_case_alone() {
    let project = clang_project(&[FINE, ("spin", "accepted"), FINE]);
    let run = project.test(&["--clang", "./clang", "--timeout", "2"]).exits(1);
    run.says("FAILED 1: ").says("2 passed, 1 failed");
}

#[test]
fn neither_a_slow_start_nor_a_sleep_passes_as_a_hang() {
    let project = clang_project(&[("slow-start", "hung"), ("sleep", "hung")]);
    project.test(&["0", "--clang", "./clang"]).exits(1).says("the status is accepted, not hung");
    project.test(&["1", "--clang", "./clang", "--timeout", "1"]).exits(1).says("it gave no answer");
}

#[test]
fn ctrl_c_leaves_no_child_and_no_file() {
    let project = clang_project(&[FINE, ("interrupt", "accepted")]);
    let run = project.shell(r#"exec "$ROOTSIG" test --root . --clang ./clang --json out 3>&1"#);
    run.exits(130).says("interrupted").lacks("survived");
    assert!(!project.path("out").exists());
}

#[test]
fn a_program_that_is_no_compiler_is_refused() {
    let project = Project::blessed();
    project.test(&["--clang", "true"]).exits(2).says("does not work as clang 21 or later");
    project.test(&["--dxc", "true"]).exits(2).says("does not work as dxc");
}

#[test]
fn dxc_is_matched_to_a_release_and_its_codes_are_not_observed() {
    let project = dxc_project();
    let run =
        project.test(&["--dxc", "./dxc"]).exits(0).says("fake dxc 1.6, which behaves as dxc-1.6");
    run.says("codes were not observed in 1 case").lacks("blobs were");
    project.test(&["--dxc", "./dxc", "--as", "dxc"]).exits(0).says("held to dxc-1.9 by --as");
}

#[test]
fn a_dxc_that_breaks_down_neither_accepts_nor_rejects() {
    let project = dxc_project();
    for (source, reason) in [
        ("crash", "the status is crashed, not rejected"),
        ("internal", "it exited with status 1 and no answer"),
        ("corrupt", "it wrote no readable container"),
    ] {
        project.case("it", source, "{dxc: {message: Unexpected}}");
        project.run(&["bless"]).exits(0);
        project
            .test(&["--dxc", "./dxc", "--level", "verdict"])
            .exits(1)
            .says(reason)
            .says("2 passed");
    }
}

#[test]
fn text_reaches_dxc_escaped_or_not_at_all() {
    let project = dxc_project();
    for context in ["global", "local", "standalone"] {
        let expect = format!("{{dxc: {{code: 4613}}}}\ncontext: {context}");
        project.case(context, "RootFlags(0), RootFlags(0),\n\")] ??/", &expect);
    }
    project.run(&["bless"]).exits(0);
    project.test(&["--dxc", "./dxc"]).exits(0).says("1 case skipped, as dxc decodes no escapes");
    let runs = project.read("runs");
    assert_eq!(runs.matches(r#""RootFlags(0), RootFlags(0),\012\042)] \077\077/""#).count(), 2);
    assert!(runs.contains("-T lib_6_3") && runs.contains("LocalRootSignature"), "{runs}");
}
