//! `rootsig bless`.

use snapbox::str;

use crate::support::{Project, serving};

const TWICE: &str = "expected/err/twice.yaml";

#[test]
fn a_changed_or_broken_file_is_restored_and_no_other_is_written() {
    let project = Project::blessed();
    let good = project.read(TWICE);
    for bad in [good.replace("4613", "4612"), good.replace("cannot", "can"), "[".into()] {
        project.write(TWICE, &bad);
        project.run(&["bless", "--check"]).exits(1).prints(str![[r#"
would write expected/err/twice.yaml
1 out of date, 1 unchanged, 0 refused

"#]]);
        assert_eq!(project.read(TWICE), bad);
        project.run(&["bless"]).exits(0).prints(str![[r#"
wrote expected/err/twice.yaml
1 changed, 1 unchanged, 0 refused

"#]]);
        assert_eq!(project.read(TWICE), good);
    }
    project.run(&["bless", "--check"]).exits(0);
}

#[test]
fn an_outcome_that_contradicts_the_verdict_is_refused() {
    let project = Project::blessed();
    project.write(TWICE, "untouched");
    project.replace("corpus/err/twice.yaml", "4613", "4616");
    project.case("ok/new", "", "{dxc: accepted}");
    project.run(&["bless"]).exits(1).prints(str![[r#"
refused corpus/err/twice.yaml: the reference parser's dxc-1.6 contradicts `expect`: it printed no diagnostic with code 4616; it said "RootFlags cannot be specified more than once"
wrote expected/ok/new.yaml
1 changed, 1 unchanged, 1 refused

"#]]);
    assert_eq!(project.read(TWICE), "untouched");
}

#[test]
fn a_library_with_several_signatures_is_refused() {
    let project = Project::new();
    let attributes = r#"[shader("compute")] [RootSignature("CBV(b0)")] [numthreads(1, 1, 1)]"#;
    let hlsl = format!("{attributes} void a() {{}} {attributes} void b() {{}}");
    project.shader_case("two", &hlsl, "lib_6_3");
    project.run(&["bless"]).exits(1).prints(str![[r#"
refused corpus/two.yaml: the reference parser's clang-22 gives several entry points a signature; write a case for each
0 changed, 0 unchanged, 1 refused

"#]]);
}

#[test]
fn orphans_are_removed_only_with_no_filter_and_no_errors() {
    let project = Project::blessed();
    project.remove("corpus/err/twice.yaml");
    project.run(&["bless", "err", "ok"]).exits(0).prints(str![[r#"
kept expected/err/twice.yaml, which has no case: only a run with no filter and no errors removes it
0 changed, 2 unchanged, 0 refused

"#]]);
    project.run(&["bless", "--check"]).exits(1).prints(str![[r#"
would remove expected/err/twice.yaml, which has no case
1 out of date, 1 unchanged, 0 refused

"#]]);
    project.case("bad", "", "{dxc: hung}");
    project.run(&["bless"]).exits(1).prints(str![[r#"
refused corpus/bad.yaml: the reference parser's dxc-1.6 contradicts `expect`: the status is accepted, not hung
kept expected/err/twice.yaml, which has no case: only a run with no filter and no errors removes it
0 changed, 2 unchanged, 1 refused

"#]]);
    project.case("bad", "", "[");
    project.run(&["bless"]).exits(2).prints(str![[r#"
kept expected/err/twice.yaml, which has no case: only a run with no filter and no errors removes it
0 changed, 2 unchanged, 1 refused
--- stderr
error: corpus/bad.yaml: did not find expected node content at line 4 column 1, while parsing a flow node

"#]]);
    assert!(project.path(TWICE).exists());
    project.remove("corpus/bad.yaml");
    project.run(&["bless"]).exits(0).prints(str![[r#"
removed expected/err/twice.yaml, which has no case
1 changed, 1 unchanged, 0 refused

"#]]);
    assert!(!project.path(TWICE).exists());
}

#[test]
fn each_malformed_case_is_named_once() {
    let project = Project::blessed();
    project.write("corpus/a.yaml", "");
    project.case("b", "", "{}");
    project.run(&["bless"]).exits(2).prints(str![[r#"
0 changed, 2 unchanged, 2 refused
--- stderr
error: corpus/a.yaml: missing field `about` at line 1
error: corpus/b.yaml: `expect` names no compiler

"#]]);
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
    let sources = ["\t;\t ", "\u{1b}[2J", "\"'\\", "é: #", "CBV(\r\n", "\u{1}\n "];
    for (index, source) in sources.iter().enumerate() {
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
    project.run(&[&["bless"], &arguments[..]].concat()).exits(0).prints(str![[r#"
rootsig serve --compiler clang, tested as clang-22
wrote expected/err/twice.yaml
1 changed, 1 unchanged, 0 refused

"#]]);
    project.test(&arguments).exits(0);
    let text = project.read(TWICE);
    // The edits to the other compilers' entries are kept, and clang-22 gets an entry of its own.
    for wanted in ["can never", "offset: 99", "clang-22:"] {
        assert!(text.contains(wanted), "{text}");
    }
}
