//! How `rootsig test` handles valid, invalid and oddly encoded cases and expectations.

use snapbox::str;

use crate::support::{Project, assert_snapshot, serving};

const CASE: &str = "corpus/ok/cbv.yaml";

#[test]
fn the_built_in_corpus_runs_in_any_folder() {
    Project::new().run(&["test", "root-flags"]).exits(0).says(" 0 failed");
}

#[test]
fn a_filter_selects_by_name_and_must_match() {
    let project = Project::blessed();
    project.test(&[]).exits(0).prints(str![[r#"
reference: rootsig [VERSION], as dxc-1.6, dxc-1.8, dxc-1.9, clang-22, clang-23

topic   passed   failed    known  excused  skipped
err          1        -        -        -        -
ok           1        -        -        -        -

2 passed, 0 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
    project.test(&["ok/"]).exits(0).prints(str![[r#"
reference: rootsig [VERSION], as dxc-1.6, dxc-1.8, dxc-1.9, clang-22, clang-23

topic   passed   failed    known  excused  skipped
ok           1        -        -        -        -

1 passed, 0 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
    project.test(&["nothing"]).exits(2).prints(str![[r#"
--- stderr
error: no case name contains `nothing`

"#]]);
}

#[test]
fn a_missing_or_empty_corpus_is_an_error() {
    let project = Project::new();
    project.test(&[]).exits(2).prints(str![[r#"
--- stderr
error: corpus: there is no such folder of cases

"#]]);
    project.write("corpus/README.md", "");
    project.test(&[]).exits(2).prints(str![[r#"
--- stderr
error: corpus: the corpus is empty: it has no .yaml files

"#]]);
}

#[test]
fn a_failure_shows_the_case_a_diff_and_how_to_bless() {
    let project = Project::blessed();
    project.replace("expected/ok/cbv.yaml", "register: 1", "register: 7");
    project.test(&[]).exits(1).prints(str![[r#"
reference: rootsig [VERSION], as dxc-1.6, dxc-1.8, dxc-1.9, clang-22, clang-23

FAILED ok/cbv: the decoded fields differ
  case:   corpus/ok/cbv.yaml
  about:  A case.
  source: CBV(b1)  (version 1.1, global)
--- expected
+++ actual
@@ -5,7 +5,7 @@
     version: "1.1"
     flags: []
     parameters:
-    - {type: CBV, register: 7, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
+    - {type: CBV, register: 1, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
     static_samplers: []
   blob: "020000000100000018000000000000003000000000000000020000000000000024000000010000000000000000000000"
 clang:
@@ -15,7 +15,7 @@
     version: "1.1"
     flags: []
     parameters:
-    - {type: CBV, register: 7, space: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_ALL}
+    - {type: CBV, register: 1, space: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_ALL}
     static_samplers: []
   back_end:
     status: accepted
To record the new outcome, if it is right: rootsig bless --root . ok/cbv

topic   passed   failed    known  excused  skipped
err          1        -        -        -        -
ok           -        1        -        -        -

1 passed, 1 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
}

#[test]
fn a_changed_code_id_message_or_offset_fails() {
    for (old, new) in [("4613", "4612"), ("err_", "warn_"), ("cannot", "can't"), (": 14", ": 15")] {
        let project = Project::blessed();
        project.replace("expected/err/twice.yaml", old, new);
        project.test(&[]).exits(1).says("FAILED err/twice").says(new);
    }
}

#[test]
fn an_expectation_that_is_inconsistent_with_its_case_fails() {
    let project = Project::blessed();
    project.replace(CASE, "dxc: accepted", "dxc: {fields: {parameters: [{register: 2}]}}");
    project.test(&[]).exits(1).prints(str![[r#"
reference: rootsig [VERSION], as dxc-1.6, dxc-1.8, dxc-1.9, clang-22, clang-23

FAILED ok/cbv: the outcome contradicts the case's `expect`: signature.parameters[0].register is 1, not 2
  case:   corpus/ok/cbv.yaml
  about:  A case.
  source: CBV(b1)  (version 1.1, global)

topic   passed   failed    known  excused  skipped
err          1        -        -        -        -
ok           -        1        -        -        -

1 passed, 1 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
    project.write("expected/ok/cbv.yaml", "clang: {status: hung, diagnostics: []}");
    project.test(&[]).exits(1).prints(str![[r#"
reference: rootsig [VERSION], as dxc-1.6, dxc-1.8, dxc-1.9, clang-22, clang-23

FAILED ok/cbv: expected/ok/cbv.yaml: the entry for dxc-1.6 is missing
To record the new outcome, if it is right: rootsig bless --root .

topic   passed   failed    known  excused  skipped
err          1        -        -        -        -
ok           -        1        -        -        -

1 passed, 1 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
    project.remove("expected/ok/cbv.yaml");
    project.remove("corpus/err/twice.yaml");
    project.test(&[]).exits(1).prints(str![[r#"
reference: rootsig [VERSION], as dxc-1.6, dxc-1.8, dxc-1.9, clang-22, clang-23

FAILED err/twice: expected/err/twice.yaml: the expectation is orphaned: it has no case
To record the new outcome, if it is right: rootsig bless --root .

FAILED ok/cbv: expected/ok/cbv.yaml: the expectation is missing
To record the new outcome, if it is right: rootsig bless --root .

topic   passed   failed    known  excused  skipped
err          -        1        -        -        -
ok           -        1        -        -        -

0 passed, 2 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
}

#[test]
fn a_bad_case_is_named_with_its_line_and_hides_no_other_result() {
    let project = Project::blessed();
    let bad_expects = [
        "  dxc: accepted\nsorce: x",
        "  dxc: accepted\nsource: x",
        "  dxc: accepted\n  dxc: hung",
        "  dxc:\n    code: 4613\n    mesage: x",
        "  dxc: accepted\n  gcc: accepted",
        "  dxc: accepted\nversion: 1.3",
        "  dxc: {message: '('}",
        "  dxc: {message: ''}",
        "  dxc: rejected",
        "  dxc: {code: 4612}",
        "  dxc: {}",
        "  dxc: {code: 4613, fields: {flags: []}}",
        "  dxc: accepted\n\tclang: accepted",
    ]
    .map(|rest| format!("about: A case.\nsource: CBV(b1)\nexpect:\n{rest}\n"));
    let bad_files = [
        "",
        "```yaml",
        "{about: x, expect: {dxc: accepted}}",
        "{about: x, source: x, expect: {}}",
        "{about: x, source: x, expect: {clang: {code: 4613}}}",
    ];
    let mut errors = String::new();
    for text in bad_expects.iter().map(String::as_str).chain(bad_files) {
        project.write(CASE, text);
        errors += &project.test(&[]).exits(2).says("1 passed, 1 failed").stderr;
    }
    assert_snapshot(
        errors,
        str![[r#"
error: corpus/ok/cbv.yaml: unknown field `sorce`, expected one of `about`, `provenance`, `source`, `version`, `context`, `hlsl`, `files`, `args`, `validate`, `expect`, `excused`, `ignored_warnings` at line 5 column 1
error: corpus/ok/cbv.yaml: duplicate key `source` at line 5
error: corpus/ok/cbv.yaml: duplicate key `dxc` at line 5
error: corpus/ok/cbv.yaml: expect.dxc: unknown field `mesage`, expected one of `id`, `code`, `message`, `fields`, `back_end` at line 6 column 5
error: corpus/ok/cbv.yaml: expect: "gcc" is not one of dxc, clang, dxc-1.6, dxc-1.8, dxc-1.9, clang-22, clang-23, or a version since DXC 1.6 or clang 22, such as dxc-1.9.2602 at line 5 column 3
error: corpus/ok/cbv.yaml: version: "1.3" is not one of 1.0, 1.1, 1.2 at line 5 column 10
error: corpus/ok/cbv.yaml: expect.dxc.message: bad regular expression `(`: unclosed group at line 4 column 18
error: corpus/ok/cbv.yaml: expect.dxc.message: an empty regular expression would match any message at line 4 column 18
error: corpus/ok/cbv.yaml: expect.dxc: `rejected` is not specific enough: give a map with an `id`, a `code` or a `message` at line 4 column 8
error: corpus/ok/cbv.yaml: expect.dxc: code 4612 covers every unexpected token, so it needs a `message` too, or an `id` at line 4 column 8
error: corpus/ok/cbv.yaml: expect.dxc: a verdict needs an `id`, a `code`, a `message`, `fields` or `back_end` at line 4 column 8
error: corpus/ok/cbv.yaml: expect.dxc: `fields` and `back_end` imply accepted, so they cannot be combined with `id`, `code` or `message` at line 4 column 8
error: corpus/ok/cbv.yaml: found a tab character that violates indentation at line 5 column 1, while scanning a plain scalar at line 4 column 8
error: corpus/ok/cbv.yaml: missing field `about` at line 1
error: corpus/ok/cbv.yaml: found character that cannot start any token, while scanning for the next token at line 1
error: corpus/ok/cbv.yaml: `source` is missing; write "" for an empty signature
error: corpus/ok/cbv.yaml: `expect` names no compiler
error: corpus/ok/cbv.yaml: clang has no error codes: use `id` or `message` instead

"#]],
    );
}

#[test]
fn an_unknown_or_repeated_key_in_an_expectation_is_named_with_its_line() {
    let errors = ["colour", "code"].map(|key| {
        let project = Project::blessed();
        project.replace("expected/err/twice.yaml", "4613,", &format!("4613, {key}: 1,"));
        project.test(&[]).exits(2).stderr
    });
    assert_snapshot(
        errors.concat(),
        str![[r#"
error: expected/err/twice.yaml: unknown key `colour` at line 4
error: expected/err/twice.yaml: duplicate key `code` at line 4

"#]],
    );
}

#[test]
fn files_saved_on_windows_are_read_like_any_other() {
    let project = Project::new();
    let case = "about: Café.\nsource: |\n  CBV(b0),\n  CBV(b0)\nversion: 1.0\n\
                expect:\n  clang: {message: overlap}\n";
    project.write("corpus/it.yml", case);
    project.run(&["bless"]).exits(0);
    let expectation = project.read("expected/it.yaml");
    let utf8 = |text: &str| text.into();
    let utf8_with_mark = |text: &str| format!("\u{feff}{text}").into();
    let utf16_le =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let utf16_be =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    let latin1 = |text: &str| text.chars().map(|letter| letter as u8).collect();
    let encodings: [fn(&str) -> Vec<u8>; 5] = [utf8, utf8_with_mark, utf16_le, utf16_be, latin1];
    for encode in encodings {
        project.write("corpus/it.yml", encode(&case.replace('\n', "\r\n")));
        project.write("expected/it.yaml", encode(&expectation.replace('\n', "\r\n")));
        project.test(&["--json", "report.json"]).exits(0);
        let exhibit = &project.json("report.json")["results"][0]["exhibit"];
        assert_eq!([&exhibit["about"], &exhibit["settings"]], ["Café.", "version 1.0, global"]);
        project.run(&["bless", "--check"]).exits(0);
    }
}

#[test]
fn two_files_with_one_name_are_refused() {
    let project = Project::blessed();
    project.write("corpus/ok/cbv.yml", project.read(CASE));
    project.test(&[]).exits(2).prints(str![[r#"
reference: rootsig [VERSION], as dxc-1.6, dxc-1.8, dxc-1.9, clang-22, clang-23

topic   passed   failed    known  excused  skipped
err          1        -        -        -        -
ok           -        1        -        -        -

1 passed, 1 failed, 0 known, 0 excused, 0 skipped at level exact
--- stderr
error: corpus/ok/cbv.yaml and corpus/ok/cbv.yml have the same name: remove one

"#]]);
}

#[test]
fn each_malformed_case_is_named_once_on_standard_error() {
    let project = Project::blessed();
    project.case("typo", "CBV(b0)", "{clang: acepted}");
    project.case("vague", "CBV(t0)", "{clang: rejected}");
    let run =
        project.test(&["--exec", &serving("clang"), "--exec", &serving("clang"), "--as", "clang"]);
    assert_snapshot(
        &run.exits(2).lacks("FAILED").stderr,
        str![[r#"
error: corpus/typo.yaml: expect.clang: "acepted" is not one of accepted, dropped, hung, crashed, unsupported; for a rejection, give a map with an `id`, a `code` or a `message` at line 3 column 17
error: corpus/vague.yaml: expect.clang: `rejected` is not specific enough: give a map with an `id`, a `code` or a `message` at line 3 column 17

"#]],
    );
    for command in ["diagnostics", "export --format json --out out"] {
        let run = project.run_line(&format!("{command} --root .")).exits(2);
        run.says("corpus/typo.yaml").says("corpus/vague.yaml");
    }
}

#[test]
fn a_file_with_another_extension_is_named() {
    let project = Project::blessed();
    project.write("corpus/README.md", "Our cases.");
    project.write("corpus/ok/new.yaml.txt", project.read(CASE));
    let note =
        "ignored 1 file, since a case's name must end in .yaml or .yml: corpus/ok/new.yaml.txt\n";
    for command in ["test", "bless", "diagnostics", "export --format json --out out"] {
        project.run_line(&format!("{command} --root .")).exits(0).says(note);
    }
    // It is the cause of each of these errors.
    project.test(&["ok/new"]).exits(2).says(note);
    project.remove(CASE);
    project.remove("corpus/err/twice.yaml");
    project.test(&[]).exits(2).says(&format!("the corpus is empty: {note}"));
}
