//! Input over a limit gets an error that names the limit, in bounded memory and time.

use crate::support::Project;

const MIB: usize = 1 << 20;

#[test]
fn serve_refuses_a_long_line_or_signature_and_continues() {
    let request = |size| format!("{{\"source\": \"{}\"}}\n", " ".repeat(size));
    let nested = format!("{{\"x\": {}\n", "[".repeat(MIB));
    let input = [request(17 * MIB), request(8 * MIB + 1), nested, request(1)].concat();
    let run = Project::new().run_capped(&["serve", "--compiler", "dxc"], input);
    let answers = run.exits(0).json_lines();
    assert_eq!(answers[0]["error"], "over the limit of 16 MiB for a request line");
    assert_eq!(answers[1]["error"], "over the limit of 8 MiB for a signature");
    assert!(answers[2]["error"].is_string());
    assert_eq!(answers[3]["status"], "accepted");
}

#[test]
fn large_deep_or_multiplying_yaml_is_refused_in_every_kind_of_file() {
    let aliases = format!("x: &a [{}]\ny: [{}]", "1,".repeat(50_000), "*a,".repeat(50_000));
    let project = Project::blessed();
    project.write("known.yaml", "{format: 1, known: []}");
    let deep = "over the limit of 128 levels of nesting";
    for (text, message) in [
        (format!("about: {}", "[".repeat(MIB)), deep),
        (format!("about: {}", "{a: ".repeat(MIB / 4)), deep),
        (format!("about:\n{}x", "- ".repeat(MIB)), deep),
        (aliases, "size times its aliases"),
        ("#".repeat(33 * MIB), " MiB for a "),
    ] {
        for file in ["corpus/ok/cbv.yaml", "expected/ok/cbv.yaml", "known.yaml"] {
            let sound = project.read(file);
            project.write(file, &text);
            let run = project.run_capped(&["test", "--root", ".", "--baseline", "known.yaml"], "");
            run.exits(2).says(file).says(message);
            project.write(file, sound);
        }
    }
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused() {
    let run = Project::new().run_capped(&["test", "--baseline", "/dev/zero"], "");
    run.exits(2).prints(snapbox::str![[r#"
--- stderr
error: /dev/zero: over the limit of 32 MiB for a baseline

"#]]);
}

/// Only Unix can send the signal to one process.
#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_lock_file() {
    use std::io::Write;
    use std::process::Stdio;

    let project = Project::new();
    let lock = project.path(".rootsig-known.yaml.lock");
    project.shell("mkfifo commands").exits(0);
    let mut command = project.command(crate::support::PROGRAM);
    command.args(["check", "--commands", "commands", "--baseline", "known.yaml"]);
    let mut child = command.arg("--update-baseline").stdin(Stdio::null()).spawn().unwrap();
    // This returns once the program, which has its lock by then, starts to read.
    let mut commands = std::fs::File::create(project.path("commands")).unwrap();
    writeln!(commands, "dxc").unwrap();
    assert!(lock.exists());
    project.shell(&format!("kill -INT {}", child.id())).exits(0);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(!lock.exists() && !project.path("known.yaml").exists());
}
