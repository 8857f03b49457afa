//! Closed pipes, full disks, kills and strange files cause no data loss and no panic.

use std::fs;
#[cfg(unix)]
use std::os::unix::fs::symlink;
use std::process::Command;

#[cfg(unix)]
use snapbox::str;

use crate::support::{PROGRAM, Project};

const TWICE: &str = "expected/err/twice.yaml";

/// The program with these arguments, printing to a pipe whose reader has gone.
fn into_closed_pipe(project: &Project, line: &str) -> Command {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(PROGRAM);
    command.args(line.split(' ')).current_dir(project.path(".")).stdout(writer);
    command
}

#[test]
fn a_closed_pipe_prints_no_error_and_the_files_are_still_written() {
    let project = Project::blessed();
    project.write("requests", "{\"source\": \"\"}\n");
    project.remove(TWICE);
    for line in ["bless", "test --root . --json r", "compare r r", "serve --compiler dxc", "--help"]
    {
        let requests = fs::File::open(project.path("requests")).unwrap();
        let output = into_closed_pipe(&project, line).stdin(requests).output().unwrap();
        assert!(output.status.code().is_some() && output.stderr.is_empty(), "{line}: {output:?}");
    }
    assert_eq!(project.json("r")["summary"]["passed"], 2);
}

#[test]
fn an_update_that_a_closed_pipe_cancels_says_so() {
    let project = Project::with("requests", "{\"source\": \"CBV(b010)\"}\n".repeat(3000));
    let line = "check --requests requests --format json --baseline new --update-baseline";
    let output = into_closed_pipe(&project, line).output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(errors, "error: the baseline was not updated, since the output failed\n");
    assert!(!project.path("new").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_device_is_an_error() {
    let project = Project::blessed();
    project.write("requests", "{\"source\": \"\"}\n");
    for rest in
        ["test --root . >", "bless >", "serve --compiler dxc < requests >", "test --root . --html"]
    {
        project.shell(&format!("\"$ROOTSIG\" {rest} /dev/full")).exits(2).says("No space left");
    }
    project.shell("\"$ROOTSIG\" test no-such-case 2> /dev/full").exits(2);
}

/// With a file size limit of zero, the first write raises a signal, or fails if that is ignored.
#[cfg(unix)]
#[test]
fn a_kill_or_a_full_disk_during_bless_leaves_the_old_file() {
    let project = Project::blessed();
    project.write(TWICE, "old");
    project.shell(r#"trap '' XFSZ; ulimit -f 0; exec "$ROOTSIG" bless"#).exits(2).says(TWICE);
    // No temporary file is left beside it.
    assert_eq!(project.path("expected/err").read_dir().unwrap().count(), 1);
    // There is no status, because the signal ends the program.
    assert_eq!(project.shell(r#"ulimit -c 0; ulimit -f 0; exec "$ROOTSIG" bless"#).code, None);
    assert_eq!(project.read(TWICE), "old");
    project.run(&["bless"]).exits(0);
    project.test(&[]).exits(0).says("2 passed");
}

#[cfg(unix)]
#[test]
fn a_baseline_that_did_not_fit_on_the_disk_accepts_no_failure() {
    let program = crate::support::serving("clang");
    let test = format!(r#""$ROOTSIG" test --root . --exec "{program}" --as dxc"#);
    let script = format!("trap '' XFSZ; ulimit -f 0; {test} --baseline new --update-baseline");
    Project::blessed().shell(&script).exits(2).says("cannot write new").says("2 failed");
}

#[test]
fn a_read_only_baseline_is_refused_before_anything_is_accepted() {
    let project = Project::blessed();
    project.write("known.yaml", "format: 3\nknown: []\n");
    project.make_read_only("known.yaml");
    for command in [&["test"][..], &["check", "-e", "CBV(b010)", "--format", "json"]] {
        let update = [command, &["--baseline", "known.yaml", "--update-baseline"]].concat();
        let run = project.run(&update).exits(2);
        assert_eq!(run.stdout, "");
        run.says("cannot write known.yaml: the file is read-only");
    }
}

#[test]
fn an_unwritable_target_is_named_and_left_alone() {
    let project = Project::blessed();
    project.write(TWICE, "old");
    project.make_read_only(TWICE);
    project.run(&["bless"]).exits(2).says(&format!("cannot write {TWICE}"));
    assert_eq!(project.read(TWICE), "old");
    project.write("expected/new", "a file where a folder belongs");
    project.case("new/case", "", "{dxc: accepted}");
    project.run(&["bless", "new/"]).exits(2).says("cannot write expected/new/case.yaml");
}

#[cfg(unix)]
#[test]
fn a_symlink_loop_is_named_and_hides_no_result() {
    let project = Project::blessed();
    symlink("..", project.path("corpus/ok/up")).unwrap();
    symlink("self.yaml", project.path("corpus/self.yaml")).unwrap();
    project.test(&[]).exits(2).says("corpus/ok/up").says("self.yaml").says("2 passed, 2 failed");
    project.run(&["bless"]).exits(2).says("2 unchanged");

    symlink("loop", project.path("loop")).unwrap();
    project.test(&["cbv", "--json", "loop"]).exits(2).says("cannot write loop");
    project.test(&["cbv", "--baseline", "loop"]).exits(2).lacks("no such baseline");
    assert!(project.path("loop").is_symlink());
}

#[cfg(unix)]
#[test]
fn a_write_goes_through_a_link_and_keeps_it() {
    let project = Project::blessed();
    symlink("target.json", project.path("link")).unwrap();
    for _ in ["before its target exists", "and after"] {
        project.test(&["--json", "link"]).exits(0);
        assert!(project.path("link").is_symlink());
        assert_eq!(project.json("target.json")["summary"]["passed"], 2);
    }
}

#[cfg(unix)]
#[test]
fn control_characters_in_a_name_are_escaped() {
    let project = Project::new();
    project.case("\u{1b}[2J\u{7}/a\nb\r", "", "{dxc: accepted}");
    project.test(&["--json", "old"]).exits(1).prints(str![[r#"
reference: rootsig [VERSION], as dxc-1.6, dxc-1.8, dxc-1.9, clang-22, clang-23

FAILED \u{1b}[2J\u{7}/a\nb\r: expected/\u{1b}[2J\u{7}/a\nb\r.yaml: the expectation is missing
To record the new outcome, if it is right: rootsig bless --root .

topic            passed   failed    known  excused  skipped
\u{1b}[2J\u{7}        -        1        -        -        -

0 passed, 1 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
    project.run(&["bless"]).exits(0).prints(str![[r#"
wrote expected/\u{1b}[2J\u{7}/a\nb\r.yaml
1 changed, 0 unchanged, 0 refused

"#]]);
    project.case("plain", "CBV(b0)", "{dxc: accepted}");
    project.run(&["bless"]).exits(0);
    project.test(&["plain", "--json", "old"]).exits(0);
    project.test(&["--json", "new"]).exits(0);
    project.run(&["compare", "old", "new"]).exits(0).prints(str![[r#"
## Root signature conformance: 0 fixed, 0 broken

- Before: 1 of 1 have the intended outcome, for `rootsig [VERSION], as dxc-1.6, dxc-1.8, dxc-1.9, clang-22, clang-23`
- After: 2 of 2 have the intended outcome, for `rootsig [VERSION], as dxc-1.6, dxc-1.8, dxc-1.9, clang-22, clang-23`

### Newly compared (1)

- `\u{1b}[2J\u{7}/a\nb\r`: not in the old report

"#]]);
    project.test(&["\u{1b}[1J"]).exits(2).prints(str![[r#"
--- stderr
error: no case name contains `\u{1b}[1J`

"#]]);
}
