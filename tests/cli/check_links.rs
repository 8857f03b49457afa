//! `rootsig check` on folders with symbolic links.

use snapbox::str;

use crate::shaders::{MAIN, shared_header, sources, with_signature};
use crate::support::Project;

#[test]
fn a_link_loop_and_an_odd_file_name_do_no_harm() {
    let project = shared_header(1);
    std::os::unix::fs::symlink("..", project.path("s/up")).unwrap();
    project.write("s/\u{1b}[2J\n.hlsl", format!("[RootSignature(\"CBV(b011)\")]\n{MAIN}"));
    project.run(&["check", ".", "--format", "msvc"]).exits(1).prints(str![[r#"
s/\u{1b}[2J\n.hlsl(1,21): error octal-number: `b011` is b11 in DXC and b9 in clang. Write `b11`.
s/common.hlsli(3,8): error octal-number: `b010` is b10 in DXC and b8 in clang. Write `b10`.
s/0.hlsl(2,2): note: used by `main`
checked 3 files (2 shaders), 2 signatures (2 uses), 2 of 2 entry points compared: 2 errors

"#]]);
}

#[test]
fn a_shader_that_is_linked_into_two_folders_gets_the_includes_of_each() {
    let project =
        Project::with("one/a.hlsl", format!("#include \"rs.h\"\n[RootSignature(RS)]\n{MAIN}"));
    project.write("one/rs.h", "#define RS \"CBV(b1)\"\n");
    project.write("two/rs.h", "#define RS \"CBV(b020)\"\n");
    std::os::unix::fs::symlink("../one/a.hlsl", project.path("two/a.hlsl")).unwrap();
    assert_eq!(sources(&project, &["."]), ["CBV(b1)", "CBV(b020)"]);
    project.check(". --format msvc").exits(1).prints(str![[r#"
two/rs.h(1,17): error octal-number: `b020` is b20 in DXC and b16 in clang. Write `b20`.
two/a.hlsl(2,2): note: used by `main`
checked 3 files (1 shader), 2 signatures (2 uses), 1 of 1 entry points compared: 1 error

"#]]);
}

#[test]
fn a_dangling_link_fails_the_run_only_if_it_is_named_like_a_shader() {
    let project = Project::with("a.hlsl", with_signature("CBV(b0)"));
    std::os::unix::fs::symlink("gone", project.path("latest")).unwrap();
    project.check(".").exits(0).prints(str![[r#"
checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: no errors or warnings

"#]]);
    std::os::unix::fs::symlink("gone", project.path("b.hlsl")).unwrap();
    project.check(".").exits(2).prints(str![[r#"
checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: no errors or warnings
--- stderr
error: b.hlsl: No such file or directory (os error 2)

"#]]);
}
