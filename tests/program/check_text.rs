//! `rootsig check` on text that is in no shader, and `rootsig explain`.

use serde_json::{Value, json};

use crate::support::Project;

fn checked(arguments: &[&str]) -> Value {
    Project::new().run(&[&["check", "--format", "json"], arguments].concat()).json_lines().remove(0)
}

fn ids(line: &Value) -> Vec<&str> {
    line["divergences"].as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap()).collect()
}

#[test]
fn a_divergence_is_shown_under_its_source_with_what_to_write() {
    let run = Project::new().run(&["check", "-e", "CBV(b010)"]).exits(1);
    run.says("error[octal-number]: `b010` is b10 in DXC and b8 in clang")
        .says("1 | CBV(b010)\n  |     ^^^^")
        .says("Write `b10`.")
        .says("portable: CBV(b10)");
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
fn where_nothing_is_portable_the_message_shows_the_way_round() {
    let line = checked(&["-e", "StaticSampler(s0, addressU=TEXTURE_ADDRESS_MIRROR_ONCE)"]);
    assert_eq!(line["portable"], Value::Null);
    assert!(
        line["divergences"][0]["message"].as_str().unwrap().contains("#ifdef __hlsl_dx_compiler")
    );
}

#[test]
fn only_errors_fail() {
    let project = Project::new();
    project.run(&["check", "-e", "CBV(b0)"]).exits(0).says("1 signature: 0 errors");
    project.run(&["check", "-e", "CBV(t0)"]).exits(1).says("error[4617]");
    project
        .run(&["check", "-e", "RootConstants(b0, num32BitConstants=64)"])
        .exits(0)
        .lacks("DWORD");
    project
        .run(&["check", "-e", "RootConstants(b0, num32BitConstants=65)"])
        .exits(0)
        .says("65 DWORDs");
    project
        .run(&["check", "-e", "CBV(b010)", "--version", "1.2"])
        .exits(0)
        .says("has no version 1.2");
    project.run(&["check", "-e", "CBV(b010)", "--context", "local"]).exits(0).says("no local root");
    project
        .run(&["check", "-e", "CBV(b0;)", "--compiler", "clang"])
        .exits(1)
        .says("never finishes");
}

#[test]
fn releases_can_be_picked() {
    let source = "StaticSampler(s0, borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT)";
    assert!(ids(&checked(&["-e", source])).is_empty());
    let line = checked(&["-e", source, "--compiler", "dxc-1.6,dxc-1.9", "--compiler", "clang-22"]);
    assert_eq!((ids(&line), &line["portable"]), (vec!["uint-border"], &Value::Null));
}

#[test]
fn a_misspelt_word_gets_a_suggestion() {
    for (source, wanted) in [
        ("CBV(b0, visiblity=SHADER_VISIBILITY_ALL)", "`visibility`"),
        ("CBV(b0, visibility=D3D12_SHADER_VISIBILITY_PIXEL)", "`SHADER_VISIBILITY_PIXEL`"),
        ("CBV(B3)", "`b3`"),
        ("CBV(b0, space1)", "`space=1`"),
    ] {
        Project::new().run(&["check", "-e", source]).says(&format!("Did you mean {wanted}?"));
    }
    Project::new().run(&["check", "-e", "CBV(b0, zebra=1)"]).lacks("Did you mean");
}

#[test]
fn standard_input_is_one_signature_without_its_last_line_end() {
    Project::new().run_with_input(&["check"], "\u{feff}CBV(b0)\r\n").exits(0);
    Project::new().run_with_input(&["check"], "CBV(b0),\nSRV(t0)\n").exits(1).says("control-space");
}

#[test]
fn a_bad_request_line_is_named_and_hides_no_other() {
    let project = Project::new();
    let lines = [
        json!({"source": "CBV(b010)"}),
        json!({"text": ""}),
        json!({"source": "", "version": "1.0"}),
    ];
    project.write("requests", lines.map(|line| format!("{line}\r\n")).concat());
    let run = project
        .run(&["check", "--requests", "requests", "--format", "json"])
        .exits(2)
        .says("requests:2");
    let portable: Vec<_> = run.json_lines().iter().map(|line| line["portable"].clone()).collect();
    assert_eq!(portable, ["CBV(b10)", ""]);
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
fn allowing_a_divergence_covers_its_diagnostics_and_nothing_else() {
    let check = |source, id| Project::new().run(&["check", "-e", source, "--allow", id]);
    check("CBV(b08)", "octal-number").exits(0).says("2 accepted");
    check("CBV(b08, flags=+0)", "octal-number").exits(1).says("signed-zero-flags");
    check("CBV(b0;)", "hang-on-stray-byte").exits(1).says("4612");
    check("CBV(b0)", "octal").exits(2).says("no such id");
}

#[test]
fn explain_knows_divergences_and_codes() {
    let project = Project::new();
    project.run(&["explain", "octal-number"]).exits(0).says("clang-23: accepted for 1.1: CBV(b8)");
    project.run(&["explain", "4613"]).exits(0).says("second `RootFlags`");
    project.run(&["explain"]).exits(0).says("mirror-once").says("4621");
    project.run(&["explain", "octal-numbers"]).exits(2).says("nearest is `octal-number`");
}
