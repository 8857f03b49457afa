//! `rootsig check` with dxc's flags, and with files of dxc command lines.

use serde_json::{Value, json};
use snapbox::str;

use crate::shaders::{MAIN, check_shader, sources, with_signature};
use crate::support::Project;

/// A shader whose header defines `RS` in one of two ways, as the flags choose.
fn with_two_variants() -> Project {
    let project = Project::new();
    project.write("inc/rs.h", "#if WIDE == 2 && __SHADER_TARGET_MAJOR == 6 && __SHADER_TARGET_MINOR == 0\n#define RS \"CBV(b2)\"\n#else\n#define RS \"CBV(b1)\"\n#endif\n");
    project.write("a.hlsl", "#include <rs.h>\n");
    project
}

#[test]
fn flags_may_be_joined_or_apart_and_choose_variants() {
    let project = with_two_variants();
    assert_eq!(
        sources(&project, &["a.hlsl", "-I", "inc", "-T", "rootsig_1_1", "-E", "RS"]),
        ["CBV(b1)"]
    );
    // dxc promotes a profile below 6.0.
    assert_eq!(
        sources(&project, &["a.hlsl", "-Iinc", "-DWIDE=2", "-Tps_5_1", "-rootsig-define", "RS"]),
        ["CBV(b2)"]
    );
}

#[test]
fn a_profile_for_version_1_0_needs_the_version_forced_too() {
    let project = with_two_variants();
    let arguments = ["check", "a.hlsl", "-Iinc", "-Trootsig_1_0", "-ERS"];
    project.run(&arguments).exits(1).prints(str![[r#"
error[profile-version]: `-T rootsig_1_0` selects the version in DXC, and not in clang
 --> inc/rs.h:4:9
  |
4 | #define RS "CBV(b1)"
  |         ^^
  |
 ::: a.hlsl:1:1
  |
1 | #include <rs.h>
  | - in this shader
  |
  = help: Pass `-force-rootsig-ver` too, with the same version.

checked 2 files (1 shader), 1 signature (1 use): 1 error

"#]]);
    project.run(&[&arguments[..], &["-force-rootsig-ver", "rootsig_1_0"]].concat()).exits(0);
}

#[test]
fn a_file_of_command_lines_gives_each_shader_its_flags() {
    let project = Project::new();
    project.write("b/my dir/a.hlsl", format!("#include \"rs.h\"\n[RootSignature(RS)]\n{MAIN}[RootSignature(\"CBV(b9)\")] void other() {{}}"));
    project.write(
        "b/inc/rs.h",
        "#define S(x) #x\n#define N(x) S(x)\n#define RS \"CBV(b\" N(SLOT) \")\"\n",
    );
    project.write(
        "b/build.txt",
        "rem two variants\r\n\"C:\\Program Files\\dxc.exe\" /nologo /T cs_6_0 /Emain /D SLOT=1 /I inc /Fo out.hlsl ^\r\n  \"my dir\\a.hlsl\"\r\n\r\n\
         dxc -O3 -Zi -HV 2021 -Tcs_6_0 -E other -DSLOT=2 -Iinc -Vn name 'my dir/a.hlsl' -Fo out.bin\r\n",
    );
    assert_eq!(
        sources(&project, &["--commands", "b/build.txt"]),
        [json!("CBV(b1)"), Value::Null, json!("CBV(b9)")]
    );
}

#[test]
fn a_command_line_whose_shader_is_missing_is_named() {
    let project = Project::new();
    project.write("bad.txt", "dxc -T cs_6_0 gone.hlsl\n");
    project.run(&["check", "--commands", "bad.txt"]).exits(2).prints(str![[r#"
checked nothing
--- stderr
error: bad.txt:1: there is no file gone.hlsl

"#]]);
}

#[test]
fn a_name_in_a_flag_is_reported_missing_only_if_no_compiler_has_it() {
    let text = format!("#ifdef __hlsl_dx_compiler\n#define RS \"CBV(b0)\"\n#endif\n{MAIN}");
    check_shader(&text, &["-rootsig-define", "RS"]).exits(1).prints(str![[r#"
a.hlsl(2,9): error per-compiler-text: DXC compiles `main` with the macro `RS`, and clang with no root signature. Let both compilers see the signature, or pass `--allow per-compiler-text` if only one should.
a.hlsl(2,13): note: DXC uses this signature
a.hlsl(1,2): note: DXC and clang take different branches here
a.hlsl(4,28): note: used by `main`
checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 1 error

"#]]);
    check_shader(&text, &["-rootsig-define", "SR"]).exits(2).prints(str![[r#"
a.hlsl(1,1): warning not-found: -rootsig-define names `SR`, which is not defined, so both compilers ignore it
checked 1 file (1 shader), 0 of 1 entry points compared (1 with no signature): 1 warning
--- stderr
error: no signature was found; check the paths, -D and -T, or pass --allow-empty

"#]]);
    check_shader(&text, &["-E", "mian"]).exits(2).prints(str![[r#"
a.hlsl(1,1): warning not-found: -E names `mian`, which is not a function here; for a macro, pass -T rootsig_1_1
checked 1 file (1 shader): 1 warning
--- stderr
error: no signature was found; check the paths, -D and -T, or pass --allow-empty

"#]]);
}

#[test]
fn a_command_line_needs_its_entry_point() {
    let project = Project::with("a.hlsl", with_signature("CBV(b0)").replace("main", "blur"));
    project.write("b.hlsl", with_signature("CBV(b1)"));
    let check = |flags| {
        project.write("build.txt", format!("dxc -T cs_6_0 {flags} a.hlsl\ndxc -T cs_6_0 b.hlsl\n"));
        project.check("--commands build.txt")
    };
    check("").exits(1).prints(str![[r#"
error[missing-entry-point]: missing entry point definition: no function is named `main`
 --> a.hlsl:1:1
  |
1 | [RootSignature("CBV(b0)")]
  | ^
  |
  = help: Name the entry point with `-E`.

checked 2 files (2 shaders), 2 signatures (2 uses), 1 of 1 entry points compared, 1 signature that no entry point gets: 1 error

"#]]);
    check("-E bulr").exits(1).prints(str![[r#"
error[missing-entry-point]: missing entry point definition: no function is named `bulr`
 --> a.hlsl:1:1
  |
1 | [RootSignature("CBV(b0)")]
  | ^
  |
  = help: Name the entry point with `-E`.

checked 2 files (2 shaders), 2 signatures (2 uses), 1 of 1 entry points compared, 1 signature that no entry point gets: 1 error

"#]]);
    check("-E blur").exits(0).prints(str![[r#"
checked 2 files (2 shaders), 2 signatures (2 uses), 2 of 2 entry points compared: no errors or warnings

"#]]);
    // Without a command line, every attribute counts.
    project.check(".").exits(0).prints(str![[r#"
checked 2 files (2 shaders), 2 signatures (2 uses), 2 of 2 entry points compared: no errors or warnings

"#]]);
}

#[test]
fn an_entry_point_that_is_a_subobject_is_called_one() {
    let text = "GlobalRootSignature scene = {\"CBV(b0)\"};\n";
    check_shader(text, &["-E", "scene"]).exits(0).prints(str![[r#"
a.hlsl(1,1): warning not-found: the entry point `scene` is a subobject and not a function; subobjects are compiled with -T lib_6_3
a.hlsl(1,1): warning subobject: clang has no subobjects. No spelling is portable. Put the subobject under `#ifdef __hlsl_dx_compiler`, and have the application create the signature for clang.
checked 1 file (1 shader), 1 signature (1 use): 2 warnings

"#]]);
}

#[test]
fn a_subobject_is_called_one_where_a_macro_is_wanted() {
    let text = "GlobalRootSignature scene = {\"CBV(b0)\"};\n";
    check_shader(text, &["-T", "rootsig_1_1", "-E", "scene"]).exits(1).says("is a subobject");
}

#[test]
fn a_command_line_whose_entry_point_is_a_subobject_fails() {
    let project = Project::with("a.hlsl", "GlobalRootSignature scene = {\"CBV(b0)\"};\n");
    project.write("build.txt", "dxc -T cs_6_0 -E scene a.hlsl\n");
    project.check("--commands build.txt").says("is a subobject").exits(1);
}

#[test]
fn a_signature_from_a_define_flag_is_shown_on_the_command_line() {
    let project = Project::with("a.hlsl", format!("[RootSignature(RS)]\n{MAIN}"));
    project.check("a.hlsl -D A=1 -D RS=\"CBV(b010)\"").exits(1).prints(str![[r#"
error[octal-number]: `b010` is b10 in DXC and b8 in clang
 --> <command line>:1:20
  |
1 | dxc ... -D RS="CBV(b010)"
  |                    ^^^^
  |
 ::: a.hlsl:1:2
  |
1 | [RootSignature(RS)]
  |  ------------- used by `main`
  |
  = help: Write `b10`.

checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 1 error

"#]]);
    project.check("a.hlsl -D A=1 -D RS=\"CBV(b010)\" --format msvc").exits(1).prints(str![[r#"
<command line>(1,20): error octal-number: `b010` is b10 in DXC and b8 in clang. Write `b10`.
a.hlsl(1,2): note: used by `main`
checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 1 error

"#]]);
}

#[test]
fn the_uses_of_a_rootsig_define_macro_are_the_shaders_that_get_it() {
    let project = Project::with("common.hlsli", "#define RS \"CBV(b010)\"\n");
    for name in ["a.hlsl", "b.hlsl", "c.hlsl"] {
        project.write(name, format!("#include \"common.hlsli\"\n{MAIN}"));
    }
    project.check(". -T cs_6_0 -rootsig-define RS").exits(1).prints(str![[r#"
error[octal-number]: `b010` is b10 in DXC and b8 in clang
 --> common.hlsli:1:17
  |
1 | #define RS "CBV(b010)"
  |                 ^^^^
  |
 ::: a.hlsl:2:28
  |
2 | [numthreads(1, 1, 1)] void main() {}
  |                            ---- used by `main`, and in 2 more places
  |
  = help: Write `b10`.

checked 4 files (3 shaders), 1 signature (3 uses), 3 of 3 entry points compared: 1 error

"#]]);
}

#[test]
fn a_misspelt_entry_point_leaves_nothing_to_compare() {
    let shader = with_signature("CBV(b0)");
    check_shader(&shader, &["-T", "cs_6_0", "-E", "mian"]).exits(2).prints(str![[r#"
a.hlsl(1,1): warning not-found: -E names `mian`, which is not a function here; for a macro, pass -T rootsig_1_1
checked 1 file (1 shader), 1 signature (1 use), 1 signature that no entry point gets: 1 warning
--- stderr
error: no entry point gets a signature; check -E, or pass --allow-empty

"#]]);
    check_shader(&shader, &["-T", "cs_6_0", "-E", "mian", "--allow-empty"]).exits(0);
}

#[test]
fn a_signature_that_no_entry_point_gets_is_counted() {
    check_shader(&with_signature("CBV(b0)"), &["-T", "lib_6_3"]).exits(0).prints(str![[r#"
checked 1 file (1 shader), 1 signature (1 use), 1 signature that no entry point gets: no errors or warnings

"#]]);
}

#[test]
fn a_dxc_flag_that_starts_with_e_is_not_a_signature() {
    let shader = format!("#ifdef __HLSL_ENABLE_16_BIT\n{}#endif\n", with_signature("CBV(b0)"));
    check_shader(&shader, &["-enable-16bit-types"]).exits(0).says("1 signature");
    check_shader(&shader, &["-enable-payload-qualifiers"]).exits(2).says("unexpected argument");
}

#[test]
fn many_releases_are_listed_with_commas() {
    let releases = ["--compiler", "dxc-1.8,dxc-1.9,clang-22,clang-23"];
    check_shader(&format!("[RootSignature(RS)]\n{MAIN}"), &releases)
        .says("for dxc-1.8, dxc-1.9, clang-22 and clang-23:");
}
