//! `compare` fails on more than a case that was right and is now wrong.

use super::cases::{self, Case};
use super::output::Tool;
use super::wrapper::Wrapper;
use crate::support::Project;

trials![
    a_true_message_that_has_left_its_release_fails,
    a_wrong_value_that_becomes_a_crash_is_worse,
    a_case_that_is_no_longer_compared_fails,
];

fn a_true_message_that_has_left_its_release_fails() {
    let (project, clang) = (cases::project(&[Case::Repeat]), Wrapper::of_reference(Tool::Clang));
    let moved = clang.spoilt([(Case::Repeat.source(), "place::one_column_off")]);
    clang.test(&project, "--json old.json").exits(0);
    moved.test(&project, "--json new.json").exits(1);
    let compare = project.run(&["compare", "old.json", "new.json"]);
    compare.exits(1).says("0 fixed, 0 broken, 1 no longer as the release");
}

fn a_wrong_value_that_becomes_a_crash_is_worse() {
    // clang reads the register as octal.
    let (project, source) = (Project::new(), "CBV(b010)");
    project.case("octal", source, "{clang: accepted}");
    project.run(&["bless"]).exits(0);
    let clang = Wrapper::of_reference(Tool::Clang);
    clang.test(&project, "--as spec --json old.json").exits(1).says("octal-number");
    clang.spoilt([(source, "status::crash")]).test(&project, "--as spec --json new.json").exits(1);
    project.run(&["compare", "old.json", "new.json"]).exits(1).says("0 fixed, 0 broken, 1 worse");
}

fn a_case_that_is_no_longer_compared_fails() {
    let project = cases::project(&[Case::Valid, Case::Repeat]);
    let dxc = Wrapper::of_reference(Tool::Dxc);
    dxc.test(&project, "--json all.json").exits(0);
    dxc.test(&project, "--skip repeat --json fewer.json").exits(0);
    let compare = |old, new| project.run(&["compare", old, new]);
    compare("all.json", "fewer.json").exits(1).says("0 fixed, 0 broken, 1 no longer compared");
    compare("fewer.json", "all.json").exits(0).says("0 fixed");
}
