//! `rootsig check --fix` and `--diff`.

use std::fs;

use crate::check_shaders::{MAIN, encodings, shared_header};
use crate::support::Project;

#[test]
fn a_diff_changes_nothing_and_a_fix_mends_the_header() {
    let project = shared_header(3);
    let before = project.read("s/common.hlsli");
    project.run(&["check", "s", "--diff"]).exits(1).says("-  \"CBV(b010)\"\n+  \"CBV(b10)\"\n");
    assert_eq!(project.read("s/common.hlsli"), before);
    project.run(&["check", "s", "--fix"]).exits(0).says("fixed s/common.hlsli");
    assert_eq!(project.read("s/common.hlsli"), before.replace("b010", "b10"));
    project.run(&["check", "s", "--fix"]).exits(0).lacks("fixed");
}

#[test]
fn encoding_line_ends_and_layout_are_kept() {
    let text = |register, space, float| {
        format!(
            "// caf\u{e9}\n[RootSignature(\"CBV({register}, flags=\" /* a */\n\t\"{space}), \\\n StaticSampler(s0, minLOD={float})\")]\n{MAIN}"
        )
    };
    let (old, new) = (text("b0\" \"12abc", "+0", "2f"), text("b\" \"12", "0", "2.f"));
    for (old, new) in encodings(&old).into_iter().zip(encodings(&new)) {
        let project = Project::new();
        project.write("a.hlsl", old);
        project.run(&["check", "a.hlsl", "--fix"]).exits(0);
        assert_eq!(fs::read(project.path("a.hlsl")).unwrap(), new);
    }
}

#[test]
fn what_cannot_be_rewritten_safely_is_left_alone() {
    for text in [
        // The number is also a number to the shader.
        "#define S(x) #x\n#define N(x) S(x)\n#define SLOT 010\n[RootSignature(\"CBV(b\" N(SLOT) \")\")] void f() {}",
        // The literal is part of another number elsewhere.
        "#define TEN \"010\"\n[RootSignature(\"CBV(b\" TEN \")\")] void f() {}\n[RootSignature(\"CBV(b1\" TEN \")\")] void g() {}",
        // No text is portable.
        "[RootSignature(\"CBV(b010), CBV(b4294967295)\")] void f() {}",
    ] {
        let project = Project::new();
        project.write("a.hlsl", text);
        project.run(&["check", "a.hlsl", "--fix"]).exits(1).says("octal-number").lacks("fixed");
        assert_eq!(project.read("a.hlsl"), text);
    }
}

#[test]
fn a_read_only_file_is_named_and_kept() {
    let project = shared_header(1);
    let mut permissions = fs::metadata(project.path("s/common.hlsli")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(project.path("s/common.hlsli"), permissions).unwrap();
    project.run(&["check", "s", "--fix"]).exits(2).says("s/common.hlsli: the file is read-only");
    assert!(project.read("s/common.hlsli").contains("b010"));
}

#[cfg(unix)]
#[test]
fn a_write_that_is_cut_short_loses_nothing() {
    let project = Project::new();
    let text = format!("[RootSignature(\"CBV(b010)\")]\n{MAIN}{}", "// padding\n".repeat(2000));
    project.write("a.hlsl", &text);
    // Past the size limit a write kills the process or, with the signal ignored, fails.
    project
        .shell("trap '' XFSZ; ulimit -f 4; \"$ROOTSIG\" check a.hlsl --fix")
        .exits(2)
        .says("cannot write a.hlsl");
    assert_ne!(
        project.shell("ulimit -c 0; ulimit -f 4; exec \"$ROOTSIG\" check a.hlsl --fix").code,
        Some(0)
    );
    assert_eq!(project.read("a.hlsl"), text);
    project.run(&["check", ".", "--fix"]).exits(0).says("1 signature");
}
