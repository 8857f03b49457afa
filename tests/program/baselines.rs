//! `--baseline` and `--update-baseline`.

use crate::support::{Project, Run, serving};

const FILE: &str = "known.yaml";

/// Holds clang to DXC's expectations, so both cases of a blessed project fail at `exact`.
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
fn known_failures_pass_the_run_and_are_counted_apart() {
    let project = with_baseline();
    let first = project.read(FILE);
    gate(&project, &[]).exits(0).says("0 passed, 0 failed, 2 known");
    gate(&project, &["--update-baseline"]).exits(0);
    assert_eq!(project.read(FILE), first);
    project.write(FILE, format!("\u{feff}{}", first.trim_end().replace('\n', "\r\n")));
    gate(&project, &[]).exits(0);
}

#[test]
fn a_new_failure_fails() {
    let project = with_baseline();
    project.case("new", "SRV(t0)", "{dxc: accepted}");
    project.run(&["bless"]).exits(0);
    gate(&project, &[]).exits(1).says("new failure (1):\n  new (dxc)");
}

#[test]
fn a_different_failure_fails() {
    let project = with_baseline();
    project.replace(FILE, "register: 1", "register: 2");
    gate(&project, &[]).exits(1).says("different failure (1):\n  ok/cbv (dxc)");
}

#[test]
fn a_failure_is_recorded_only_as_closely_as_the_level_compares() {
    let project = Project::new();
    project.case("it", "CBV(b010), CBV(b8)", "{dxc: accepted}");
    project.run(&["bless"]).exits(0);
    gate(&project, &["--level", "verdict", "--update-baseline"]).exits(0);
    project.replace("corpus/it.yaml", "CBV(b010), CBV(b8)", "CBV(b011), CBV(b9)");
    project.run(&["bless"]).exits(0);
    gate(&project, &["--level", "verdict"]).exits(0).says("1 known");
}

#[test]
fn an_unexpected_pass_fails_in_junit_too() {
    let project = with_baseline();
    let run = gate(&project, &["--level", "meaning", "--junit", "report.xml"]);
    run.exits(1).says("unexpected pass (2):\n  err/twice (dxc)");
    assert!(project.read("report.xml").contains(r#"<failure message="unexpected pass""#));
}

#[test]
fn a_stale_entry_fails_unless_the_filter_hides_it() {
    let project = with_baseline();
    project.remove("corpus/ok/cbv.yaml");
    project.remove("expected/ok/cbv.yaml");
    gate(&project, &["err/"]).exits(0);
    gate(&project, &[]).exits(1).says("stale entry (1):\n  ok/cbv (dxc)");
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
    assert_eq!([text.matches("bug #12").count(), text.matches("status: once").count()], [2, 1]);
}

#[test]
fn a_fault_of_the_corpus_cannot_be_baselined() {
    let project = with_baseline();
    project.remove("expected/ok/cbv.yaml");
    gate(&project, &["--update-baseline"]).exits(1).says("the expectation is missing");
    assert!(project.read(FILE).contains("ok/cbv"));
}

#[test]
fn a_bad_baseline_is_refused_and_not_overwritten() {
    let project = Project::blessed();
    gate(&project, &[]).exits(2).says("known.yaml: there is no such baseline");
    let entry = "- {case: a, implementation: dxc, observed: x}\n";
    for (text, complaint) in [
        ("format: 2\nnew: 1\n".into(), "needs a newer rootsig"),
        ("format: 1\nknown: []\nknwon: []\n".into(), "line 3"),
        (format!("format: 1\nknown:\n{entry}{entry}"), "a is listed twice"),
    ] {
        project.write(FILE, &text);
        gate(&project, &["--update-baseline"]).exits(2).says(FILE).says(complaint);
        assert_eq!(project.read(FILE), text);
    }
}
