//! `rootsig serve`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::json;

use snapbox::str;

use crate::support::{PROGRAM, Project};

#[test]
fn each_line_gets_its_answer_even_after_a_bad_one() {
    let input = [
        "\u{feff}{\"source\": \"CBV(b010)\"}\r".as_bytes(),
        b"",
        b"[\"CBV(b0)\"]",
        b"{\"source\": \"\xff\"}",
        br#"{"source": "", "version": "2.0"}"#,
        br#"{"source": "", "contxt": "local"}"#,
        br#"{"source": ""} {"source": ""}"#,
        br#"{"source": "", "version": "1.2"}"#,
        br#"{"source": "\u009b\u001b"}"#,
        br#"{"source": "RootFlags(0), RootFlags(0)", "context": "local"}"#,
    ];
    let run = Project::new().run_with_input(&["serve", "--compiler", "dxc"], input.join(&b'\n'));
    let answers = run.exits(0).json_lines();
    assert_eq!(answers.len(), input.len());
    assert_eq!(answers[0]["signature"]["parameters"][0]["register"], 10);
    // These six requests are malformed, each in its own way.
    assert!(answers[1..7].iter().all(|answer| answer["error"].is_string()), "{answers:?}");
    assert_eq!(answers[7], json!({"status": "unsupported", "diagnostics": []}));
    assert_eq!(answers[8]["status"], "rejected");
    assert_eq!(answers[9]["diagnostics"][0]["code"], 4613);
}

#[test]
fn a_request_may_have_keys_of_its_own() {
    let request = json!({"source": "CBV(b0)", "id": 1, "session": "nightly", "contact": "me"});
    let run = Project::new().run_with_input(&["serve", "--compiler", "dxc"], request.to_string());
    assert_eq!(run.exits(0).json_lines()[0]["status"], "accepted");
}

#[test]
fn each_request_is_answered_before_the_next_is_complete() {
    let mut command = Command::new(PROGRAM);
    command.args(["serve", "--compiler", "clang"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    // The start of the next request must not delay an answer either.
    for (sent, status) in
        [("{\"source\": \"CBV(b0;)\"}\n{\"sou", "hung"), ("rce\": \"\"}\n", "accepted")]
    {
        input.write_all(sent.as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().contains(status));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_unknown_compiler_gets_a_list_of_the_known_ones() {
    Project::new().run(&["serve", "--compiler", "\u{1b}fxc"]).exits(2).prints(str![[r#"
--- stderr
error: invalid value '[..]' for '--compiler <NAME>': "\u{1b}fxc" is not one of dxc, clang, dxc-1.6, dxc-1.8, dxc-1.9, clang-22, clang-23, or a version since DXC 1.6 or clang 22, such as dxc-1.9.2602

For more information, try '--help'.

"#]]);
}
