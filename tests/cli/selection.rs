//! Choosing cases and releases: filters, `--skip`, `--list`, `--as portable` and version numbers.

use snapbox::str;

use crate::support::{Project, serving};

/// Adds `quirk/octal`, which the compilers read differently.
fn project() -> Project {
    let project = Project::blessed();
    project.case("quirk/octal", "CBV(b010)", "{dxc: accepted, clang: accepted}");
    project.run(&["bless"]).exits(0);
    project
}

#[test]
fn list_prints_what_the_filters_and_skips_leave() {
    let project = project();
    let list = |arguments: &[&str]| project.test(&[&["--list"], arguments].concat());
    assert_eq!(list(&[]).exits(0).stdout, "err/twice\nok/cbv\nquirk/octal\n");
    assert_eq!(list(&["ok/", "octal"]).exits(0).stdout, "ok/cbv\nquirk/octal\n");
    assert_eq!(list(&["--skip", "ok/", "--skip", "octal"]).exits(0).stdout, "err/twice\n");
    assert_eq!(list(&["--as", "portable"]).exits(0).stdout, "err/twice\nok/cbv\n");
    list(&["ok/", "typo"]).exits(2).says("no case name contains `typo`");
    list(&["--skip", "/"]).exits(2).says("--skip leaves no case");
}

#[test]
fn portable_leaves_out_what_the_compilers_disagree_on() {
    let project = project();
    project.test(&["--exec", &serving("clang"), "--as", "portable"]).exits(0).prints(str![[r#"
portable: rootsig serve --compiler clang, tested as portable

topic   passed   failed    known  excused  skipped
err          1        -        -        -        -
ok           1        -        -        -        -
passed 1 of 1 case that it should accept, 1 of 1 case that it should reject

left out 1 case on which DXC and clang do not agree
2 passed, 0 failed, 0 known, 0 excused, 0 skipped at level meaning

"#]]);
    project
        .test(&["quirk", "--as", "portable"])
        .exits(2)
        .says("none of the selected cases is portable");
    project.test(&["--as", "portable", "--level", "exact"]).exits(2);
    project.run(&["bless", "--as", "portable"]).exits(2);
}

#[test]
fn a_real_version_number_names_a_release_everywhere() {
    let project = Project::blessed();
    project.test(&["--as", "dxc-1.9.2602", "--as", "clang-trunk"]).exits(0).prints(str![[r#"
reference: rootsig [VERSION], as dxc-1.8

topic   passed   failed    known  excused  skipped
err          1        -        -        -        -
ok           1        -        -        -        -

reference (2): rootsig [VERSION], as clang-23

topic   passed   failed    known  excused  skipped
err          1        -        -        -        -
ok           1        -        -        -        -

4 passed, 0 failed, 0 known, 0 excused, 0 skipped at level exact
--- stderr
note: dxc-1.9.2602 is modelled as dxc-1.8
note: clang-trunk is newer than any model, so it is taken as the newest, clang-23

"#]]);
    project.check("-e CBV(b0) --compiler clang-24").exits(0).says("taken as the newest, clang-23");
    project.run(&["serve", "--compiler", "dxc-1.9.2602"]).exits(0).says("modelled as dxc-1.8");
    project.case("named", "CBV(b2)", "{dxc-1.9.2602: accepted}");
    project.run(&["bless"]).exits(0);
    assert!(project.read("expected/named.yaml").starts_with("dxc-1.8:"));
}
