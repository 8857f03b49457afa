//! `rootsig bless`.

use crate::support::{Project, serving};

const TWICE: &str = "expected/err/twice.yaml";

#[test]
fn it_restores_a_changed_or_broken_file_and_writes_no_other() {
    let project = Project::blessed();
    let good = project.read(TWICE);
    for bad in [good.replace("4613", "4612"), good.replace("cannot", "can"), "[".into()] {
        project.write(TWICE, &bad);
        project.run(&["bless", "--check"]).exits(1).says(&format!("would write {TWICE}"));
        assert_eq!(project.read(TWICE), bad);
        project.run(&["bless"]).exits(0).says(&format!("wrote {TWICE}\n1 changed, 1 unchanged"));
        assert_eq!(project.read(TWICE), good);
    }
    project.run(&["bless", "--check"]).exits(0);
}

#[test]
fn it_refuses_an_outcome_that_contradicts_the_verdict() {
    let project = Project::blessed();
    project.write(TWICE, "untouched");
    project.replace("corpus/err/twice.yaml", "4613", "4616");
    project.case("ok/new", "", "{dxc: accepted}");
    let run = project.run(&["bless"]).exits(1).says("refused corpus/err/twice.yaml");
    run.says("no diagnostic has code 4616").says("wrote expected/ok/new.yaml");
    assert_eq!(project.read(TWICE), "untouched");
}

#[test]
fn it_prunes_orphans_only_after_a_whole_clean_run() {
    let project = Project::blessed();
    project.remove("corpus/err/twice.yaml");
    project.run(&["bless", "err"]).exits(0).says("kept expected/err/twice.yaml");
    project.run(&["bless", "--check"]).exits(1).says("would remove");
    for (expect, status) in [("{dxc: hung}", 1), ("[", 2)] {
        project.case("bad", "", expect);
        project.run(&["bless"]).exits(status).says("kept expected/err/twice.yaml");
    }
    assert!(project.path(TWICE).exists());
    project.remove("corpus/bad.yaml");
    project.run(&["bless"]).exits(0).says("removed expected/err/twice.yaml");
    assert!(!project.path(TWICE).exists());
}

#[test]
fn a_release_is_listed_only_where_it_differs() {
    let project = Project::new();
    let source = "StaticSampler(s0, borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT)";
    project.case("it", source, "{dxc: accepted, dxc-1.6: {message: Unexpected}, clang: accepted}");
    project.run(&["bless"]).exits(0);
    let text = project.read("expected/it.yaml");
    let keys: Vec<_> = text.lines().filter(|line| !line.starts_with(' ')).collect();
    assert_eq!(keys, ["dxc:", "dxc-1.6:", "clang:"]);
}

#[test]
fn any_text_survives_the_round_trip() {
    let project = Project::new();
    for (index, source) in
        ["\t;\t ", "\u{1b}[2J", "\"'\\", "é: #", "CBV(\r\n", "\u{1}\n "].iter().enumerate()
    {
        project.case(&index.to_string(), source, "{dxc: {message: Unexpected}}");
    }
    project.run(&["bless"]).exits(0);
    project.test(&[]).exits(0).says("6 passed");
}

#[test]
fn another_program_replaces_only_its_own_compilers_entry() {
    let project = Project::blessed();
    project.replace(TWICE, "cannot", "can never");
    project.replace(TWICE, "offset: 14", "offset: 99");
    let arguments = ["--exec", &serving("clang"), "--as", "clang-22"];
    project.run(&[&["bless"], &arguments[..]].concat()).exits(0).says("1 changed, 1 unchanged");
    project.test(&arguments).exits(0);
    let text = project.read(TWICE);
    assert!(["can never", "offset: 99", "clang-22:"].iter().all(|it| text.contains(it)), "{text}");
}
