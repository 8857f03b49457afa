//! No command writes its output over one of its inputs.

use snapbox::str;

use crate::shaders::{MAIN, with_signature};
use crate::support::Project;

#[test]
fn compile_refuses_to_write_over_the_shader_or_a_header() {
    let project =
        Project::with("a.hlsl", format!("#include \"rs.h\"\n[RootSignature(RS)]\n{MAIN}"));
    project.write("rs.h", "#define RS \"CBV(b0)\"\n");
    let contents = || ["a.hlsl", "rs.h"].map(|name| project.read(name));
    let before = contents();
    let compile = |output| project.run(&["compile", "a.hlsl", "-o", output]).exits(2);
    compile("a.hlsl").prints(str![[r#"
--- stderr
error: a.hlsl is an input, so -o must name another file

"#]]);
    compile("./a.hlsl").prints(str![[r#"
--- stderr
error: a.hlsl is an input, so -o must name another file

"#]]);
    compile("rs.h").prints(str![[r#"
--- stderr
error: rs.h is an input, so -o must name another file

"#]]);
    assert_eq!(contents(), before);
}

#[test]
fn test_refuses_to_write_a_report_over_the_baseline() {
    let project = Project::blessed();
    project.test(&["--baseline", "known.yaml", "--update-baseline"]).exits(0);
    let before = project.read("known.yaml");
    project.test(&["--baseline", "known.yaml", "--json", "known.yaml"]).exits(2).prints(str![[
        r#"
--- stderr
error: known.yaml: writing it would overwrite known.yaml, which this command also uses

"#
    ]]);
    project.test(&["--baseline", "known.yaml", "--json", "./known.yaml"]).exits(2);
    assert_eq!(project.read("known.yaml"), before);
}

#[test]
fn check_keeps_the_comments_of_a_baseline_and_prints_what_it_drops() {
    let project = Project::with("b.hlsl", with_signature("CBV(b010)"));
    let update = || project.check(". --baseline known.yaml --update-baseline").exits(0);
    update();
    project.replace("known.yaml", "- {", "# since May\n- {");
    project.replace("known.yaml", "\"\"}", "\"see bug\"} #1234");
    project.write("a.hlsl", with_signature("CBV(b011)"));
    update().lacks("dropped the");
    let text = project.read("known.yaml");
    assert!(text.contains("}\n# since May\n- {id: octal-number, file: b.hlsl"), "{text}");
    assert!(text.ends_with("} #1234\n"), "{text}");

    project.write("b.hlsl", with_signature("CBV(b10)"));
    let run = update().says("dropped the note on b.hlsl (octal-number): see bug\n");
    run.says("dropped the comment in: # since May\n").says("} #1234\n");
}

#[cfg(windows)]
#[test]
fn two_new_files_whose_names_differ_only_in_case_are_one_file() {
    let project = Project::blessed();
    let run =
        project.test(&["--baseline", "known.yaml", "--update-baseline", "--json", "KNOWN.yaml"]);
    run.exits(2).says("would overwrite");
    assert!(!project.path("known.yaml").exists());
}

#[test]
fn export_replaces_a_file_that_differs_only_by_force() {
    let project = Project::new();
    let export = |more: &[&str]| {
        project.run(&[&["export", "--format", "filecheck", "--group", "--out", "."], more].concat())
    };
    export(&["root-flags/"]).exits(0);
    export(&["root-flags/"]).exits(0);
    project.write("root-flags-errors.hlsl", "mine");
    project.remove("root-flags.hlsl");
    export(&["root-flags/given-twice"]).exits(0);
    export(&["root-flags/"]).exits(2).says("root-flags-errors.hlsl");
    assert_eq!(project.read("root-flags-errors.hlsl"), "mine");
    // A refused export writes none of its files.
    assert!(!project.path("root-flags.hlsl").exists());
    export(&["root-flags/", "--force"]).exits(0);
    assert_ne!(project.read("root-flags-errors.hlsl"), "mine");
}

#[test]
fn a_grouped_export_of_another_corpus_has_names_of_its_own() {
    let project = Project::new();
    let case = "about: A case.\nsource: CBV(b010)\nexpect: {clang: accepted}\n";
    project.write("mine/corpus/registers/octal.yaml", case);
    project.write("mine/corpus/registers/decimal.yaml", case.replace("b010", "b10"));
    project.run(&["bless", "--root", "mine"]).exits(0);
    let export = ["export", "--format", "lit", "--group", "--out", "."];
    project.run(&export).exits(0);
    project.run(&[&export[..], &["--root", "mine"]].concat()).exits(0);
    for stem in ["registers", "bug-octal-number"] {
        let folder = project.path("CodeGenHLSL/RootSignature");
        assert!(folder.join(format!("{stem}.hlsl")).exists(), "{stem}");
        assert!(folder.join(format!("{stem}--from-mine.hlsl")).exists(), "{stem}");
    }
}

#[test]
fn export_keeps_a_lit_configuration_that_is_there() {
    let theirs = "config.suffixes = ['.hlsl']\n";
    let project = Project::with("theirs/lit.local.cfg", theirs);
    let export = |folder| {
        let arguments = ["export", "root-flags/", "--format", "filecheck", "--group", "--force"];
        project.run(&[&arguments[..], &["--out", folder]].concat()).exits(0)
    };
    export("theirs").says("root-signatures");
    assert_eq!(project.read("theirs/lit.local.cfg"), theirs);
    assert!(project.read("theirs/root-signatures/lit.local.cfg").contains("%python"));
    assert!(project.path("theirs/root-signatures/root-flags.hlsl").exists());

    export("ours");
    let edited = project.read("ours/lit.local.cfg") + theirs;
    project.write("ours/lit.local.cfg", &edited);
    export("ours").lacks("root-signatures");
    assert_eq!(project.read("ours/lit.local.cfg"), edited);
}
