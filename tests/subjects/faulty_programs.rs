//! `--exec` with programs that misbehave. A fault fails one case, and the program is restarted.

use snapbox::str;

use crate::support::{Project, assert_snapshot};

const ANSWER: &str = r#"{"status": "hung", "diagnostics": []}"#;
const TEST: &str = r#"exec "$ROOTSIG" test --root . --exec ./program --as clang -j 1"#;

/// Three cases that expect a hang, and a program that reports one, but runs `fault` on the second.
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

fn failures(fault: &str, flags: &str) -> String {
    project(fault).shell(&format!("{TEST} --level verdict {flags}")).exits(1).failures_and_totals()
}

#[test]
fn a_hang_is_a_fault_even_where_hung_is_expected() {
    project("sleep 600").shell(&format!("{TEST} --level verdict --timeout 2")).exits(1).prints(
        str![[r#"
clang: ./program, tested as clang-23

FAILED b: it gave no answer within the timeout
  case:   corpus/b.yaml
  about:  A case.
  source: CBV(b1;)  (version 1.1, global)
--- expected
+++ actual
@@ -1,2 +1 @@
-status: hung
-diagnostics: []
+gave no answer within the timeout
reproduce: printf '{"source":"CBV(b1;)","version":"1.1","context":"global"}\n' | ./program
To record the new outcome, if it is right: rootsig bless --root . --exec ./program --as clang-23 b

topic        passed   failed    known  excused  skipped
(no topic)        2        1        -        -        -
2 cases with a known compiler bug, a hang: a, c

2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level verdict; the passes are 0 conforming and 2 known compiler bugs

"#]],
    );
}

#[test]
fn a_busy_loop_is_a_fault() {
    assert_snapshot(
        failures("while :; do :; done", "--timeout 2"),
        str![[r#"
FAILED b: it gave no answer within the timeout
2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level verdict; the passes are 0 conforming and 2 known compiler bugs

"#]],
    );
}

#[test]
fn a_crash_or_an_early_exit_is_a_fault() {
    let faults = ["kill -KILL $$", "echo why >&2; exit 3", r#"printf %s "$answer"; exit"#];
    assert_snapshot(
        faults.map(|fault| failures(fault, "")).concat(),
        str![[r#"
FAILED b: it crashed
2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level verdict; the passes are 0 conforming and 2 known compiler bugs
FAILED b: it exited with status 3 and no answer: why
2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level verdict; the passes are 0 conforming and 2 known compiler bugs
FAILED b: it exited with status 0 and no answer
2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level verdict; the passes are 0 conforming and 2 known compiler bugs

"#]],
    );
}

#[test]
fn garbage_is_a_fault() {
    let lines = ["", r"\033[2J\377", "[]", "{}", r#"{"error": "no"}"#, r#"{"status": "hung"}"#];
    let runs = lines.map(|line| failures(&format!(r"printf '{line}\n'"), ""));
    assert_snapshot(
        runs.concat(),
        str![[r#"
FAILED b: it printed a line that is not a valid outcome: an outcome is a JSON object:
2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level verdict; the passes are 0 conforming and 2 known compiler bugs
FAILED b: it printed a line that is not a valid outcome: an outcome is a JSON object: \u{1b}[2J�
2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level verdict; the passes are 0 conforming and 2 known compiler bugs
FAILED b: it printed a line that is not a valid outcome: an outcome is a JSON object: []
2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level verdict; the passes are 0 conforming and 2 known compiler bugs
FAILED b: it printed a line that is not a valid outcome: missing field `status` at line 1 column 2: {}
2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level verdict; the passes are 0 conforming and 2 known compiler bugs
FAILED b: it printed a line that is not a valid outcome: missing field `status` at line 1 column 15: {"error": "no"}
2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level verdict; the passes are 0 conforming and 2 known compiler bugs
FAILED b: it printed a line that is not a valid outcome: missing field `diagnostics` at line 1 column 18: {"status": "hung"}
2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level verdict; the passes are 0 conforming and 2 known compiler bugs

"#]],
    );
}

#[test]
fn a_flood_on_either_stream_is_a_fault() {
    for fault in ["cat /dev/zero", "yes >&2"] {
        assert_snapshot(
            failures(fault, ""),
            str![[r#"
FAILED b: it printed a flood of output: [..]
2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level verdict; the passes are 0 conforming and 2 known compiler bugs

"#]],
        );
    }
}

#[test]
fn an_extra_line_is_not_mistaken_for_the_next_response() {
    let twice = r#"printf '%s\n%s\n' "$answer" "$answer" > two; cat two"#;
    assert_snapshot(
        failures(twice, ""),
        str![[r#"
FAILED b: it printed more than one line for a request: {"status": "hung", "diagnostics": []}\n{"status": "hung", "diagnostics": []}
2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level verdict; the passes are 0 conforming and 2 known compiler bugs

"#]],
    );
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
    project.run(&["bless", "ok/", "--exec", "./program", "--as", "dxc"]).exits(1).prints(str![[
        r#"
./program, tested as dxc-1.9
refused corpus/ok/cbv.yaml: dxc-1.9 accepts the case, but returns no signature
0 changed, 0 unchanged, 1 refused

"#
    ]]);
}

#[test]
fn a_working_program_gets_end_of_input_before_it_is_killed() {
    let project = project(r#"echo "$answer""#);
    project.script("program", &(project.read("program") + "echo > tidied"));
    project.shell(TEST).exits(0);
    assert!(project.path("tidied").exists());
}

#[test]
fn bless_refuses_a_fault() {
    let run = project("exit").run(&["bless", "--exec", "./program", "--as", "clang", "-j", "1"]);
    run.exits(1).prints(str![[r#"
./program, tested as clang-23
wrote expected/a.yaml
refused corpus/b.yaml: clang-23 exited with status 0 and no answer
wrote expected/c.yaml
2 changed, 0 unchanged, 1 refused

"#]]);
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
