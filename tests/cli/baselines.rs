//! `--baseline` and `--update-baseline`.

use snapbox::str;

use crate::support::{Project, Run, assert_snapshot, serving};

const FILE: &str = "known.yaml";

/// Tests clang against DXC's expectations, so both cases of a blessed project fail at `exact`.
fn gate(project: &Project, more: &[&str]) -> Run {
    project
        .test(&[&["--exec", &serving("clang"), "--as", "dxc", "--baseline", FILE], more].concat())
}

fn with_baseline() -> Project {
    let project = Project::blessed();
    gate(&project, &["--update-baseline"]).exits(0);
    project
}

#[test]
fn known_failures_pass_the_run_and_are_counted_separately() {
    let project = with_baseline();
    let first = project.read(FILE);
    assert_snapshot(
        &first,
        str![[r##"
# --update-baseline rewrites this file. It keeps each `note`, and your comments.
format: 3
as: release
level: exact
known:
- case: err/twice
  implementation: dxc
  note: ""
  observed: |
    status: rejected
    diagnostics:
    - {severity: error, id: err_hlsl_rootsig_repeat_param, message: "specified the same parameter 'RootFlags' multiple times", offset: 14}
- case: ok/cbv
  implementation: dxc
  note: ""
  observed: |
    status: accepted
    diagnostics: []
    signature:
      version: "1.1"
      flags: []
      parameters:
      - {type: CBV, register: 1, space: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_ALL}
      static_samplers: []

"##]],
    );
    gate(&project, &[]).exits(0).prints(str![[r#"
dxc: rootsig serve --compiler clang, tested as dxc-1.9

topic   passed   failed    known  excused  skipped
err          -        -        1        -        -
ok           -        -        1        -        -
codes were not observed in 1 case, and so were not judged: err/twice
locations were not observed in 1 case, and so were not judged: err/twice
blobs were not observed in 1 case, and so were not judged: ok/cbv
passed 0 of 1 case that it should accept, 0 of 1 case that it should reject

0 passed, 0 failed, 2 known, 0 excused, 0 skipped at level exact

"#]]);
    gate(&project, &["--update-baseline"]).exits(0);
    assert_eq!(project.read(FILE), first);
    // The baseline still holds when an editor on Windows has saved it.
    project.write(FILE, format!("\u{feff}{}", first.trim_end().replace('\n', "\r\n")));
    gate(&project, &[]).exits(0);
}

#[test]
fn a_new_failure_fails() {
    let project = with_baseline();
    project.case("new", "SRV(t0)", "{dxc: accepted}");
    project.run(&["bless"]).exits(0);
    gate(&project, &[]).exits(1).prints(str![[r#"
dxc: rootsig serve --compiler clang, tested as dxc-1.9

FAILED new: the decoded fields differ
  case:   corpus/new.yaml
  about:  A case.
  source: SRV(t0)  (version 1.1, global)
--- expected
+++ actual
@@ -4,5 +4,5 @@
   version: "1.1"
   flags: []
   parameters:
-  - {type: SRV, register: 0, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
+  - {type: SRV, register: 0, space: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_ALL}
   static_samplers: []
reproduce: printf '{"source":"SRV(t0)","version":"1.1","context":"global"}\n' | rootsig serve --compiler clang
To record the new outcome, if it is right: rootsig bless --root . --exec 'rootsig serve --compiler clang' --as dxc-1.9 new

topic        passed   failed    known  excused  skipped
(no topic)        -        1        -        -        -
err               -        -        1        -        -
ok                -        -        1        -        -
codes were not observed in 1 case, and so were not judged: err/twice
locations were not observed in 1 case, and so were not judged: err/twice
blobs were not observed in 2 cases, and so were not judged: new, ok/cbv
passed 0 of 2 cases that it should accept, 0 of 1 case that it should reject

new failure (1):
  new (dxc)
If these are intended, run again with --update-baseline.

0 passed, 1 failed, 2 known, 0 excused, 0 skipped at level exact

"#]]);
}

#[test]
fn a_different_failure_fails() {
    let project = with_baseline();
    project.replace(FILE, "register: 1", "register: 2");
    gate(&project, &[]).exits(1).prints(str![[r#"
dxc: rootsig serve --compiler clang, tested as dxc-1.9

FAILED ok/cbv: the decoded fields differ
  case:   corpus/ok/cbv.yaml
  about:  A case.
  source: CBV(b1)  (version 1.1, global)
--- expected
+++ actual
@@ -4,5 +4,5 @@
   version: "1.1"
   flags: []
   parameters:
-  - {type: CBV, register: 1, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
+  - {type: CBV, register: 1, space: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_ALL}
   static_samplers: []
reproduce: printf '{"source":"CBV(b1)","version":"1.1","context":"global"}\n' | rootsig serve --compiler clang
To record the new outcome, if it is right: rootsig bless --root . --exec 'rootsig serve --compiler clang' --as dxc-1.9 ok/cbv

topic   passed   failed    known  excused  skipped
err          -        -        1        -        -
ok           -        1        -        -        -
codes were not observed in 1 case, and so were not judged: err/twice
locations were not observed in 1 case, and so were not judged: err/twice
blobs were not observed in 1 case, and so were not judged: ok/cbv
passed 0 of 1 case that it should accept, 0 of 1 case that it should reject

different failure (1):
  ok/cbv (dxc)
If these are intended, run again with --update-baseline.

0 passed, 1 failed, 1 known, 0 excused, 0 skipped at level exact

"#]]);
}

#[test]
fn a_failure_is_recorded_only_as_closely_as_the_level_compares() {
    let project = Project::new();
    project.case("it", "CBV(b010), CBV(b8)", "{dxc: accepted}");
    project.run(&["bless"]).exits(0);
    gate(&project, &["--level", "verdict", "--update-baseline"]).exits(0);
    // clang rejects this too, though its message names another register.
    project.replace("corpus/it.yaml", "CBV(b010), CBV(b8)", "CBV(b011), CBV(b9)");
    project.run(&["bless"]).exits(0);
    gate(&project, &["--level", "verdict"]).exits(0).says("1 known");
}

#[test]
fn an_unexpected_pass_fails_in_junit_too() {
    let project = with_baseline();
    project.replace(FILE, "level: exact", "level: meaning");
    let run = gate(&project, &["--level", "meaning", "--junit", "report.xml"]);
    run.exits(1).prints(str![[r#"
dxc: rootsig serve --compiler clang, tested as dxc-1.9

topic   passed   failed    known  excused  skipped
err          1        -        -        -        -
ok           1        -        -        -        -
passed 1 of 1 case that it should accept, 1 of 1 case that it should reject

unexpected pass (2):
  err/twice (dxc)
  ok/cbv (dxc)
If these are intended, run again with --update-baseline.

2 passed, 0 failed, 0 known, 0 excused, 0 skipped at level meaning

"#]]);
    assert!(project.read("report.xml").contains(r#"<failure message="unexpected pass""#));
}

#[test]
fn a_stale_entry_fails_unless_the_filter_hides_it() {
    let project = with_baseline();
    project.remove("corpus/ok/cbv.yaml");
    project.remove("expected/ok/cbv.yaml");
    gate(&project, &["err/"]).exits(0);
    gate(&project, &[]).exits(1).prints(str![[r#"
dxc: rootsig serve --compiler clang, tested as dxc-1.9

topic   passed   failed    known  excused  skipped
err          -        -        1        -        -
codes were not observed in 1 case, and so were not judged: err/twice
locations were not observed in 1 case, and so were not judged: err/twice
passed 0 of 1 case that it should reject

stale entry (1):
  ok/cbv (dxc)
If these are intended, run again with --update-baseline.

0 passed, 0 failed, 1 known, 0 excused, 0 skipped at level exact

"#]]);
    gate(&project, &["--update-baseline"]).exits(0);
    assert!(!project.read(FILE).contains("ok/cbv"));
}

#[test]
fn an_update_keeps_notes_and_what_it_did_not_run() {
    let project = with_baseline();
    project.replace(FILE, "note: \"\"", "note: 'bug #12: \"é\"'");
    project.replace(FILE, "status: ", "status: once ");
    gate(&project, &["ok/", "--update-baseline", "--json", "report.json"]).exits(0);
    assert_eq!(project.json("report.json")["results"][0]["note"], "bug #12: \"é\"");
    project.test(&["--baseline", FILE, "--update-baseline"]).exits(0);
    let text = project.read(FILE);
    assert_eq!(text.matches("bug #12").count(), 2);
    // Of the two outdated entries, only `ok/cbv` was run again and rewritten.
    assert_eq!(text.matches("status: once").count(), 1);
}

#[test]
fn a_problem_in_the_corpus_cannot_be_baselined() {
    let project = with_baseline();
    project.remove("expected/ok/cbv.yaml");
    gate(&project, &["--update-baseline"]).exits(1).prints(str![[r#"
dxc: rootsig serve --compiler clang, tested as dxc-1.9

FAILED ok/cbv: expected/ok/cbv.yaml: the expectation is missing
To record the new outcome, if it is right: rootsig bless --root . --exec 'rootsig serve --compiler clang' --as dxc-1.9

topic   passed   failed    known  excused  skipped
err          -        -        1        -        -
ok           -        1        -        -        -
codes were not observed in 1 case, and so were not judged: err/twice
locations were not observed in 1 case, and so were not judged: err/twice
passed 0 of 1 case that it should reject

0 passed, 1 failed, 1 known, 0 excused, 0 skipped at level exact
baseline updated: 0 added, 0 changed, 0 dropped

"#]]);
    assert!(project.read(FILE).contains("ok/cbv"));
}

#[test]
fn a_bad_baseline_is_refused_and_not_overwritten() {
    let project = Project::blessed();
    gate(&project, &[]).exits(2).prints(str![[r#"
--- stderr
error: known.yaml: there is no such baseline; --update-baseline makes one

"#]]);
    let entry = "- {case: a, implementation: dxc, observed: x}\n";
    let mut errors = String::new();
    for text in [
        "format: 4\nnew: 1\n".into(),
        "format: 1\nknown: []\nknwon: []\n".into(),
        format!("format: 1\nknown:\n{entry}{entry}"),
    ] {
        project.write(FILE, &text);
        errors += &gate(&project, &["--update-baseline"]).exits(2).transcript();
        assert_eq!(project.read(FILE), text);
    }
    assert_snapshot(
        errors,
        str![[r#"
--- stderr
error: known.yaml: format 4 needs a newer rootsig; this one reads up to format 3
--- stderr
error: known.yaml: unknown field `knwon`, expected one of `format`, `as`, `level`, `known` at line 3 column 1
--- stderr
error: known.yaml: a is listed twice for dxc

"#]],
    );
}

/// Tests against the baseline, and leaves the program and `--as` to `flags`.
fn run(project: &Project, flags: &[&str]) -> Run {
    project.test(&[&["--baseline", FILE], flags].concat())
}

/// A baseline of `--as spec` with a note, for a program that has a bug of its release.
fn with_spec_baseline() -> Project {
    let project = Project::new();
    project.case("octal", "CBV(b010)", "{dxc: accepted, clang: accepted}");
    project.run(&["bless"]).exits(0);
    run(&project, &["--as", "spec", "--update-baseline"])
        .exits(0)
        .says("1 added, 0 changed, 0 dropped");
    project.replace(FILE, "note: \"\"", "note: filed upstream");
    project
}

#[test]
fn a_baseline_refuses_another_standard_or_level() {
    let project = with_spec_baseline();
    let before = project.read(FILE);
    for flags in [
        &["--update-baseline"][..],
        &[],
        &["--as", "spec", "--level", "verdict", "--update-baseline"],
    ] {
        run(&project, flags).exits(2).says("this baseline is for `--as spec --level exact`");
        assert_eq!(project.read(FILE), before);
    }
}

#[test]
fn an_old_baseline_of_known_bugs_is_not_emptied_by_a_run_against_the_release() {
    let project = with_spec_baseline();
    project.replace(FILE, "format: 3\nas: spec\nlevel: exact\n", "format: 2\n");
    let before = project.read(FILE);
    let program = serving("clang");
    run(&project, &["--exec", &program, "--as", "clang", "--update-baseline"])
        .exits(2)
        .says("seems to be for another `--as`");
    assert_eq!(project.read(FILE), before);
    run(&project, &["--as", "spec", "--update-baseline"])
        .exits(0)
        .says("0 added, 0 changed, 0 dropped");
    assert!(project.read(FILE).contains("as: spec\nlevel: exact\n"));
}

#[test]
fn an_update_keeps_comments_and_prints_what_it_drops_with_an_entry() {
    let project = with_spec_baseline();
    let update = || run(&project, &["--as", "spec", "--update-baseline"]).exits(0);
    project.replace(FILE, "known:\n", "known:  # ask the owner\n# since May\n");
    project.replace(FILE, "filed upstream", "see bug #1234");
    project.replace(FILE, "diagnostics: []", "diagnostics: [] # wrongly");
    let before = project.read(FILE);
    update().lacks("dropped the");
    // To YAML, `#1234` is a comment. It stays, and the note before it gains quotes.
    assert_eq!(project.read(FILE), before.replace("see bug", "\"see bug\""));

    project.case("octal", "CBV(b10)", "{dxc: accepted, clang: accepted}");
    project.run(&["bless"]).exits(0);
    update().says(
        "dropped the note on octal (clang): see bug\n\
         dropped the comment in: diagnostics: [] # wrongly\n\
         dropped the comment in: # since May\n\
         dropped the comment in: note: \"see bug\" #1234\n\
         baseline updated: 0 added, 0 changed, 1 dropped",
    );
    assert!(project.read(FILE).ends_with("known: []  # ask the owner\n"));
}

#[test]
fn an_update_that_leaves_out_an_old_baseline_s_entries_does_not_say_what_it_is_for() {
    let project = with_spec_baseline();
    project.replace(FILE, "format: 3\nas: spec\nlevel: exact\n", "format: 2\n");
    project.case("plain", "CBV(b1)", "{dxc: accepted, clang: accepted}");
    project.run(&["bless"]).exits(0);
    run(&project, &["plain", "--update-baseline"]).exits(0);
    // Had the update written `as: release`, this run would be refused.
    run(&project, &["--as", "spec"]).exits(0).says("1 known");
}
