//! A DXC 1.6 that misbehaves as the shader's text says, and otherwise writes the project's file
//! `container`.

use std::fs;

use serde::{Deserialize, Serialize};

use super::{Act, arguments, in_project, record_run};

#[derive(Default, Serialize, Deserialize)]
pub struct Dxc {
    /// It has the version, the line ends and the question marks of dxc.exe.
    pub is_for_windows: bool,
    /// What it does on the signature `act`, before it writes the container, or first of all on a
    /// shader with the word `misbehave`.
    pub acts: Vec<Act>,
}

impl Dxc {
    pub fn play(&self) {
        if arguments() == ["--version"] {
            if self.is_for_windows {
                print!("dxcompiler.dll: 1.6 - 1.6.2112.16\r\n");
            } else {
                println!("fake dxc 1.6");
            }
            return;
        }
        let shader = fs::read_to_string("in.hlsl").unwrap();
        record_run(&format!("{}\n{shader}", arguments().join(" ")));
        let has = |text| shader.contains(text);
        let error = "error: root signature error -";
        if has("misbehave") {
            self.acts.iter().for_each(Act::perform);
        }
        if self.is_for_windows && has("303") {
            // `é` is `\303\251` in a literal, and the code page has neither byte.
            self.fail(5, &format!("in.hlsl:1:2: {error} Unexpected token '??'"));
        } else if self.is_for_windows && has("abort") {
            self.fail(1, "Internal compiler error: LLVM Assert");
        } else if has("RootFlags") {
            let message = "RootFlags cannot be specified more than once";
            let column = if has("LocalRootSignature") { 26 } else { 2 };
            self.fail(5, &format!("in.hlsl:1:{column}: {error} {message}"));
        } else if has("_UINT") || has("_NONE") {
            // rootsig detects a release by probing for these keywords, which 1.6 lacks.
            self.fail(5, &format!("{error} Unexpected"));
        } else if has("b77") {
            // It fails, and its message is lost.
            Act::Exit(5).perform();
        } else if has("internal") {
            self.fail(1, "Internal compiler error: out of memory");
        } else if has("crash") {
            Act::Crash.perform();
        } else if has("corrupt") {
            return fs::write("out.bin", "DXBC\n").unwrap();
        } else if has("\"act\"") {
            self.acts.iter().for_each(Act::perform);
        }
        fs::copy(in_project("container"), "out.bin").unwrap();
    }

    fn fail(&self, status: u32, message: &str) {
        let end = if self.is_for_windows { "\r\n" } else { "\n" };
        Act::PrintError(format!("{message}{end}")).perform();
        Act::Exit(status).perform();
    }
}
