//! Shaders and helpers that the checker's tests share.

use serde_json::Value;

use crate::support::{Project, Run};

pub const MAIN: &str = "[numthreads(1, 1, 1)] void main() {}\n";

/// A shader whose entry point has this signature.
pub fn with_signature(text: &str) -> String {
    format!("[RootSignature(\"{text}\")]\n{MAIN}")
}

/// Checks `text` as a.hlsl, in the format that has a line for each finding.
pub fn check_shader(text: &str, arguments: &[&str]) -> Run {
    let project = Project::new();
    project.write("a.hlsl", text);
    project.run_capped(&[&["check", "a.hlsl", "--format", "msvc"], arguments].concat(), "")
}

/// The text that DXC reads for each signature.
pub fn sources(project: &Project, arguments: &[&str]) -> Vec<Value> {
    let lines = project.run(&[&["check", "--format", "json"], arguments].concat()).json_lines();
    lines.iter().map(|line| line["requests"]["dxc-1.9"]["source"].clone()).collect()
}

/// A header with an octal register on its third line, and `count` shaders that use it.
pub fn shared_header(count: usize) -> Project {
    let project = Project::new();
    project.write(
        "s/common.hlsli",
        "#pragma once\n#define RS \"SRV(t0), \" /* slot */ \\\n  \"CBV(b010)\"\n",
    );
    for index in 0..count {
        project.write(
            &format!("s/{index}.hlsl"),
            format!("#include \"common.hlsli\"\n[RootSignature(RS)]\n{MAIN}"),
        );
    }
    project
}

/// The same text as Windows tools save it.
pub fn encodings(text: &str) -> [Vec<u8>; 4] {
    let text = text.replace('\n', "\r\n");
    let with_mark = format!("\u{feff}{text}");
    let utf16_le = with_mark.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let utf16_be = with_mark.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let latin1 = text.chars().map(|letter| letter as u8).collect();
    [with_mark.into_bytes(), utf16_le, utf16_be, latin1]
}
