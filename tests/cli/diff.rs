//! `rootsig check --diff`.

use std::{env, fs};

use snapbox::str;

use crate::shaders::{encodings, shared_header, with_signature};
use crate::support::Project;

/// Applies `fix.patch` in a folder of the project, which becomes a repository.
fn git_apply(project: &Project, folder: &str) {
    for (folder, arguments) in [(".", "init -q"), (folder, "apply --whitespace=nowarn fix.patch")] {
        let mut git = project.command("git");
        // Without the user's settings, or the repository of a hook that runs these tests.
        git.env_clear().env("GIT_CONFIG_NOSYSTEM", "1").env("PATH", env::var_os("PATH").unwrap());
        git.args(arguments.split(' ')).current_dir(project.path(folder));
        project.finish(&mut git, b"").exits(0);
    }
}

#[test]
fn a_diff_shows_the_fix_and_changes_nothing() {
    let project = shared_header(3);
    let before = project.read("s/common.hlsli");
    project.check("s --diff").exits(1).prints(str![[r#"
--- a/s/common.hlsli
+++ b/s/common.hlsli
@@ -1,3 +1,3 @@
 #pragma once
 #define RS "SRV(t0), " /* slot */ \
-  "CBV(b010)"
+  "CBV(b10)"
--- stderr
checked 4 files (3 shaders), 1 signature (3 uses), 3 of 3 entry points compared: 1 error (1 fixed by the diff)

"#]]);
    assert_eq!(project.read("s/common.hlsli"), before);
}

#[test]
fn a_diff_says_what_it_leaves() {
    let project = Project::with("a.hlsl", with_signature("CBV(t0)"));
    project.check(". --diff").exits(1).prints(str![[r#"
--- stderr
error[4617]: Incorrect register type 't0' in CBV (expected b#)
 --> a.hlsl:1:21
  |
1 | [RootSignature("CBV(t0)")]
  |                     ^^
  |
  = dxc-1.9 [4617]: Incorrect register type 't0' in CBV (expected b#)
  = clang-23 [err_hlsl_invalid_token]: invalid parameter of CBV

checked 1 file (1 shader), 1 signature (1 use), 0 of 1 entry points compared (1 with a faulty signature): 1 error

"#]]);
    project.write("b.hlsl", with_signature("CBV(b010)"));
    project.check(". --diff").exits(1).prints(str![[r#"
--- a/b.hlsl
+++ b/b.hlsl
@@ -1,2 +1,2 @@
-[RootSignature("CBV(b010)")]
+[RootSignature("CBV(b10)")]
 [numthreads(1, 1, 1)] void main() {}
--- stderr
error[4617]: Incorrect register type 't0' in CBV (expected b#)
 --> a.hlsl:1:21
  |
1 | [RootSignature("CBV(t0)")]
  |                     ^^
  |
  = dxc-1.9 [4617]: Incorrect register type 't0' in CBV (expected b#)
  = clang-23 [err_hlsl_invalid_token]: invalid parameter of CBV

checked 2 files (2 shaders), 2 signatures (2 uses), 1 of 2 entry points compared (1 with a faulty signature): 2 errors (1 fixed by the diff)

"#]]);
}

#[test]
fn with_nothing_to_fix_the_diff_is_empty() {
    Project::with("a.hlsl", with_signature("CBV(b0)")).check(". --diff").exits(0).prints(str![[
        r#"
--- stderr
checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: no errors or warnings

"#
    ]]);
}

/// A patch holds the file's own bytes, so it goes to a file and not through the test's pipe.
#[test]
#[cfg_attr(windows, ignore = "needs git, which Wine lacks")]
fn git_applies_the_patch_whatever_the_encoding_and_the_name() {
    let variants = |register: &str| {
        let attribute = format!("[RootSignature(\"CBV({register})\")] void f() {{}}");
        let mut variants =
            vec![attribute.clone().into_bytes(), format!("{attribute}\n// end").into()];
        variants.extend(encodings(&format!("{attribute} // caf\u{e9}\n// \u{a9}\n")));
        variants.extend(encodings(&format!("// caf\u{e9}\n{attribute}")));
        variants
    };
    // Windows allows no quote in a name.
    let odd = if cfg!(windows) { "caf\u{e9} 1.hlsl" } else { "caf\u{e9} \"1\".hlsl" };
    let names = ["a.hlsl", "sub/folder/a.hlsl", "my shaders/a b.hlsl", odd];
    for (old, new) in variants("b010").into_iter().zip(variants("b10")) {
        let project = Project::new();
        for name in names {
            project.write(name, &old);
        }
        project.shell("rootsig check . --diff > fix.patch").exits(1);
        git_apply(&project, ".");
        for name in names {
            assert_eq!(fs::read(project.path(name)).unwrap(), new, "{name}");
        }
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs git, which Wine lacks")]
fn git_applies_a_patch_that_was_made_in_a_subfolder_of_the_repository() {
    let project = shared_header(1);
    let before = project.read("s/common.hlsli");
    project.shell("cd s && rootsig check . --diff > fix.patch").exits(1);
    git_apply(&project, "s");
    assert_eq!(project.read("s/common.hlsli"), before.replace("b010", "b10"));
}

#[test]
#[cfg_attr(windows, ignore = "needs git, which Wine lacks")]
fn a_patch_for_a_file_above_the_working_folder_says_where_to_apply_it() {
    let project = Project::with("h.h", "#define RS \"CBV(b010)\"\n");
    project.write("sub/a.hlsl", "#include \"../h.h\"\n[RootSignature(RS)] void main() {}\n");
    project.write("sub/b.hlsl", with_signature("CBV(b010)"));
    let run = project.shell("cd sub && rootsig check . --diff > ../fix.patch");
    run.exits(1).says("apply it from `..`");
    git_apply(&project, ".");
    project.check("sub").exits(0);
}

#[test]
fn a_patch_keeps_crlf_and_names_its_files_with_forward_slashes() {
    let project = Project::with("inc/h.h", "#define RS \"CBV(b010)\"\r\n");
    project.write("sub/a.hlsl", "#include \"..\\inc\\h.h\"\n[RootSignature(RS)] void main() {}\n");
    let run = project.shell("cd sub && rootsig check . --diff > ../fix.patch");
    run.exits(1).says("apply it from `..`");
    let hunk = "@@ -1 +1 @@\n-#define RS \"CBV(b010)\"\r\n+#define RS \"CBV(b10)\"\r\n";
    assert_eq!(project.read("fix.patch"), format!("--- a/inc/h.h\n+++ b/inc/h.h\n{hunk}"));
}

#[test]
fn an_edit_that_would_change_another_signature_is_declined_with_the_reason() {
    let shader = r#"#define N "010"
[RootSignature("CBV(b" N ")")] void f() {}
[RootSignature("CBV(b1" N ",)")] void g() {}
"#;
    let project = Project::with("a.hlsl", shader);
    for flag in ["--diff", "--fix"] {
        project.check(&format!(". {flag}")).exits(1).says("would change another signature");
    }
    // The reason is given only when a fix was asked for.
    project.check(".").exits(1).lacks("leaves this alone");
}
