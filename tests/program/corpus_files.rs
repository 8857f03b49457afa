//! What `rootsig test` makes of good, bad and oddly saved cases and expectations.

use crate::support::Project;

const CASE: &str = "corpus/ok/cbv.yaml";

#[test]
fn the_built_in_corpus_runs_in_any_folder() {
    Project::new().run(&["test", "root-flags"]).exits(0).says(" 0 failed");
}

#[test]
fn a_filter_selects_by_name_and_must_match() {
    let project = Project::blessed();
    project.test(&[]).exits(0).says("2 passed, 0 failed");
    project.test(&["ok/"]).exits(0).says("1 passed, 0 failed");
    project.test(&["nothing"]).exits(2).says("no case's name contains `nothing`");
}

#[test]
fn a_missing_or_empty_corpus_is_no_success() {
    let project = Project::new();
    project.test(&[]).exits(2).says("corpus: there is no such folder");
    project.write("corpus/notes.txt", "");
    project.test(&[]).exits(2).says("corpus: the corpus is empty");
}

#[test]
fn a_failure_shows_the_case_a_diff_and_how_to_bless() {
    let project = Project::blessed();
    project.replace("expected/ok/cbv.yaml", "register: 1", "register: 7");
    let run = project.test(&[]).exits(1).says(CASE).says("source: CBV(b1)");
    let run = run.says("\n-    - {type: CBV, register: 7").says("\n+    - {type: CBV, register: 1");
    run.says("rootsig bless --root . ok/cbv").says("1 passed, 1 failed");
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
fn an_expectation_out_of_step_with_its_case_fails() {
    let project = Project::blessed();
    project.replace(CASE, "dxc: accepted", "dxc: {fields: {parameters: [{register: 2}]}}");
    project.test(&[]).exits(1).says(CASE).says("1 passed, 1 failed");
    project.write("expected/ok/cbv.yaml", "clang: {status: hung, diagnostics: []}");
    project.test(&[]).exits(1).says("expected/ok/cbv.yaml: the entry for dxc-1.6 is missing");
    project.remove("expected/ok/cbv.yaml");
    project.remove("corpus/err/twice.yaml");
    let run = project.test(&[]).exits(1).says("expected/ok/cbv.yaml: the expectation is missing");
    run.says("expected/err/twice.yaml: the expectation is orphaned");
}

#[test]
fn a_bad_case_is_named_with_its_line_and_hides_no_other_result() {
    let project = Project::blessed();
    for (rest, complaint, line) in [
        ("  dxc: accepted\nsorce: x", "sorce", 5),
        ("  dxc: accepted\nsource: x", "duplicate key `source`", 5),
        ("  dxc: accepted\n  dxc: hung", "duplicate key `dxc`", 5),
        ("  dxc:\n    code: 4613\n    mesage: x", "mesage", 6),
        ("  dxc: accepted\n  gcc: accepted", "gcc", 5),
        ("  dxc: accepted\nversion: 1.3", "1.3", 5),
        ("  dxc: {message: '('}", "bad regular expression `(`", 4),
        ("  dxc: {message: ''}", "would match any message", 4),
        ("  dxc: rejected", "does not say why", 4),
        ("  dxc: {code: 4612}", "needs a `message` too", 4),
        ("  dxc: {}", "a verdict needs", 4),
        ("  dxc: {code: 4613, fields: {flags: []}}", "`fields` means accepted", 4),
        ("  dxc: accepted\n\tclang: accepted", "tab", 5),
    ] {
        project.write(CASE, format!("about: A case.\nsource: CBV(b1)\nexpect:\n{rest}\n"));
        let run = project.test(&[]).exits(2).says(CASE).says(complaint);
        run.says(&format!("line {line}")).says("1 passed, 1 failed");
    }
    for (text, complaint) in [
        ("", "about"),
        ("```yaml", "at line 1"),
        ("{about: x, expect: {dxc: accepted}}", "`source` is missing"),
        ("{about: x, source: x, expect: {}}", "names no compiler"),
        ("{about: x, source: x, expect: {clang: {code: 4613}}}", "clang has no codes"),
    ] {
        project.write(CASE, text);
        project.test(&[]).exits(2).says(CASE).says(complaint).says("1 passed, 1 failed");
    }
}

#[test]
fn an_unknown_or_repeated_key_in_an_expectation_is_named_with_its_line() {
    for (key, complaint) in [("colour", "unknown key `colour`"), ("code", "duplicate key `code`")] {
        let project = Project::blessed();
        project.replace("expected/err/twice.yaml", "4613,", &format!("4613, {key}: 1,"));
        let message = format!("expected/err/twice.yaml: {complaint} at line 4");
        project.test(&[]).exits(2).says(&message);
    }
}

#[test]
fn files_saved_on_windows_read_as_clean_ones() {
    let project = Project::new();
    let case = "about: Café.\nsource: |\n  CBV(b0),\n  CBV(b0)\nversion: 1.0\n\
                expect:\n  clang: {message: overlap}\n";
    project.write("corpus/it.yml", case);
    project.run(&["bless"]).exits(0);
    let expectation = project.read("expected/it.yaml");
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| text.chars().map(|it| it as u8).collect(),
    ];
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
    project.test(&[]).exits(2).says("corpus/ok/cbv.yml have the same name");
}
