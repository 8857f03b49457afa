//! `--exec` with programs that misbehave. A fault fails one case, and the program is restarted.

use rootsig::Compiler;
use snapbox::str;

use crate::projects::{HUNG, exec_project, test_program};
use crate::stand_ins::{Act, Program, Role};
use crate::support::{Project, assert_snapshot};

trials![
    a_hang_is_a_fault_even_where_hung_is_expected,
    a_program_that_never_answers_is_reminded_to_flush,
    a_busy_loop_is_a_fault,
    a_crash_or_an_early_exit_is_a_fault,
    garbage_is_a_fault,
    a_flood_on_either_stream_is_a_fault,
    an_extra_line_is_not_mistaken_for_the_next_response,
    a_program_that_never_reads_cannot_block_the_run,
    an_acceptance_without_a_signature_passes_only_as_a_verdict,
    a_working_program_gets_end_of_input_before_it_is_killed,
    bless_refuses_a_fault,
    an_answer_may_end_in_crlf,
    unsupported_skips_only_another_version_as_portable,
];

/// The cases that do not hang must start a process in this time, and starting one is slow on Windows.
const TIMEOUT: &str = if cfg!(windows) { "--timeout 8" } else { "--timeout 1" };

fn failures(fault: &[Act], flags: &str) -> String {
    let run = test_program(&exec_project(fault), &format!("--level verdict {flags}"));
    run.exits(1).failures_and_totals()
}

fn a_hang_is_a_fault_even_where_hung_is_expected() {
    test_program(&exec_project(&[Act::Sleep]), &format!("--level verdict {TIMEOUT}")).exits(1).prints(
        str![[r#"
clang: ./program, tested as clang-23

FAILED b: it gave no answer within the timeout
  case:   corpus/b.yaml
  about:  A case.
  source: CBV(b1;)  (version 1.1, global)
--- expected
+++ actual
@@ -1 +1 @@
-status: hung
+gave no answer within the timeout
reproduce: printf '{"source":"CBV(b1;)","version":"1.1","context":"global"}\n' | ./program

topic        passed   failed    known  excused  skipped
(no topic)        2        1        -        -        -
2 cases with a known compiler bug (hang or crash), which --as spec names: a, c

2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level verdict; the passes are 0 conforming and 2 known compiler bugs

"#]],
    );
}

fn a_program_that_never_answers_is_reminded_to_flush() {
    let project = exec_project(&[Act::Sleep]);
    test_program(&project, "b --timeout 0.1").exits(1).says("does it flush each line?");
}

fn a_busy_loop_is_a_fault() {
    assert_snapshot(
        failures(&[Act::Spin], TIMEOUT),
        str![[r#"
FAILED b: it gave no answer within the timeout
2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level verdict; the passes are 0 conforming and 2 known compiler bugs

"#]],
    );
}

fn a_crash_or_an_early_exit_is_a_fault() {
    let faults: [&[Act]; _] = [
        &[Act::Crash],
        &[Act::PrintError("why\n".into()), Act::Exit(3)],
        &[Act::Print(HUNG.into()), Act::Exit(0)],
    ];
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

fn garbage_is_a_fault() {
    let lines: [&[u8]; _] =
        [b"", b"\x1b[2J\xff", b"[]", b"{}", br#"{"error": "no"}"#, br#"{"status": "hung"}"#];
    let runs = lines.map(|line| failures(&[Act::Print([line, b"\n"].concat())], ""));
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

fn a_flood_on_either_stream_is_a_fault() {
    for fault in [Act::FloodOutput, Act::FloodErrors] {
        assert_snapshot(
            failures(&[fault], ""),
            str![[r#"
FAILED b: it printed a flood of output: [..]
2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level verdict; the passes are 0 conforming and 2 known compiler bugs

"#]],
        );
    }
}

fn an_extra_line_is_not_mistaken_for_the_next_response() {
    let twice = Act::print_line(&format!("{HUNG}\n{HUNG}"));
    assert_snapshot(
        failures(&[twice], ""),
        str![[r#"
FAILED b: it printed more than one line for a request: {"status": "hung", "diagnostics": []}\n{"status": "hung", "diagnostics": []}
2 passed, 1 failed, 0 known, 0 excused, 0 skipped at level verdict; the passes are 0 conforming and 2 known compiler bugs

"#]],
    );
}

fn a_program_that_never_reads_cannot_block_the_run() {
    let project = exec_project(&[]);
    project.install("program", Role::Only(vec![Act::Sleep]));
    project.case("b", &" ".repeat(1 << 20), "{clang: hung}");
    test_program(&project, "--timeout 0.2").exits(1).says("0 passed, 3 failed");
}

fn an_acceptance_without_a_signature_passes_only_as_a_verdict() {
    let project = Project::blessed();
    let answer = r#"{"status": "accepted", "diagnostics": []}"#;
    project.install("program", Role::Program(Program::answering(answer)));
    for (level, status) in [("verdict", 0), ("meaning", 1), ("exact", 1)] {
        test_program(&project, &format!("ok/ --level {level}")).exits(status);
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

fn a_working_program_gets_end_of_input_before_it_is_killed() {
    let project = exec_project(&[]);
    let program = Program::answering(HUNG).at_end_of_input(Act::Touch("tidied".into()));
    project.install("program", Role::Program(program));
    test_program(&project, "").exits(0);
    assert!(project.path("tidied").exists());
}

fn bless_refuses_a_fault() {
    let project = exec_project(&[Act::Exit(0)]);
    let run = project.run(&["bless", "--exec", "./program", "--as", "clang", "-j", "1"]);
    run.exits(1).prints(str![[r#"
./program, tested as clang-23
wrote expected/a.yaml
refused corpus/b.yaml: clang-23 exited with status 0 and no answer
wrote expected/c.yaml
2 changed, 0 unchanged, 1 refused

"#]]);
}

fn an_answer_may_end_in_crlf() {
    test_program(&exec_project(&[Act::Print(format!("{HUNG}\r\n").into())]), "")
        .exits(0)
        .says("3 passed");
}

fn unsupported_skips_only_another_version_as_portable() {
    let project = Project::blessed();
    let answer = Act::print_line(r#"{"status": "unsupported", "diagnostics": []}"#);
    let program = Program::serving(Compiler::Dxc1_9, &[]).except_on("Root", &[answer]);
    project.install("program", Role::Program(program));
    let test = |model| project.test(&["--exec", "./program", "--as", model, "--level", "meaning"]);
    test("portable").exits(1).says("the status is unsupported, not rejected");
    project.write(
        "corpus/err/twice.yaml",
        project.read("corpus/err/twice.yaml") + "\nversion: '1.0'\n",
    );
    test("portable").exits(0).says("1 case skipped because the answer was `unsupported`");
    test("dxc").exits(1);
}
