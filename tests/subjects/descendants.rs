//! A child that a program leaves behind is not a hang, and does not outlive the run.

use std::fs::File;

use crate::projects::{HUNG, VALID, clang_project, dxc_project, exec_project, test_program};
use crate::stand_ins::acts::{LOCK, STARTED, SURVIVED};
use crate::stand_ins::{Act, Clang, Dxc, Role};
use crate::support::Project;

trials![
    a_child_of_a_program_that_answers_is_killed,
    a_child_of_a_program_that_exits_is_killed_and_is_no_timeout,
    a_child_of_a_compiler_is_killed_and_is_no_timeout,
    #[cfg(unix)]
    no_child_outlives_a_run_that_gets_a_signal,
    #[cfg(unix)]
    ctrl_c_leaves_no_child_and_no_file,
    #[cfg(windows)]
    no_child_outlives_a_run_that_is_terminated,
];

/// The lock is free only when the child has gone, so this needs no guess at how long a kill takes.
#[track_caller]
fn assert_child_was_killed(project: &Project) {
    assert!(project.path(STARTED).exists());
    File::options().write(true).open(project.path(LOCK)).unwrap().lock().unwrap();
    assert!(!project.path(SURVIVED).exists());
}

fn a_child_of_a_program_that_answers_is_killed() {
    let project = exec_project(&[Act::LeaveChild, Act::print_line(HUNG)]);
    test_program(&project, "").exits(0);
    assert_child_was_killed(&project);
}

fn a_child_of_a_program_that_exits_is_killed_and_is_no_timeout() {
    let project = exec_project(&[Act::LeaveChild, Act::Exit(0)]);
    test_program(&project, "").exits(1).says("FAILED b: it exited with status 0 and no answer");
    assert_child_was_killed(&project);
}

/// The child is in the compiler's temporary folder, which Windows cannot remove until it has gone.
fn a_child_of_a_compiler_is_killed_and_is_no_timeout() {
    let project = clang_project(&[VALID, ("act", "accepted")]);
    project
        .install("clang", Role::Clang(Clang { acts: vec![Act::LeaveChild], ..Clang::default() }));
    project.test(&["--clang", "./clang"]).exits(0).says("2 passed");
    assert_child_was_killed(&project);

    let project = dxc_project();
    project.install("dxc", Role::Dxc(Dxc { acts: vec![Act::LeaveChild], ..Dxc::default() }));
    project.replace("corpus/ok/cbv.yaml", "CBV(b1)", "act");
    project.test(&["--dxc", "./dxc"]).exits(0).says("2 passed");
    assert_child_was_killed(&project);
}

#[cfg(unix)]
fn no_child_outlives_a_run_that_gets_a_signal() {
    for signal in ["INT", "TERM"] {
        let project =
            exec_project(&[Act::LeaveChild, Act::SignalParent(signal.into()), Act::Sleep]);
        test_program(&project, "").exits(130);
        assert_child_was_killed(&project);
    }
}

#[cfg(unix)]
fn ctrl_c_leaves_no_child_and_no_file() {
    let project = clang_project(&[VALID, ("act", "accepted")]);
    let interrupt = Act::SignalParent("INT".into());
    let acts = vec![Act::Touch("litter".into()), Act::LeaveChild, interrupt, Act::Sleep];
    project.install("clang", Role::Clang(Clang { acts, ..Clang::default() }));
    project.test(&["--clang", "./clang", "--json", "out"]).exits(130).says("interrupted");
    assert_child_was_killed(&project);
    assert!(!project.path("out").exists());
}

/// Windows has no SIGTERM: a run that is cancelled gets no chance to clean up.
#[cfg(windows)]
fn no_child_outlives_a_run_that_is_terminated() {
    let project = exec_project(&[Act::LeaveChild, Act::Sleep]);
    let mut command = project.command(crate::support::PROGRAM);
    command.args("test --root . --exec ./program --as clang --timeout 600".split(' '));
    let mut run = command.stdout(std::process::Stdio::null()).spawn().unwrap();
    while !project.path(STARTED).exists() {
        assert_eq!(run.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    run.kill().and_then(|()| run.wait()).unwrap();
    assert_child_was_killed(&project);
}
