//! A run that tested nothing must not pass, and an update must lose nothing.

use snapbox::str;

use crate::support::{Project, serving};

#[test]
fn bless_check_fails_if_it_ran_no_case() {
    let project = Project::blessed();
    project.case("dxc-only", "CBV(b2)", "{dxc: accepted}");
    project.run(&["bless"]).exits(0);
    let all_skipped =
        ["bless", "--check", "dxc-only", "--exec", &serving("clang"), "--as", "clang"];
    project.run(&all_skipped).exits(2).says("no case was run");
    project.remove("corpus/err/twice.yaml");
    project.run(&["bless", "--check", "err/"]).exits(2).says("no case was run");
}

#[test]
fn a_baseline_does_not_accept_a_program_that_does_not_work() {
    let project = Project::blessed();
    let flags = ["--exec", "rootsig absent", "--as", "dxc", "--baseline", "known.yaml"];
    let run = project.test(&[&flags[..], &["--update-baseline"]].concat());
    run.exits(2).says("the baseline was not used: rootsig absent does not work");
    assert!(!project.path("known.yaml").exists());
}

#[test]
fn compare_refuses_reports_that_have_nothing_in_common() {
    let project = Project::blessed();
    project.test(&["ok/", "--json", "ok.json"]).exits(0);
    project.test(&["err/", "--json", "err.json"]).exits(0);
    project.test(&["ok/", "--json", "lax.json", "--level", "verdict"]).exits(0);
    project.run(&["compare", "ok.json", "err.json"]).exits(2).prints(str![[r#"
--- stderr
error: cannot compare ok.json with err.json: no case was run on the same implementation in both

"#]]);
    project.run(&["compare", "ok.json", "lax.json"]).exits(2).prints(str![[r#"
--- stderr
error: cannot compare ok.json with lax.json: one is at level exact, and the other at verdict

"#]]);
}

#[test]
fn updates_of_one_baseline_at_once_keep_all_their_entries() {
    let project = Project::new();
    let names = ["a", "b", "c", "d", "e", "f"];
    for name in names {
        project.case(name, "CBV(b010)", "{dxc: accepted}");
    }
    project.run(&["bless"]).exits(0);
    let program = serving("clang");
    let flags = ["--exec", &program, "--as", "dxc", "--baseline", "known.yaml"];
    std::thread::scope(|scope| {
        for name in names {
            let project = &project;
            let arguments = [&flags[..], &[name, "--update-baseline"]].concat();
            scope.spawn(move || project.test(&arguments).exits(0));
        }
    });
    project.test(&flags).exits(0).says("0 failed, 6 known");
}
