//! `--exec` with programs that misbehave. A fault is one case's result, and the next starts afresh.

use crate::support::Project;

const ANSWER: &str = r#"{"status": "hung", "diagnostics": []}"#;
const TEST: &str = r#"exec "$ROOTSIG" test --root . --exec ./program --as clang -j 1"#;

/// Three cases that expect a hang, and a program that says so but does `fault` on the second.
fn project(fault: &str) -> Project {
    let project = Project::new();
    for (name, source) in [("a", "CBV(b0;)"), ("b", "CBV(b1;)"), ("c", "CBV(b2;)")] {
        project.case(name, source, "{clang: hung}");
        project.write(&format!("expected/{name}.yaml"), format!("clang: {ANSWER}"));
    }
    let each = format!("case $line in *b1*) {fault};; *) echo \"$answer\";; esac");
    project.script("program", &format!("answer='{ANSWER}'\nwhile read -r line; do {each}; done"));
    project
}

#[track_caller]
fn assert_fault(fault: &str, flags: &str, reason: &str) {
    let run = project(fault).shell(&format!("{TEST} --level verdict {flags}")).exits(1);
    run.says(&format!("FAILED b: it {reason}")).says("2 passed, 1 failed");
}

#[test]
fn a_hang_is_a_fault_even_where_hung_is_expected() {
    assert_fault("sleep 600", "--timeout 2", "gave no answer within the timeout");
}

#[test]
fn so_is_a_spin() {
    assert_fault("while :; do :; done", "--timeout 2", "gave no answer within the timeout");
}

#[test]
fn a_crash_or_an_early_exit_is_a_fault() {
    assert_fault("kill -KILL $$", "", "crashed");
    assert_fault("echo why >&2; exit 3", "", "exited with status 3 and no answer: why");
    assert_fault(r#"printf %s "$answer"; exit"#, "", "exited with status 0 and no answer");
}

#[test]
fn garbage_is_a_fault() {
    for line in ["", r"\033[2J\377", "[]", "{}", r#"{"error": "no"}"#, r#"{"status": "hung"}"#] {
        assert_fault(&format!(r"printf '{line}\n'"), "", "answered with no outcome");
    }
}

#[test]
fn a_flood_on_either_stream_is_a_fault() {
    assert_fault("cat /dev/zero", "", "printed a flood of output");
    assert_fault("yes >&2", "", "printed a flood of output");
}

#[test]
fn a_surplus_line_is_not_taken_for_the_next_answer() {
    let twice = r#"printf '%s\n%s\n' "$answer" "$answer" > two; cat two"#;
    assert_fault(twice, "", "printed more than one line");
}

#[test]
fn a_program_that_never_reads_cannot_block_the_run() {
    let project = project(":");
    project.script("program", "sleep 600");
    project.case("b", &" ".repeat(1 << 20), "{clang: hung}");
    project.shell(&format!("{TEST} --timeout 0.2")).exits(1).says("0 passed, 3 failed");
}

#[test]
fn an_acceptance_without_a_signature_passes_only_as_a_verdict() {
    let project = Project::blessed();
    let answer = r#"{"status": "accepted", "diagnostics": []}"#;
    project.script("program", &format!("while read -r line; do echo '{answer}'; done"));
    for (level, status) in [("verdict", 0), ("meaning", 1), ("exact", 1)] {
        project.shell(&format!("{TEST} ok/ --level {level}")).exits(status);
    }
    // Blessing it would make an expectation that any signature meets.
    project
        .run(&["bless", "ok/", "--exec", "./program", "--as", "dxc"])
        .exits(1)
        .says("no signature");
}

#[test]
fn a_program_that_behaves_sees_its_input_end() {
    let project = project(r#"echo "$answer""#);
    project.script("program", &(project.read("program") + "echo > tidied"));
    project.shell(TEST).exits(0);
    assert!(project.path("tidied").exists());
}

#[test]
fn bless_refuses_a_fault() {
    let run = project("exit").run(&["bless", "--exec", "./program", "--as", "clang", "-j", "1"]);
    run.exits(1).says("refused corpus/b.yaml: clang-23 exited");
}

/// Every descendant inherits descriptor 3, so the run's output ends only when the last has gone.
#[test]
fn no_child_outlives_a_run_however_it_ends() {
    for (end, status) in [
        (r#"echo "$answer""#, 0),
        ("exit", 1),
        ("kill -INT $PPID; wait", 130),
        ("kill $PPID; wait", 130),
    ] {
        let project = project(&format!("(sleep 60; echo survived >&3) & {end}"));
        project.shell(&format!("{TEST} 3>&1")).exits(status).lacks("survived");
    }
}
