//! `--exec` with programs that work: levels, details left out, and the example adapter.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Project, serving};

#[test]
fn the_reference_passes_through_its_own_protocol() {
    let project = Project::blessed();
    project.case("hangs", "CBV(b0;)", "{clang: hung}");
    project.run(&["bless"]).exits(0);
    let (dxc, clang) = (serving("dxc"), serving("clang"));
    let run = project.test(&["--exec", &dxc, "--as", "dxc", "--exec", &clang, "--as", "clang"]);
    run.exits(0).says("5 passed, 0 failed, 0 known, 0 excused, 1 skipped").lacks("not observed");
}

#[test]
fn each_level_compares_more_than_the_one_below() {
    let project = Project::new();
    project.case("other-verdict", "CBV(b010), CBV(b8)", "{dxc: accepted}");
    project.case("other-meaning", "CBV(b010)", "{dxc: accepted}");
    project.case("other-flags", "CBV(b0)", "{dxc: accepted}");
    project.case("other-words", "CBV(", "{dxc: {message: Unexpected}}");
    project.run(&["bless"]).exits(0);
    for (level, counts) in
        [("verdict", "3 passed, 1"), ("meaning", "2 passed, 2"), ("exact", "0 passed, 4")]
    {
        let run = project.test(&["--exec", &serving("clang"), "--as", "dxc", "--level", level]);
        run.exits(1).says(counts);
    }
}

#[test]
fn rejecting_what_clang_hangs_on_passes_below_exact() {
    let project = Project::new();
    project.case("hangs", "CBV(b0;)", "{clang: hung}");
    project.run(&["bless"]).exits(0);
    for (level, status) in [("verdict", 0), ("meaning", 0), ("exact", 1)] {
        let run = project.test(&["--exec", &serving("dxc"), "--as", "clang", "--level", level]);
        run.exits(status).says("fixes a known bug");
    }
}

#[test]
fn an_undefined_outcome_is_excused_and_a_run_of_nothing_else_is_no_success() {
    let project = Project::blessed();
    project.replace(
        "expected/ok/cbv.yaml",
        "status: accepted",
        "status: accepted\n  undefined: true",
    );
    let arguments = ["--exec", &serving("dxc"), "--as", "dxc", "ok/"];
    project.test(&arguments[..4]).exits(0).says("1 passed, 0 failed, 0 known, 1 excused");
    project.test(&arguments).exits(2).says("no case was compared");
    project.test(&[]).exits(1).says("only one of the two is undefined");
}

#[test]
fn a_missing_program_or_a_wrong_flag_is_a_usage_error() {
    let project = Project::blessed();
    for flag in ["--exec", "--dxc", "--clang"] {
        let name = if flag == "--clang" { "clang" } else { "dxc" };
        project.test(&[flag, "./absent", "--as", name]).exits(2).says("cannot run").says("absent");
    }
    project.test(&["--exec", "x"]).exits(2).says("--as");
    project.test(&["--exec", "'x", "--as", "dxc"]).exits(2).says("a quote is not closed");
    project.test(&["--clang", "x", "--as", "dxc"]).exits(2).says("fits none");
    project.test(&["--timeout", "0"]).exits(2).says("more than zero");
}

/// Asking cargo costs little when the example is fresh, and a run of one test may not have built it.
fn adapter() -> String {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--offline", "--example", "adapter", "--message-format=json"]);
    let output = cargo.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let built = messages.flatten().find(|it| it["target"]["name"] == "adapter").unwrap();
    format!("'{}'", built["executable"].as_str().unwrap())
}

#[test]
fn the_example_adapter_passes_and_what_it_leaves_out_is_not_observed() {
    let (project, adapter) = (Project::blessed(), adapter());
    project.run(&["test", "--exec", &adapter, "--as", "dxc"]).exits(0);
    let run = project.test(&["--exec", &adapter, "--as", "dxc", "--json", "report.json"]).exits(0);
    run.says("codes were not observed in 1 case").says("blobs were not observed in 1 case");
    assert_eq!(project.json("report.json")["results"][0]["not_observed"], json!(["codes"]));
    // A program that agrees takes no detail out of an expectation.
    project.run(&["bless", "--exec", &adapter, "--as", "dxc"]).exits(0).says("0 changed");
}
