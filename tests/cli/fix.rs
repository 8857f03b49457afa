//! `rootsig check --fix`.

use std::fs;

use snapbox::str;

use crate::shaders::{MAIN, encodings, shared_header, with_signature};
use crate::support::{Project, assert_snapshot};

#[test]
fn a_shared_header_is_fixed_once() {
    let project = shared_header(3);
    let before = project.read("s/common.hlsli");
    project.check("s --fix").exits(0).prints(str![[r#"
fixed s/common.hlsli
checked 4 files (3 shaders), 1 signature (3 uses), 3 of 3 entry points compared: no errors or warnings

"#]]);
    assert_eq!(project.read("s/common.hlsli"), before.replace("b010", "b10"));
    project.check("s --fix").exits(0).prints(str![[r#"
checked 4 files (3 shaders), 1 signature (3 uses), 3 of 3 entry points compared: no errors or warnings

"#]]);
}

#[test]
fn encoding_line_ends_and_layout_are_kept() {
    let text = |register, flags, min_lod| {
        format!(
            "// caf\u{e9}\n[RootSignature(\"CBV({register}, flags=\" /* a */\n\t\"{flags}), \\\n StaticSampler(s0, minLOD={min_lod})\")]\n{MAIN}"
        )
    };
    // The register is split between two string literals.
    let old = text("b0\" \"12abc", "+0", "2f");
    let new = text("b\" \"12", "0", "2.f");
    for (old, new) in encodings(&old).into_iter().zip(encodings(&new)) {
        let project = Project::new();
        project.write("a.hlsl", old);
        project.run(&["check", "a.hlsl", "--fix"]).exits(0);
        assert_eq!(fs::read(project.path("a.hlsl")).unwrap(), new);
    }
}

#[test]
fn what_cannot_be_rewritten_safely_is_left_alone() {
    let mut transcript = String::new();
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
        transcript += &project.check("a.hlsl --fix --format msvc").exits(1).transcript();
        assert_eq!(project.read("a.hlsl"), text);
    }
    assert_snapshot(
        transcript,
        str![[r#"
a.hlsl(4,21): error octal-number: `b010` is b10 in DXC and b8 in clang. Write `b10`. `--fix` leaves this alone, because a character to change comes from an escape, `#` or `##`.
checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 1 error
a.hlsl(2,21): error octal-number: `b010` is b10 in DXC and b8 in clang. Write `b10`. `--fix` leaves this alone, because the edit would change another signature that shares the text.
checked 1 file (1 shader), 2 signatures (2 uses), 2 of 2 entry points compared: 1 error
a.hlsl(1,21): error octal-number: `b010` is b10 in DXC and b8 in clang. Write `b10`. `--fix` leaves this alone, because the signature has no portable spelling.
a.hlsl(1,32): error last-register: only DXC accepts register 4294967295. No spelling is portable, since clang cannot bind this register. Move the binding, in the shader too. `--fix` leaves this alone, because the signature has no portable spelling.
    clang-23 [err_hlsl_invalid_rootsig_value]: value must be in the range [0, 4294967294]
checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 2 errors

"#]],
    );
}

#[test]
fn a_fix_does_not_change_a_signature_that_only_clang_accepts() {
    let text = "#define N \"010\"\n[RootSignature(\"CBV(b\" N \")\")] void f() {}\n[RootSignature(\"CBV(b1\" N \",)\")] void g() {}\n";
    let project = Project::with("a.hlsl", text);
    project.check("a.hlsl --fix --format msvc").exits(1).prints(str![[r#"
a.hlsl(2,21): error octal-number: `b010` is b10 in DXC and b8 in clang. Write `b10`. `--fix` leaves this alone, because the edit would change another signature that shares the text.
a.hlsl(3,28): error trailing-comma: only clang accepts a comma before `)`. Remove the comma. `--fix` leaves this alone, because the signature has no portable spelling.
    dxc-1.9 [4612]: Unexpected token ')'
checked 1 file (1 shader), 2 signatures (2 uses), 1 of 2 entry points compared (1 with a faulty signature): 2 errors

"#]]);
    assert_eq!(project.read("a.hlsl"), text);
}

#[test]
fn hard_links_are_kept() {
    let project = Project::with("a.hlsl", with_signature("CBV(b010)"));
    fs::hard_link(project.path("a.hlsl"), project.path("twin")).unwrap();
    project.check("a.hlsl --fix").exits(0);
    assert_eq!(project.read("twin"), with_signature("CBV(b10)"));
    // The two names still share one file.
    project.write("twin", "changed");
    assert_eq!(project.read("a.hlsl"), "changed");
}

#[cfg(unix)]
#[test]
fn the_owner_and_the_permissions_are_kept() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

    let project = Project::with("a.hlsl", with_signature("CBV(b010)"));
    let path = project.path("a.hlsl");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    // Only root can give a file away. For anyone else, it stays their own.
    _ = chown(&path, Some(1234), Some(5678));
    let identity =
        || fs::metadata(&path).map(|file| (file.uid(), file.gid(), file.mode())).unwrap();
    let before = identity();
    project.check("a.hlsl --fix").exits(0);
    assert_eq!(project.read("a.hlsl"), with_signature("CBV(b10)"));
    assert_eq!(identity(), before);
}

#[test]
fn a_read_only_file_is_named_and_kept() {
    let project = shared_header(1);
    project.make_read_only("s/common.hlsli");
    project.run(&["check", "s", "--fix"]).exits(2).prints(str![[r#"
error[octal-number]: `b010` is b10 in DXC and b8 in clang
 --> s/common.hlsli:3:8
  |
3 |   "CBV(b010)"
  |        ^^^^
  |
 ::: s/0.hlsl:2:2
  |
2 | [RootSignature(RS)]
  |  ------------- used by `main`
  |
  = help: Write `b10`.

checked 2 files (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 1 error
--- stderr
error: cannot write s/common.hlsli: the file is read-only

"#]]);
    assert!(project.read("s/common.hlsli").contains("b010"));
}

#[cfg(unix)]
#[test]
fn a_write_that_is_cut_short_loses_nothing() {
    let project = Project::new();
    let text = format!("[RootSignature(\"CBV(b010)\")]\n{MAIN}{}", "// padding\n".repeat(2000));
    project.write("a.hlsl", &text);
    // Past the size limit a write kills the process or, with the signal ignored, fails.
    project.shell("trap '' XFSZ; ulimit -f 4; \"$ROOTSIG\" check a.hlsl --fix").exits(2).prints(
        str![[r#"
error[octal-number]: `b010` is b10 in DXC and b8 in clang
 --> a.hlsl:1:21
  |
1 | [RootSignature("CBV(b010)")]
  |                     ^^^^
  |
  = help: Write `b10`.

checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 1 error
--- stderr
error: cannot write a.hlsl: File too large[..]

"#]],
    );
    assert_ne!(
        project.shell("ulimit -c 0; ulimit -f 4; exec \"$ROOTSIG\" check a.hlsl --fix").code,
        Some(0)
    );
    assert_eq!(project.read("a.hlsl"), text);
    project.run(&["check", ".", "--fix"]).exits(0).prints(str![[r#"
fixed a.hlsl
checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: no errors or warnings

"#]]);
}

const MACRO_FLAGS: [&str; 2] = ["-T rootsig_1_1 -E RS", "-T cs_6_0 -rootsig-define RS"];

#[test]
fn a_macro_whose_literals_start_their_lines_is_indented() {
    let text = |indent| {
        format!(
            "#define RS \\\n{indent}\"CBV(b0), \" \"CBV(b1), \"\\\n{indent}\"\" \\\n\t\"SRV(t0), \" \\ \n\\\n{indent}\"UAV(u0)\"\n{MAIN}"
        )
    };
    for flags in MACRO_FLAGS {
        for (old, new) in encodings(&text("")).into_iter().zip(encodings(&text("    "))) {
            let project = Project::with("a.hlsl", old);
            project.check(&format!("a.hlsl {flags} --fix")).exits(0).says("fixed a.hlsl");
            assert_eq!(fs::read(project.path("a.hlsl")).unwrap(), new);
        }
    }
}

#[test]
fn a_macro_that_needs_more_than_indentation_is_left_alone() {
    for body in ["\\\n\"CBV(b0), \\\n SRV(t0)\"", "\\\n\"CBV(b0), \" \\\n  \"SRV(t0)\\\n\""] {
        let text = format!("#define RS {body}\n{MAIN}");
        let project = Project::with("a.hlsl", &text);
        let run = project.check("a.hlsl -T rootsig_1_1 -E RS --fix").exits(1);
        run.says("because indenting the macro's lines is not enough");
        assert_eq!(project.read("a.hlsl"), text);
    }
}

#[test]
fn what_indentation_uncovers_is_fixed_in_the_same_run() {
    let project = Project::with("a.hlsl", "#define RS \\\n\"CBV(b010)\"\n");
    project.check("a.hlsl -T rootsig_1_1 -E RS --fix").exits(0);
    assert_eq!(project.read("a.hlsl"), "#define RS \\\n    \"CBV(b10)\"\n");
}
