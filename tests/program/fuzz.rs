//! `rootsig fuzz`.

use crate::support::{Project, serving};

#[test]
fn known_causes_are_grouped_and_written_as_cases_that_hold() {
    let project = Project::new();
    let fuzz = || project.run(&["fuzz", "--count", "300", "--out", "."]).exits(0);
    fuzz().says("0 of them not in the catalogue").says("wrote corpus/found/empty-root-flags.yaml");
    assert!(
        project.read("corpus/found/empty-root-flags.yaml").contains("source: \"RootFlags()\"\n")
    );
    project.run(&["bless"]).exits(0);
    project.test(&[]).exits(0);
    fuzz().lacks("wrote");
}

#[test]
fn a_program_that_differs_is_caught_and_minimised() {
    let project = Project::new();
    let fuzz = |program| {
        project.run(&["fuzz", "--count", "500", "--exec", &serving(program), "--as", "dxc-1.9"])
    };
    fuzz("dxc-1.9").exits(0).says(" 0 disagreed");
    let run = fuzz("dxc-1.6").exits(1).says("wrote findings/corpus/found/");
    assert!(
        run.stdout.lines().any(|line| line.trim().starts_with("StaticSampler(") && line.len() < 90),
        "{run:?}"
    );
}

#[test]
fn a_seed_gives_its_own_requests_every_time() {
    let print = |seed| {
        Project::new().run(&["fuzz", "--print", "--count", "50", "--seed", seed]).json_lines()
    };
    assert_eq!(print("7").len(), 50);
    assert_eq!(print("7"), print("7"));
    assert_ne!(print("7"), print("8"));
}
