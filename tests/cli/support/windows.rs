//! On Windows, a failure's shader is kept in a file, and commands are printed for cmd.

use std::fs;
use std::path::Path;

use regex::{Captures, Regex};

/// Whether this is the folder `rootsig-failures`, with nothing in it but a folder for each shader.
pub fn holds_only_kept_shaders(path: &Path) -> bool {
    path.ends_with("rootsig-failures")
        && path.read_dir().unwrap().all(|entry| entry.unwrap().path().join("in.hlsl").is_file())
}

/// Respells commands as they are printed on Unix, with each kept file's text in place of its name.
/// So one snapshot serves both platforms, and checks what was kept too.
pub fn respell_commands(transcript: &str) -> String {
    let kept = r#""?(?<file>[A-Z]:[^:"\n]*\\rootsig-failures\\\w+\\in\.hlsl)"?"#;
    let piped = |found: &Captures<'_>, rest: &str| {
        let text = fs::read_to_string(&found["file"]).unwrap().replace('\n', r"\n");
        let program = found["program"].replace('\\', "/");
        format!("reproduce: printf '{text}' | {program}{rest}")
    };
    let exec = format!(r"(?m)^reproduce: type {kept} \| (?<program>\S+)");
    let text = replace(transcript, &exec, |found| piped(found, ""));
    let clang = format!(r#"(?m)^reproduce: "?(?<program>[^"\n]+)"? (?<flags>-cc1 .*) {kept}$"#);
    let text = replace(&text, &clang, |found| piped(found, &format!(" {} -", &found["flags"])));
    replace(&text, "(?m)^To record the new outcome.*", |found| found[0].replace('"', "'"))
}

fn replace(text: &str, pattern: &str, with: impl Fn(&Captures<'_>) -> String) -> String {
    Regex::new(pattern).unwrap().replace_all(text, with).into()
}
