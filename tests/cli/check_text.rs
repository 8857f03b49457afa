//! `rootsig check` on text that is in no shader.

use serde_json::{Value, json};
use snapbox::str;

use crate::support::{Project, assert_snapshot};

fn checked(arguments: &[&str]) -> Value {
    Project::new().run(&[&["check", "--format", "json"], arguments].concat()).json_lines().remove(0)
}

fn ids(line: &Value) -> Vec<&str> {
    line["divergences"].as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap()).collect()
}

#[test]
fn a_divergence_is_shown_under_its_source_with_a_correction() {
    let run = Project::new().run(&["check", "-e", "CBV(b010)"]).exits(1);
    run.prints(str![[r#"
error[octal-number]: `b010` is b10 in DXC and b8 in clang
 --> <text>:1:5
  |
1 | CBV(b010)
  |     ^^^^
  |
  = help: Write `b10`.

portable: CBV(b10)

checked 1 signature: 1 error

"#]]);
}

#[test]
fn json_has_both_requests_and_outcomes_and_every_cause() {
    let line = checked(&["-e", "CBV(b010), StaticSampler(s0, minLOD=1f)"]);
    assert_eq!(ids(&line), ["octal-number", "integer-with-f"]);
    assert_eq!(line["divergences"][1]["offset"], 36);
    assert_eq!(line["portable"], "CBV(b10), StaticSampler(s0, minLOD=1.f)");
    assert_eq!(line["requests"]["clang-23"]["version"], "1.1");
    assert_eq!(line["outcomes"]["dxc-1.9"]["status"], "accepted");
    assert_eq!(line["outcomes"]["clang-23"]["status"], "rejected");
}

#[test]
fn where_nothing_is_portable_the_message_shows_a_workaround() {
    let source = "StaticSampler(s0, addressU=TEXTURE_ADDRESS_MIRROR_ONCE)";
    let line = checked(&["-e", source]);
    assert_eq!(line["portable"], Value::Null);
    assert_snapshot(
        line["divergences"][0]["message"].as_str().unwrap(),
        str![[r#"
each compiler knows only its own spelling of the mirror-once address mode. No spelling is portable, so choose one with the preprocessor and put MIRROR_ONCE between two literals:
#ifdef __hlsl_dx_compiler
#define MIRROR_ONCE "TEXTURE_ADDRESS_MIRROR_ONCE"
#else
#define MIRROR_ONCE "TEXTURE_ADDRESS_MIRRORONCE"
#endif
"#]],
    );
    Project::new().run(&["check", "-e", source]).exits(1).prints(str![[r#"
error[mirror-once]: each compiler knows only its own spelling of the mirror-once address mode
 --> <text>:1:28
  |
1 | StaticSampler(s0, addressU=TEXTURE_ADDRESS_MIRROR_ONCE)
  |                            ^^^^^^^^^^^^^^^^^^^^^^^^^^^
  |
  = clang-23 [err_hlsl_invalid_token]: invalid value of addressU
  = help: No spelling is portable, so choose one with the preprocessor and put MIRROR_ONCE between two literals:
          #ifdef __hlsl_dx_compiler
          #define MIRROR_ONCE "TEXTURE_ADDRESS_MIRROR_ONCE"
          #else
          #define MIRROR_ONCE "TEXTURE_ADDRESS_MIRRORONCE"
          #endif

checked 1 signature: 1 error

"#]]);
}

#[test]
fn an_accepted_signature_passes_and_a_rejected_one_fails() {
    let project = Project::new();
    project.run(&["check", "-e", "CBV(b0)"]).exits(0).prints(str![[r#"
checked 1 signature: no errors or warnings

"#]]);
    project.run(&["check", "-e", "CBV(t0)"]).exits(1).prints(str![[r#"
error[4617]: Incorrect register type 't0' in CBV (expected b#)
 --> <text>:1:5
  |
1 | CBV(t0)
  |     ^^
  |
  = dxc-1.9 [4617]: Incorrect register type 't0' in CBV (expected b#)
  = clang-23 [err_hlsl_invalid_token]: invalid parameter of CBV

checked 1 signature: 1 error

"#]]);
}

#[test]
fn a_signature_may_take_64_dwords_and_no_more() {
    let project = Project::new();
    project.run(&["check", "-e", "RootConstants(b0, num32BitConstants=64)"]).exits(0).prints(str![
        [r#"
checked 1 signature: no errors or warnings

"#]
    ]);
    project
        .run(&["check", "-e", "RootConstants(b0, num32BitConstants=65)"])
        .exits(1)
        .prints(str![[r#"
error[too-large]: the signature takes 65 DWORDs, and Direct3D allows 64
 --> <text>:1:1
  |
1 | RootConstants(b0, num32BitConstants=65)
  | ^
  |
  = help: A constant takes 1 DWORD, a root descriptor 2 and a table 1. Move constants into a buffer, or descriptors into a table.

checked 1 signature: 1 error

"#]]);
}

#[test]
fn what_one_compiler_does_not_support_is_a_note_and_no_divergence() {
    let project = Project::new();
    project.run(&["check", "-e", "CBV(b010)", "--version", "1.2"]).exits(0).prints(str![[r#"
note[unsupported]: dxc-1.9: has no version 1.2
 --> <text>:1:1
  |
1 | CBV(b010)
  | ^

checked 1 signature: no errors or warnings

"#]]);
    project.run(&["check", "-e", "CBV(b010)", "--context", "local"]).exits(0).prints(str![[r#"
note[unsupported]: clang-23: has no local root signatures
 --> <text>:1:1
  |
1 | CBV(b010)
  | ^

checked 1 signature: no errors or warnings

"#]]);
}

#[test]
fn with_clang_alone_a_hang_is_shown_with_its_error() {
    let project = Project::new();
    project.run(&["check", "-e", "CBV(b0;)", "--compiler", "clang"]).exits(1).prints(str![[r#"
error[err_expected_either]: expected ')' or ','
 --> <text>:1:5
  |
1 | CBV(b0;)
  |     ^^
  |
  = clang-23 [err_expected_either]: expected ')' or ','
  = clang-23 [hung]: never finishes
  = help: Remove the `;`.

checked 1 signature: 1 error

"#]]);
}

#[test]
fn releases_can_be_picked() {
    let source = "StaticSampler(s0, borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT)";
    assert!(ids(&checked(&["-e", source])).is_empty());
    let line = checked(&["-e", source, "--compiler", "dxc-1.6,dxc-1.9", "--compiler", "clang-22"]);
    assert_eq!(ids(&line), ["uint-border"]);
    assert_eq!(line["portable"], Value::Null);
}

#[test]
fn standard_input_is_one_signature_without_its_last_line_end() {
    Project::new().run_with_input(&["check"], "\u{feff}CBV(b0)\r\n").exits(0);
    Project::new().run_with_input(&["check"], "CBV(b0),\nSRV(t0)\n").exits(1).prints(str![[r#"
error[control-space]: only clang skips tabs and line breaks
 --> <stdin>:1:9
  |
1 | CBV(b0),␊
  |         ^
  |
  = dxc-1.9 [4612]: Unexpected token '\n' when parsing root signature
  = help: Use spaces. To spread a signature over lines, write one string literal on each.

checked 1 signature: 1 error

"#]]);
}

#[test]
fn a_bad_request_line_is_named_and_hides_no_other() {
    let project = Project::new();
    let lines = [
        json!({"source": "CBV(b010)"}),
        json!({"text": ""}),
        json!({"source": "", "version": "1.0", "name": "a key of the user's own"}),
        json!({"source": "", "Verison": "1.0"}),
    ];
    project.write("requests", lines.map(|line| format!("{line}\r\n")).concat());
    let run = project.run(&["check", "--requests", "requests", "--format", "json"]).exits(2);
    assert_snapshot(
        &run.stderr,
        str![[r#"
checked 2 signatures, 2 requests not read: 1 error
error: requests:2: missing field `source` at column 11
error: requests:4: unknown key `Verison`; did you mean `version`?

"#]],
    );
    let fields = |line: &Value| json!([line["file"], line["line"], line["portable"]]);
    let found: Vec<_> = run.json_lines().iter().map(fields).collect();
    assert_eq!(found, [json!(["requests", 1, "CBV(b10)"]), json!(["requests", 3, ""])]);
    let run = project.check("--requests missing --requests requests").exits(2);
    run.says("error: missing: ").says("checked 2 signatures").says("1 file of requests not read");
    for flag in ["--version 1.0", "--context local"] {
        project.check(&format!("--requests requests {flag}")).exits(2).says("in each request");
    }
}

#[test]
fn control_characters_and_split_characters_stay_text() {
    let long = format!("CBV(b0) ;{}", "\u{e9}".repeat(300));
    for source in ["CBV(b0)\u{1b}[2J\u{9b}\u{202e}", &long, "CBV(", "\n"] {
        for format in ["human", "msvc", "json", "sarif"] {
            Project::new()
                .run(&["check", "-e", source, "--format", format])
                .exits(1)
                .lacks("\u{202e}");
        }
    }
}

#[test]
fn with_no_input_and_nothing_on_standard_input_it_says_what_to_do() {
    let project = Project::new();
    for input in ["", "\u{feff}\r\n"] {
        project.run_with_input(&["check"], input).exits(2).says("name a shader or a folder");
    }
    project.run_with_input(&["check", "-"], "").exits(0);

    project.write("rootsig.yml", "strict: true");
    project.check("").exits(2).says("rootsig.yml is not read; rename it to rootsig.yaml");
    project.write("rootsig.yaml", "strict: true");
    project.check("").exits(2).says("rootsig.yaml names no shaders").lacks("rootsig.yml");

    project.write("shaders/post/a.hlsl", "");
    let mut command = project.command(crate::support::PROGRAM);
    command.current_dir(project.path("shaders/post")).arg("check");
    project.finish(&mut command, b"").exits(2).says("pass --config ../../rootsig.yaml");
}
