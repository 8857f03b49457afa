//! `--messages`, on a compiler whose words have changed and are still true.

use super::cases::{self, Case};
use super::output::Tool;
use super::wrapper::Wrapper;
use crate::support::{Project, Run};

trials![
    a_rewording_fails_until_the_printed_lines_are_passed_back,
    the_documented_lines_teach_a_rewording_and_a_new_diagnostic,
    a_reworded_message_must_still_quote_rightly,
    a_baseline_run_suggests_messages_before_an_update,
    bless_records_a_rewording_that_it_was_taught,
    fuzz_follows_a_rewording_that_it_was_taught,
];

const STANDARDS: [&str; 2] = ["--as spec", ""];

/// These make the message for a repeated parameter "'space' is given twice".
const CLANG_EDITS: [(&str, &str); 2] =
    [("specified the same parameter ", ""), ("multiple times", "is given twice")];
const DXC_EDITS: [(&str, &str); 2] =
    [("Parameter '", "'"), ("can be specified only once", "is given twice")];

const MESSAGES: &str = r#"
format: 1
messages:
- {id: err_hlsl_rootsig_repeat_param, pattern: "'.*' is given twice"}
- {mistake: missing-value, pattern: "expected a number"}
"#;

fn reworded_clang(more_edits: &[(&str, &str)]) -> Wrapper {
    Wrapper::of_reference(Tool::Clang).reworded(&[&CLANG_EDITS, more_edits].concat())
}

/// The case `repeat`, and the file `messages.yaml`.
fn taught_project() -> Project {
    let project = cases::project(&[Case::Repeat]);
    project.write("messages.yaml", MESSAGES);
    project
}

/// What a user would copy from the output.
fn printed_file(run: &Run) -> String {
    let (_, rest) = run.stdout.split_once("\nmessages:\n").expect("no lines to paste");
    format!("messages:\n{}\n", rest.split("\n\n").next().unwrap())
}

fn a_rewording_fails_until_the_printed_lines_are_passed_back() {
    let project = Project::new();
    Case::Repeat.add_to(&project);
    let expect = "{dxc: {id: dxc-repeated-parameter}, clang: {id: err_hlsl_rootsig_repeat_param}}";
    project.case("flags", "SRV(t0, flags=0, flags=0)", expect);
    project.run(&["bless"]).exits(0);
    for (tool, edits, id) in [
        (Tool::Clang, CLANG_EDITS, "err_hlsl_rootsig_repeat_param"),
        (Tool::Dxc, DXC_EDITS, "dxc-repeated-parameter"),
    ] {
        let original = Wrapper::of_reference(tool);
        let reworded = original.reworded(&edits);
        for standard in STANDARDS {
            original.test(&project, &format!("{standard} --json old.json")).exits(0);
            let run = reworded.test(&project, &format!("{standard} --json new.json")).exits(1);
            project.run(&["compare", "old.json", "new.json"]).exits(1).says("0 fixed, 2 broken");

            // The two messages quote different parameters, and have one shape.
            assert_eq!(run.stdout.matches("FAILED").count(), 1, "{}", run.stdout);
            let file = printed_file(&run);
            assert!(file.contains(id) && file.ends_with("# 2 messages\n"), "{file}");
            assert_eq!(file.lines().count(), 2, "{file}");

            project.write("pasted.yaml", file);
            for standard in STANDARDS.into_iter().filter(|other| *other != standard) {
                reworded.test(&project, &format!("{standard} --messages pasted.yaml")).exits(0);
            }
            let flags = format!("{standard} --messages pasted.yaml --json new.json");
            reworded.test(&project, &flags).exits(0).says("2 passed");
            project.run(&["compare", "old.json", "new.json"]).exits(0).says("0 fixed, 0 broken");
        }
    }
}

fn the_documented_lines_teach_a_rewording_and_a_new_diagnostic() {
    let project = taught_project();
    project.case("missing", "CBV(b0, space=)", "{clang: {id: err_expected_after}}");
    project.run(&["bless"]).exits(0);
    let clang = reworded_clang(&[("expected integer literal after '='", "expected a number")]);
    clang.test(&project, "--as spec").exits(1).says("0 passed, 2 failed");
    clang.test(&project, "--as spec --messages messages.yaml").exits(0).says("2 passed");
    // The new diagnostic is true, but no release prints it.
    let run = clang.test(&project, "--messages messages.yaml").exits(1);
    run.says("1 passed, 1 failed").says("FAILED missing");
}

fn a_reworded_message_must_still_quote_rightly() {
    let (project, clang) = (taught_project(), reworded_clang(&[("'space'", "'visibility'")]));
    for standard in STANDARDS {
        let run = clang.test(&project, &format!("{standard} --messages messages.yaml")).exits(1);
        run.says("'visibility' is given twice").lacks("not recognised");
    }
}

fn a_baseline_run_suggests_messages_before_an_update() {
    let project = taught_project();
    let original = Wrapper::of_reference(Tool::Clang);
    original.test(&project, "--baseline known.yaml --update-baseline").exits(0);
    let run = reworded_clang(&[]).test(&project, "--baseline known.yaml").exits(1);
    run.says("first give --messages the lines above.\nIf these are intended");
}

fn bless_records_a_rewording_that_it_was_taught() {
    let (project, clang) = (taught_project(), reworded_clang(&[]));
    let is_recorded = || project.read("expected/repeat.yaml").contains("'space' is given twice");
    clang.run(&project, "bless").exits(1);
    assert!(!is_recorded());
    clang.run(&project, "bless --messages messages.yaml").exits(0);
    assert!(is_recorded());
    clang.test(&project, "--messages messages.yaml").exits(0);
}

fn fuzz_follows_a_rewording_that_it_was_taught() {
    let (project, clang) = (Project::with("messages.yaml", MESSAGES), reworded_clang(&[]));
    // The stand-in cannot hang.
    let fuzz = |flags| clang.run(&project, &format!("fuzz --count 60 --hangs 0 {flags}"));
    fuzz("").exits(1).says("both rejected, but specified the same parameter");
    fuzz("--messages messages.yaml").exits(0);
}
