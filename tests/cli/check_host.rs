//! Divergences in the HLSL around a signature.

use snapbox::str;

use crate::shaders::{MAIN, check_shader, with_signature};
use crate::support::Project;

#[test]
fn only_clang_checks_an_attribute_that_is_not_on_the_entry_point() {
    let helper =
        format!("[RootSignature(\"CBV(xx)\")] void helper() {{}}\n[RootSignature(\"\")]\n{MAIN}");
    check_shader(&helper, &["-E", "main"]).exits(1).prints(str![[r#"
a.hlsl(1,2): error attribute-off-entry: only clang checks the attribute of a function that is not an entry point. Fix the signature, or remove the attribute.
    clang-23 [err_hlsl_invalid_token]: invalid parameter of CBV
a.hlsl(1,21): note: clang-23 reports it here
checked 1 file (1 shader), 2 signatures (2 uses), 1 of 1 entry points compared, 1 signature that no entry point gets: 1 error

"#]]);
    check_shader(&helper, &["-E", "main", "--allow", "attribute-off-entry"]).exits(0);
    check_shader(&helper, &[]).exits(1).prints(str![[r#"
a.hlsl(1,21): error 4612: Unexpected token 'xx'
    dxc-1.9 [4612]: Unexpected token 'xx'
    clang-23 [err_hlsl_invalid_token]: invalid parameter of CBV
checked 1 file (1 shader), 2 signatures (2 uses), 1 of 2 entry points compared (1 with a faulty signature): 1 error

"#]]);
}

#[test]
fn each_attribute_on_a_prototype_is_named() {
    let prototypes = "#define RS \"CBV(b0)\"\n[RootSignature(RS)] void f();\n[RootSignature(RS)] void g();\nvoid f() {}\nvoid g() {}";
    check_shader(prototypes, &[]).exits(1).prints(str![[r#"
a.hlsl(2,2): error prototype-attribute: DXC compiles `f` with the signature in its attribute, and clang with no root signature. Put the attribute only on the definition.
a.hlsl(1,13): note: DXC uses this signature
a.hlsl(3,2): error prototype-attribute: DXC compiles `g` with the signature in its attribute, and clang with no root signature. Put the attribute only on the definition.
a.hlsl(1,13): note: DXC uses this signature
checked 1 file (1 shader), 1 signature (2 uses), 2 of 2 entry points compared: 2 errors

"#]]);
}

#[test]
fn each_compiler_may_have_its_own_spelling() {
    let own_spelling =
        "#ifdef __hlsl_dx_compiler\n#define M \"_ONCE\"\n#else\n#define M \"ONCE\"\n#endif\n";
    let sampler = |register| {
        format!(
            "{own_spelling}[RootSignature(\"StaticSampler({register}, addressU=TEXTURE_ADDRESS_MIRROR\" M \")\")]\n{MAIN}"
        )
    };
    check_shader(&sampler("s1"), &[]).exits(0);
    check_shader(&sampler("s010"), &[]).exits(1).prints(str![[r#"
a.hlsl(6,31): error octal-number: `s010` is s10 in DXC and s8 in clang. Write `s10`.
checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 1 error

"#]]);
}

#[test]
fn an_undef_of_the_rootsig_define_macro_is_shown_with_what_each_compiler_gets() {
    let project = Project::with("common.hlsli", "#define RS \"CBV(b1)\"\n");
    project.write("plain.hlsl", format!("#include \"common.hlsli\"\n{MAIN}"));
    project.write(
        "own.hlsl",
        format!("#include \"common.hlsli\"\n#undef RS\n{}", with_signature("CBV(b2)")),
    );
    project.check(". -T cs_6_0 -rootsig-define RS").exits(1).prints(str![[r#"
error[macro-timing]: DXC compiles `main` with the signature in its attribute, and clang with the macro `RS`
 --> own.hlsl:2:8
  |
2 | #undef RS
  |        ^^
  |
 ::: own.hlsl:3:17
  |
3 | [RootSignature("CBV(b2)")]
  |                 --- DXC uses this signature
  |
 ::: common.hlsli:1:13
  |
1 | #define RS "CBV(b1)"
  |             --- clang uses this signature
  |
 ::: own.hlsl:4:28
  |
4 | [numthreads(1, 1, 1)] void main() {}
  |                            ---- used by `main`
  |
  = help: Keep one definition in force from before the entry point to the end of the file. If a shader needs its own signature, define the macro again after the `#undef`, or compile that shader without `-rootsig-define`.

checked 3 files (2 shaders), 3 signatures (3 uses), 2 of 2 entry points compared: 1 error

"#]]);
    // The help is true.
    project.replace("own.hlsl", "#undef RS\n", "#undef RS\n#define RS \"CBV(b2)\"\n");
    project.check(". -T cs_6_0 -rootsig-define RS").exits(0);
}

#[test]
fn a_signature_for_dxc_alone_leaves_clang_with_none_and_is_still_checked() {
    let check = |text| {
        let shader =
            format!("#ifdef __hlsl_dx_compiler\n[RootSignature(\"{text}\")]\n#endif\n{MAIN}");
        Project::with("a.hlsl", shader).check("a.hlsl").exits(1)
    };
    check("CBV(b0)").prints(str![[r#"
error[per-compiler-text]: DXC compiles `main` with the signature in its attribute, and clang with no root signature
 --> a.hlsl:2:2
  |
2 | [RootSignature("CBV(b0)")]
  |  ^^^^^^^^^^^^^  --- DXC uses this signature
  |
 ::: a.hlsl:1:2
  |
1 | #ifdef __hlsl_dx_compiler
  |  ----- DXC and clang take different branches here
  |
  = help: Let both compilers see the signature, or pass `--allow per-compiler-text` if only one should.

checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 1 error

"#]]);
    check("CBV(b010)").prints(str![[r#"
error[octal-number]: `b010` is b10 in DXC and b8 in clang
 --> a.hlsl:2:21
  |
2 | [RootSignature("CBV(b010)")]
  |                     ^^^^
  |
  = help: Write `b10`.

error[per-compiler-text]: DXC compiles `main` with the signature in its attribute, and clang with no root signature
 --> a.hlsl:2:2
  |
2 | [RootSignature("CBV(b010)")]
  |  ^^^^^^^^^^^^^  --- DXC uses this signature
  |
 ::: a.hlsl:1:2
  |
1 | #ifdef __hlsl_dx_compiler
  |  ----- DXC and clang take different branches here
  |
  = help: Let both compilers see the signature, or pass `--allow per-compiler-text` if only one should.

checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 2 errors

"#]]);
}

#[test]
fn a_typo_that_only_dxc_reads_gets_its_help() {
    let shader =
        format!("#ifdef __hlsl_dx_compiler\n[RootSignature(\"CBV(b0,spaec=1)\")]\n#endif\n{MAIN}");
    for arguments in [&[][..], &["--allow", "per-compiler-text"]] {
        check_shader(&shader, arguments)
            .exits(1)
            .says("Did you mean `space`?")
            .lacks("branches agree");
    }
}

#[test]
fn a_finding_in_a_header_names_a_shader_and_counts_the_rest() {
    let project =
        Project::with("rs.h", "#ifdef __hlsl_dx_compiler\n#define RS \"CBV(b0)\"\n#endif\n");
    project.write("main.h", format!("#include \"rs.h\"\n{MAIN}"));
    for name in ["a.hlsl", "b.hlsl", "c.hlsl"] {
        project.write(name, "#include \"main.h\"\n");
    }
    let run = project.check(". -T cs_6_0 -rootsig-define RS --format msvc");
    run.exits(1).says("a.hlsl(1,1): note: in this shader, and in 2 more");
}

#[test]
fn a_hang_off_the_entry_point_is_marked_once() {
    let shader =
        format!("[RootSignature(\"CBV(b0;)\")] void f() {{}}\n{}", with_signature("CBV(b0)"));
    let run = check_shader(&shader, &["-E", "main"]).exits(1);
    assert_eq!(run.stdout.matches("reports it here").count(), 1);
}
