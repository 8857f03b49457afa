//! `rootsig check --baseline` and `--update-baseline`.

use snapbox::str;

use crate::shaders::{MAIN, shared_header, with_signature};
use crate::support::{PROGRAM, Project, Run, assert_snapshot};

const FILE: &str = "known.yaml";

fn gate(project: &Project, arguments: &str) -> Run {
    project.check(&format!("{arguments} --baseline {FILE} --format msvc"))
}

/// Accepts all that the project has, and gives each entry a note.
fn with_baseline(project: Project) -> Project {
    gate(&project, ". --update-baseline").exits(0);
    project.replace(FILE, "note: \"\"", "note: \"next sprint\"");
    project
}

#[test]
fn a_baseline_must_exist() {
    gate(&shared_header(1), ".").exits(2).prints(str![[r#"
--- stderr
error: known.yaml: there is no such baseline; --update-baseline makes one

"#]]);
}

#[test]
fn a_baseline_accepts_only_known_findings_and_keeps_notes() {
    let project = shared_header(1);
    project.write("other.hlsl", with_signature("CBV(xx)"));
    let project = with_baseline(project);
    assert_snapshot(
        project.read(FILE),
        str![[r##"
# --update-baseline rewrites this file. It keeps each `note`, and your comments.
format: 3
known:
- {id: rejected, file: other.hlsl, text: "CBV(xx)", compilers: [dxc-1.9, clang-23], shaders: [other.hlsl], note: "next sprint"}
- {id: octal-number, file: s/common.hlsli, text: "SRV(t0), CBV(b010)", compilers: [dxc-1.9, clang-23], shaders: [s/0.hlsl], note: "next sprint"}

"##]],
    );
    project.replace("s/common.hlsli", "#pragma once\n", "#pragma once\n// moved down\n");
    gate(&project, ".").exits(0).prints(str![[r#"
checked 3 files (2 shaders), 2 signatures (2 uses), 1 of 2 entry points compared (1 with a faulty signature): 2 accepted

"#]]);

    project.write("s/new.hlsl", with_signature("SRV(t0), CBV(b010)"));
    gate(&project, ".").exits(1).prints(str![[r#"
s/new.hlsl(1,30): error octal-number: `b010` is b10 in DXC and b8 in clang. Write `b10`.
checked 4 files (3 shaders), 3 signatures (3 uses), 2 of 3 entry points compared (1 with a faulty signature): 1 error, 2 accepted

"#]]);
    project.remove("s/new.hlsl");
    project.replace("s/common.hlsli", "b010", "b10");
    gate(&project, ".").exits(0).prints(str![[r#"
findings in the baseline that no longer occur: 1; --update-baseline drops them
checked 3 files (2 shaders), 2 signatures (2 uses), 1 of 2 entry points compared (1 with a faulty signature): 1 accepted

"#]]);
    gate(&project, "s --update-baseline").exits(0);
    assert_snapshot(
        project.read(FILE),
        str![[r##"
# --update-baseline rewrites this file. It keeps each `note`, and your comments.
format: 3
known:
- {id: rejected, file: other.hlsl, text: "CBV(xx)", compilers: [dxc-1.9, clang-23], shaders: [other.hlsl], note: "next sprint"}

"##]],
    );
}

#[test]
fn an_entry_lapses_when_clang_s_branch_changes() {
    let branches = "#ifdef __hlsl_dx_compiler\n#define RS \"CBV(b0)\"\n#else\n#define RS \"CBV(b1)\"\n#endif\n";
    let project =
        with_baseline(Project::with("a.hlsl", format!("{branches}[RootSignature(RS)]\n{MAIN}")));
    gate(&project, ".").exits(0);
    project.replace("a.hlsl", "CBV(b1)", "CBV(b2)");
    gate(&project, ".").exits(1).prints(str![[r#"
a.hlsl(6,2): error per-compiler-text: the preprocessor gives each compiler a different signature. Make the branches agree, or pass `--allow per-compiler-text` if the difference is intended.
a.hlsl(2,18): note: DXC reads `CBV(b0)`
a.hlsl(4,18): note: clang reads `CBV(b2)`
a.hlsl(1,2): note: DXC and clang take different branches here
findings in the baseline that no longer occur: 1; --update-baseline drops them
checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 1 error

"#]]);
}

#[test]
fn an_entry_does_not_cover_a_new_shader_with_the_same_fault() {
    let project = with_baseline(shared_header(2));
    project.write("s/new.hlsl", project.read("s/0.hlsl"));
    gate(&project, ".").exits(1).prints(str![[r#"
s/common.hlsli(3,8): error octal-number: `b010` is b10 in DXC and b8 in clang. Write `b10`. The baseline accepts this in other shaders, but not in s/new.hlsl.
s/new.hlsl(2,2): note: used by `main`, and in 2 more places
checked 4 files (3 shaders), 1 signature (3 uses), 3 of 3 entry points compared: 1 error

"#]]);
    gate(&project, "s/new.hlsl --update-baseline").exits(0);
    gate(&project, ".").exits(0);
    assert_snapshot(
        project.read(FILE),
        str![[r##"
# --update-baseline rewrites this file. It keeps each `note`, and your comments.
format: 3
known:
- {id: octal-number, file: s/common.hlsli, text: "SRV(t0), CBV(b010)", compilers: [dxc-1.9, clang-23], shaders: [s/0.hlsl, s/1.hlsl, s/new.hlsl], note: "next sprint"}

"##]],
    );
}

#[test]
fn an_update_from_one_user_of_a_header_keeps_the_entries_of_the_others() {
    let project = shared_header(2);
    project
        .write("s/clean.hlsl", format!("#include \"common.hlsli\"\n{}", with_signature("CBV(b0)")));
    let project = with_baseline(project);
    let before = project.read(FILE);
    for shader in ["s/clean.hlsl", "s/0.hlsl"] {
        gate(&project, shader).exits(0).lacks("no longer occur");
        gate(&project, &format!("{shader} --update-baseline")).exits(0);
        assert_eq!(project.read(FILE), before, "{shader}");
    }
}

#[test]
fn an_update_with_allow_or_with_one_compiler_keeps_live_entries() {
    let project = shared_header(2);
    project.write("other.hlsl", with_signature("CBV(xx)"));
    let project = with_baseline(project);
    let before = project.read(FILE);
    for flags in [
        "--allow octal-number",
        "--allow rejected",
        "--allow 4612",
        "--compiler dxc",
        "--compiler clang",
    ] {
        gate(&project, &format!(". {flags}")).exits(0).lacks("no longer occur");
        gate(&project, &format!(". {flags} --update-baseline")).exits(0);
        assert_eq!(project.read(FILE), before, "{flags}");
    }
}

#[test]
fn an_update_drops_a_shader_that_was_deleted() {
    let project = with_baseline(shared_header(2));
    project.remove("s/1.hlsl");
    gate(&project, ". --update-baseline").exits(0);
    assert_snapshot(
        project.read(FILE),
        str![[r##"
# --update-baseline rewrites this file. It keeps each `note`, and your comments.
format: 3
known:
- {id: octal-number, file: s/common.hlsli, text: "SRV(t0), CBV(b010)", compilers: [dxc-1.9, clang-23], shaders: [s/0.hlsl], note: "next sprint"}

"##]],
    );
}

#[test]
fn an_update_from_another_folder_loses_no_note() {
    for (baseline, first_folder, second_folder) in
        [("k.yaml", ".", "s"), ("k.yaml", "s", "."), ("k.yaml", "s", "t"), ("s/k.yaml", ".", "s")]
    {
        let project = Project::with("s/a.hlsl", with_signature("CBV(b010)"));
        project.write("t/b.hlsl", with_signature("CBV(b0)"));
        let update_from = |folder| {
            let mut command = project.command(PROGRAM);
            command.args(["check", ".", "--update-baseline", "--baseline"]);
            command.arg(project.path(baseline));
            project.finish(command.current_dir(project.path(folder)), b"")
        };
        update_from(first_folder).exits(0).says("1 added, 0 dropped");
        // A note is lost only when its entry is dropped.
        update_from(second_folder).exits(0).says(" 0 dropped");
    }
}

#[test]
fn a_shader_that_lacks_an_include_drops_no_entry() {
    let shader =
        format!("#include \"on.h\"\n#if ON\n[RootSignature(\"CBV(b010)\")]\n#endif\n{MAIN}");
    let project = Project::with("a.hlsl", shader);
    project.write("on.h", "#define ON 1\n");
    let project = with_baseline(project);
    project.remove("on.h");
    gate(&project, ". --update-baseline --allow-empty").exits(0).says("1 added, 0 dropped");
    assert!(project.read(FILE).contains("next sprint"));
}

#[test]
fn only_a_run_with_an_entry_s_flags_drops_it() {
    let branches = "#if Q\n#define RS \"CBV(b010)\"\n#else\n#define RS \"CBV(b0)\"\n#endif\n";
    let project = Project::with("a.hlsl", format!("{branches}[RootSignature(RS)]\n{MAIN}"));
    gate(&project, ". -DQ=1 --update-baseline").exits(0).says("1 added, 0 dropped");
    project.replace(FILE, "note: \"\"", "note: \"next sprint\"");
    gate(&project, ".").exits(0).lacks("no longer occur");
    gate(&project, ". --update-baseline").exits(0).says("0 added, 0 dropped");
    gate(&project, ". -DQ=2").exits(0);
    gate(&project, ". -DQ=2 --update-baseline").exits(0).says("1 added, 0 dropped");
    assert_snapshot(
        project.read(FILE),
        str![[r##"
# --update-baseline rewrites this file. It keeps each `note`, and your comments.
format: 3
known:
- id: octal-number
  file: a.hlsl
  text: "CBV(b010)"
  compilers: [dxc-1.9, clang-23]
  flags: "-D Q=1"
  shaders: [a.hlsl]
  note: "next sprint"
- id: octal-number
  file: a.hlsl
  text: "CBV(b010)"
  compilers: [dxc-1.9, clang-23]
  flags: "-D Q=2"
  shaders: [a.hlsl]
  note: "next sprint"

"##]],
    );
    project.replace("a.hlsl", "#if Q", "#if Q == 2");
    gate(&project, ". -D Q=1 --update-baseline").exits(0).says("0 added, 1 dropped");
    gate(&project, ". -DQ=2").exits(0).says("1 accepted");
}

/// Two entry points use `sky`, and only the first one's signature lacks it.
fn with_unbound_resource() -> Project {
    with_baseline(Project::with(
        "a.hlsl",
        r#"Texture2D sky : register(t0);
[RootSignature("CBV(b0)")] float4 first() : SV_Target { return sky.Load(0); }
[RootSignature("DescriptorTable(SRV(t0))")] float4 second() : SV_Target { return sky.Load(0); }
"#,
    ))
}

#[test]
fn an_entry_for_a_resource_covers_only_its_own_signature() {
    let project = with_unbound_resource();
    assert_snapshot(
        project.read(FILE),
        str![[r##"
# --update-baseline rewrites this file. It keeps each `note`, and your comments.
format: 3
known:
- id: unbound-resource
  file: a.hlsl
  about: "sky register(t0, space0)"
  text: "CBV(b0)"
  compilers: [dxc-1.9, clang-23]
  shaders: [a.hlsl]
  note: "next sprint"

"##]],
    );
    gate(&project, ". --deny warnings").exits(0);
    project.replace("a.hlsl", "SRV(t0)", "SRV(t1)");
    gate(&project, ". --deny warnings").exits(1).says("1 error, 1 accepted");
}

#[test]
fn an_update_keeps_an_entry_whose_check_did_not_run() {
    for (right, wrong) in [
        ("CBV(b0)", "CBV(b0"),
        ("CBV(b0)", "CBV(b0,)"),
        ("\"CBV(b0)\"", "UNDEFINED"),
        ("RootSignature(\"CBV", "rootsignature(\"CBV"),
        ("Texture2D sky", "#error later\nTexture2D sky"),
        ("Texture2D sky", "Texture2D sky[UNKNOWN]"),
    ] {
        let project = with_unbound_resource();
        project.replace("a.hlsl", right, wrong);
        // The second update already finds the mistake in the baseline.
        for _ in 0..2 {
            gate(&project, ". --update-baseline").exits(0).says("0 dropped");
        }
        project.replace("a.hlsl", wrong, right);
        gate(&project, ". --deny warnings").exits(0);
        assert_eq!(project.read(FILE).matches("next sprint").count(), 1, "{wrong}");
    }
}

#[test]
fn a_resource_s_note_follows_an_edit_to_its_signature_and_goes_with_the_fault() {
    let project = with_unbound_resource();
    project.replace("a.hlsl", "CBV(b0)", "CBV(b1)");
    gate(&project, ". --update-baseline").exits(0).says("1 added, 1 dropped");
    assert!(project.read(FILE).contains("next sprint"));
    project.replace("a.hlsl", "CBV(b1)", "DescriptorTable(SRV(t0)), CBV(b1)");
    gate(&project, ". --update-baseline").exits(0).says("0 added, 1 dropped");
}

#[test]
fn every_note_survives_an_edit_to_several_signatures_at_once() {
    let project = with_unbound_resource();
    project.replace("a.hlsl", "SRV(t0)", "SRV(t1)");
    gate(&project, ". --update-baseline").exits(0);
    project.replace(FILE, "note: \"\"", "note: \"the other\"");
    project.replace("a.hlsl", "SRV(t1)", "SRV(t2)");
    project.replace("a.hlsl", "CBV(b0)", "CBV(b2)");
    gate(&project, ". --update-baseline").exits(0).says("2 added, 2 dropped");
    assert!(["next sprint", "the other"].iter().all(|note| project.read(FILE).contains(note)));
}

#[test]
fn an_update_counts_what_it_keeps_for_a_typo_in_a_file_of_requests() {
    let project = Project::with("r.jsonl", r#"{"source": "CBV(b010)"}"#);
    gate(&project, "--requests r.jsonl --update-baseline").exits(0);
    project.replace("r.jsonl", "b010)", "b010");
    gate(&project, "--requests r.jsonl --update-baseline").exits(0).says("0 dropped, 1 kept");
}

/// A project with one finding in its signature file, and one for a resource of its shader.
fn with_signature_file(text: &str) -> Project {
    let shader =
        "RWBuffer<uint> o : register(u0);\n[numthreads(1, 1, 1)] void main() { o[0] = 1; }";
    let project = Project::with("a.hlsl", shader);
    project.write("rs.txt", text);
    project
}

const SIGNATURE_FILE: &str = "// The scene\nCBV(b010), // per frame\nSRV(t0)\n";

#[test]
fn an_entry_outlasts_line_ends_and_comments_in_the_file_of_a_signature() {
    for inputs in [". --signature rs.txt", "."] {
        let project = with_signature_file(SIGNATURE_FILE);
        if inputs == "." {
            project
                .write("rootsig.yaml", "signatures:\n- {shaders: [a.hlsl], signature: rs.txt}\n");
        }
        gate(&project, &format!("{inputs} --update-baseline")).exits(0).says("2 added");
        let written = project.read(FILE);
        for edited in [
            SIGNATURE_FILE.replace('\n', "\r\n"),
            SIGNATURE_FILE.replace("per frame", "once for each caf\u{e9}"),
            "CBV(b010),\n\n\t// new\n\tSRV(t0) // last".into(),
        ] {
            project.write("rs.txt", edited);
            gate(&project, inputs).exits(0).says("2 accepted").lacks("no longer occur");
            project.remove(FILE);
            gate(&project, &format!("{inputs} --update-baseline")).exits(0);
            assert_eq!(project.read(FILE), written);
        }
        project.write("rs.txt", SIGNATURE_FILE.replace("t0", "t1"));
        gate(&project, inputs).exits(1).says("2 errors");
    }
}

#[test]
fn an_entry_that_has_the_spaces_of_its_comments_outlasts_them_too() {
    let project = with_signature_file(SIGNATURE_FILE);
    let check = || gate(&project, ". --signature rs.txt");
    let update = || gate(&project, ". --signature rs.txt --update-baseline");
    update().exits(0);
    // An earlier release wrote a space for each byte of a comment or a line break.
    let blanked = |text: &str| " ".repeat(text.len());
    let as_released =
        format!("{}CBV(b010),{}SRV(t0)", blanked("// The scene\n"), blanked(" // per frame\n"));
    project.replace(FILE, "CBV(b010), SRV(t0)", &as_released);
    let released = project.read(FILE);
    project.write("rs.txt", SIGNATURE_FILE.replace('\n', "\r\n"));
    check().exits(0).says("2 accepted");
    update().exits(0).says("0 added, 0 dropped");
    assert_eq!(project.read(FILE), released);
}

#[test]
fn an_accepted_stray_string_hides_no_other() {
    let shader = format!("#define A \"CBV(b0),\"\n  \"SRV(t0)\"\n[RootSignature(\"\")] {MAIN}\n");
    let project = with_baseline(Project::with("a.hlsl", &shader));
    project.write("a.hlsl", shader + "#define B \"CBV(b1),\"\n  \"SRV(t1)\"\n");
    gate(&project, ".").exits(1).says(": 1 error, 1 accepted");
}

#[test]
fn an_update_that_is_not_written_accepts_only_what_the_file_does() {
    let project = with_baseline(Project::with("old.hlsl", with_signature("CBV(b010)")));
    let before = project.read(FILE);
    project.write("new.hlsl", with_signature("CBV(b011)"));
    project.write("requests", "{\"source\": \"CBV(b012)\"}\n");
    project.write("bad", "not a request\n");
    for incomplete in ["missing.hlsl", "--requests missing", "--requests bad"] {
        let inputs = format!("old.hlsl new.hlsl --requests requests {incomplete}");
        let run = gate(&project, &format!("{inputs} --update-baseline")).exits(2);
        let run = run.says("new.hlsl(").says("requests(1").lacks("old.hlsl(");
        run.says("the baseline was not updated").says(": 2 errors, 1 accepted");
        assert_eq!(project.read(FILE), before);
    }
}

#[test]
fn an_update_that_finds_no_signature_shows_the_likely_cause() {
    let project = Project::with("a.hlsl", "#include \"signed.hlsli\"\n");
    let run = gate(&project, "a.hlsl --update-baseline").exits(2);
    run.says("no signature was found").says("missing-include").lacks("accepted");
}

#[test]
fn a_run_that_cannot_read_a_signature_leaves_the_baseline_and_says_so() {
    let project = Project::with("a.hlsl", "[numthreads(1, 1, 1)] void main() {}");
    project.write("a.rootsig", "CBV(b010)");
    project.write("rootsig.yaml", "signatures: [{shaders: [a.hlsl], signature: a.rootsig}]");
    gate(&project, "--update-baseline").exits(0).says("1 added");
    let before = project.read(FILE);
    project.remove("a.rootsig");
    gate(&project, "").exits(2).lacks("no longer occur");
    gate(&project, "--update-baseline").exits(2).says("the baseline was not updated");
    assert_eq!(project.read(FILE), before);
}
