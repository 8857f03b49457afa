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
    let kept_file = r#""?(?<file>[A-Z]:[^:"\n]*\\rootsig-failures\\\w+\\in\.hlsl)"?"#;
    let as_printf = |found: &Captures<'_>, arguments: &str| {
        let text = fs::read_to_string(&found["file"]).unwrap().replace('\n', r"\n");
        let program = found["program"].replace('\\', "/");
        format!("reproduce: printf '{text}' | {program}{arguments}")
    };
    // `type FILE | PROGRAM` becomes `printf 'TEXT' | PROGRAM`.
    let exec = format!(r"(?m)^reproduce: type {kept_file} \| (?<program>\S+)");
    let text = replace(transcript, &exec, |found| as_printf(found, ""));
    // `CLANG FLAGS FILE` becomes `printf 'TEXT' | CLANG FLAGS -`.
    let clang =
        format!(r#"(?m)^reproduce: "?(?<program>[^"\n]+)"? (?<flags>-cc1 .*) {kept_file}$"#);
    let text = replace(&text, &clang, |found| as_printf(found, &format!(" {} -", &found["flags"])));
    // cmd has only double quotes.
    replace(&text, "(?m)^To record the new outcome.*", |found| found[0].replace('"', "'"))
}

fn replace(text: &str, pattern: &str, with: impl Fn(&Captures<'_>) -> String) -> String {
    Regex::new(pattern).unwrap().replace_all(text, with).into()
}
