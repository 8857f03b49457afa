//! A clang that misbehaves as each signature's text says, and accepts any other text as an empty
//! signature.

use std::fs;
use std::process::exit;
use std::time::{Duration, Instant};

use rootsig::signature::container;
use rootsig::{Compiler, Request};
use serde::{Deserialize, Serialize};

use super::{Act, arguments, record_run};

#[derive(Serialize, Deserialize)]
pub struct Clang {
    /// What `--version` prints.
    pub version: String,
    /// The signature that gets a warning.
    pub warns_of: String,
    /// What it does for `-emit-obj`, once it has written the container for `CBV(b0)`.
    pub emit_acts: Vec<Act>,
    /// What it does on the signature `act`, or on a shader with the word `misbehave`.
    pub acts: Vec<Act>,
}

impl Default for Clang {
    fn default() -> Self {
        let version = "fake clang version 22.1.0".into();
        Self { version, warns_of: "warn".into(), emit_acts: Vec::new(), acts: Vec::new() }
    }
}

/// The signature `"`, a line break and `bad`, as a string literal spells it. It is rejected.
const BAD_SOURCE: &str = r#"\"\nbad"#;

impl Clang {
    pub fn play(&self) {
        if arguments() == ["--version"] {
            println!("{}", self.version);
        } else if arguments().contains(&"-emit-obj".into()) {
            self.play_back_end();
        } else {
            self.play_front_end();
        }
    }

    fn play_back_end(&self) {
        let outcome = Compiler::Clang22.run(&Request::new("CBV(b0)"));
        fs::write("out.bin", container::wrap(outcome.serialized().unwrap())).unwrap();
        self.emit_acts.iter().for_each(Act::perform);
    }

    fn play_front_end(&self) {
        record_run("\n");
        let shader = fs::read_to_string("in.hlsl").unwrap();
        if shader.contains("slow-start") {
            spin_for(Duration::from_secs(1));
        }
        if shader.contains("misbehave") {
            self.acts.iter().for_each(Act::perform);
        }

        let (mut function_index, mut accepted, mut has_error) = (0, Vec::new(), false);
        for (line, text) in (1..).zip(shader.lines()) {
            // rootsig follows a batch's progress by the warnings of its pragmas.
            if text.starts_with("#pragma") {
                report(&format!("in.hlsl:{line}:9: warning: next signature"));
            }
            // Each signature is a literal on a line of its own.
            let Some(source) = text.strip_prefix('"').and_then(|it| it.strip_suffix('"')) else {
                continue;
            };
            if source == self.warns_of {
                report(&format!("in.hlsl:{line}:2: warning: look out"));
            }
            self.misbehave(source);
            match source {
                BAD_SOURCE => {
                    report(&format!("in.hlsl:{line}:6: error: bad"));
                    has_error = true;
                }
                _ if let Some(message) = source.strip_prefix("say ") => {
                    report(&format!("in.hlsl:{line}:2: error: {message}"));
                    has_error = true;
                }
                "drop" => {}
                _ => accepted.push((function_index, source)),
            }
            function_index += 1;
        }
        if has_error {
            exit(1);
        }
        print_module(&accepted);
    }

    fn misbehave(&self, source: &str) {
        match source {
            "crash" => Act::Crash.perform(),
            "spin" => Act::Spin.perform(),
            "sleep" => Act::Sleep.perform(),
            "act" => self.acts.iter().for_each(Act::perform),
            "assert" => {
                report("clang: Parser.cpp:7: Assertion `IsDigit' failed.");
                Act::Abort.perform();
            }
            "garbage" => {
                report("error: out of memory");
                exit(1);
            }
            _ => {}
        }
    }
}

/// Unlike a sleep, this uses processor time, and so could be taken for a hang.
fn spin_for(duration: Duration) {
    let start = Instant::now();
    while start.elapsed() < duration {}
}

fn report(line: &str) {
    Act::PrintError(format!("{line}\n")).perform();
}

/// Prints IR in which each of these functions has an empty signature, or for `flag N` that flag.
fn print_module(functions: &[(usize, &str)]) {
    let entries: Vec<_> = functions.iter().map(|(index, _)| format!("!e{index}")).collect();
    println!("target triple = dxil\n!dx.rootsignatures = !{{{}}}\n!0 = !{{}}", entries.join(", "));
    for (index, source) in functions {
        let elements = match source.strip_prefix("flag ") {
            Some(flag) => {
                println!("!list{index} = !{{!flags{index}}}");
                println!("!flags{index} = !{{!\"RootFlags\", i32 {flag}}}");
                format!("!list{index}")
            }
            None => "!0".into(),
        };
        println!("!e{index} = !{{ptr @f{index}, {elements}, i32 2}}");
    }
}
