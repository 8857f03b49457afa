//! Runs the examples of the README and the guides, each page in a folder of its own.
//!
//! A block whose first line is a comment with only a path, such as `// shaders/blur.hlsl`, is saved
//! as that file. In a `console` block, each `$` line is run, and must print the lines under it. There
//! `...` stands for any text, and on a line of its own for any lines. A command with no lines under it
//! must only not exit with 2. Commands of cargo's are left to `.ci/run`.

use regex::{Regex, regex};

use crate::support::Project;

#[test]
fn readme() {
    run_examples("README.md");
}

#[test]
#[ignore = "it needs clang-22 and lit on the PATH"]
fn guide_to_testing_a_compiler() {
    run_examples("docs/testing-compilers.md");
}

#[test]
#[ignore = "it needs python3 on the PATH"]
fn guide_to_writing_a_parser() {
    run_examples("docs/writing-a-parser.md");
}

#[test]
#[ignore = "it needs dxc on the PATH"]
fn guide_to_checking_shaders() {
    run_examples("docs/checking.md");
}

fn run_examples(page: &str) {
    let (text, project) = (std::fs::read_to_string(page).unwrap(), Project::new());
    let (mut status, mut commands_run) = (0, 0);
    for block in regex!(r"(?ms)^```([\w,]*)\n(.*?)^```$").captures_iter(&text) {
        let (_, [language, body]) = block.extract();
        if let Some(file) = regex!(r"\A(?://|#) ([\w./-]+\.\w+)\n").captures(body) {
            project.write(&file[1], body);
        }
        if language != "console" {
            continue;
        }
        for example in regex!(r"(?m)^\$ ").split(body).skip(1) {
            let (command, shown) = example.split_once('\n').unwrap();
            if command.starts_with("cargo ") {
                continue;
            }
            // The first part lets `echo $?` see the status of the command before it.
            let run = project.shell(&format!("exec 2>&1; (exit {status}); {command}"));
            status = run.code.unwrap();
            let is_as_shown = match shown.trim_end() {
                "" => status < 2,
                shown => pattern(shown).is_match(&format!("{}\n", run.stdout.trim_end())),
            };
            assert!(
                is_as_shown,
                "{page}: `{command}` exits with {status}, and prints:\n{}",
                run.stdout
            );
            commands_run += 1;
        }
    }
    assert!(commands_run > 0, "{page} has no example");
}

/// Matches the whole of an output that a page shows, with `...` as a wildcard.
fn pattern(shown: &str) -> Regex {
    let mut pattern = String::new();
    for line in shown.lines().map(str::trim_end) {
        if line == "..." {
            pattern += "(?:.*\n)*";
        } else {
            let literals: Vec<_> = line.split("...").map(regex::escape).collect();
            pattern += &literals.join(".*");
            pattern += " *\n";
        }
    }
    Regex::new(&format!(r"\A{pattern}\z")).unwrap()
}
