//! A clang that misbehaves as each signature's text says, and accepts any other text as an empty
//! signature.

use std::fs;
use std::process::exit;
use std::time::{Duration, Instant};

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

impl Clang {
    pub fn play(&self) {
        if arguments() == ["--version"] {
            return println!("{}", self.version);
        }
        if arguments().contains(&"-emit-obj".into()) {
            let outcome = rootsig::Compiler::Clang22.run(&rootsig::Request::new("CBV(b0)"));
            fs::write(
                "out.bin",
                rootsig::signature::container::wrap(outcome.serialized().unwrap()),
            )
            .unwrap();
            return self.emit_acts.iter().for_each(Act::perform);
        }
        record_run("\n");
        let shader = fs::read_to_string("in.hlsl").unwrap();
        let start = Instant::now();
        while shader.contains("slow-start") && start.elapsed() < Duration::from_secs(1) {}

        if shader.contains("misbehave") {
            self.acts.iter().for_each(Act::perform);
        }

        let (mut count, mut accepted, mut has_error) = (0, Vec::new(), false);
        for (line, text) in (1..).zip(shader.lines()) {
            if text.starts_with("#pragma") {
                report(&format!("in.hlsl:{line}:9: warning: next signature"));
            }
            let Some(source) = text.strip_prefix('"').and_then(|it| it.strip_suffix('"')) else {
                continue;
            };
            if source == self.warns_of {
                report(&format!("in.hlsl:{line}:2: warning: look out"));
            }
            self.misbehave(source);
            match source {
                r#"\"\nbad"# => {
                    report(&format!("in.hlsl:{line}:6: error: bad"));
                    has_error = true;
                }
                "drop" => {}
                _ => accepted.push((count, source)),
            }
            count += 1;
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
