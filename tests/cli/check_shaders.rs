//! `rootsig check` finds the signatures in shaders, and says where they were written.

use serde_json::{Value, json};
use snapbox::str;

use crate::shaders::{MAIN, check_shader, shared_header, with_signature};
use crate::support::{PROGRAM, Project};

#[test]
fn a_shared_signature_is_reported_once_where_it_was_written() {
    let project = shared_header(200);
    project.check("s --format msvc").exits(1).prints(str![[r#"
s/common.hlsli(3,8): error octal-number: `b010` is b10 in DXC and b8 in clang. Write `b10`.
s/0.hlsl(2,2): note: used by `main`, and in 199 more places
checked 201 files (200 shaders), 1 signature (200 uses), 200 of 200 entry points compared: 1 error

"#]]);
    project.check("s").exits(1).prints(str![[r#"
error[octal-number]: `b010` is b10 in DXC and b8 in clang
 --> s/common.hlsli:3:8
  |
3 |   "CBV(b010)"
  |        ^^^^
  |
 ::: s/0.hlsl:2:2
  |
2 | [RootSignature(RS)]
  |  ------------- used by `main`, and in 199 more places
  |
  = help: Write `b10`.

checked 201 files (200 shaders), 1 signature (200 uses), 200 of 200 entry points compared: 1 error

"#]]);
}

#[test]
fn json_and_sarif_have_the_same_places() {
    let project = shared_header(1);
    let line = project.run(&["check", "s", "--format", "json"]).json_lines().remove(0);
    assert_eq!(line["file"], "s/common.hlsli");
    assert_eq!(line["line"], 2);
    assert_eq!(line["column"], 13);
    assert_eq!(line["divergences"][0]["line"], 3);
    assert_eq!(line["divergences"][0]["offset"], 13);
    let log = project.run(&["check", "s", "--format", "sarif"]).exits(1).json_lines().remove(0);
    let result = &log["runs"][0]["results"][0];
    let place = &result["locations"][0]["physicalLocation"];
    assert_eq!(result["ruleId"], "octal-number");
    assert_eq!(place["artifactLocation"]["uri"], "s/common.hlsli");
    assert_eq!(
        place["region"],
        json!({"startLine": 3, "startColumn": 8, "endLine": 3, "endColumn": 12})
    );
    assert_eq!(
        result["relatedLocations"][0]["physicalLocation"]["artifactLocation"]["uri"],
        "s/0.hlsl"
    );
}

#[test]
fn a_place_is_followed_through_stringify_continuations_and_line_directives() {
    let macros = "#define S(...) #__VA_ARGS__\n#define N(x) S(x)\n#define SLOT 1, nope\n";
    let text = format!("{macros}[RootSignature(\"CBV(b\" N(SLOT) \")\")]\n{MAIN}");
    check_shader(&text, &[]).exits(1).prints(str![[r#"
a.hlsl(3,17): error 4612: Unexpected token 'nope'
    dxc-1.9 [4612]: Unexpected token 'nope'
    clang-23 [err_hlsl_invalid_token]: invalid parameter of CBV
a.hlsl(4,2): note: used by `main`
checked 1 file (1 shader), 1 signature (1 use), 0 of 1 entry points compared (1 with a faulty signature): 1 error

"#]]);
    check_shader(&format!("[RootSignature(\"CBV(b0, \\\n  nope)\")]\n{MAIN}"), &[])
        .prints(str![[r#"
a.hlsl(2,3): error 4612: Unexpected token 'nope'
    dxc-1.9 [4612]: Unexpected token 'nope'
    clang-23 [err_hlsl_invalid_token]: invalid parameter of CBV
a.hlsl(1,2): note: used by `main`
checked 1 file (1 shader), 1 signature (1 use), 0 of 1 entry points compared (1 with a faulty signature): 1 error

"#]]);
    check_shader(&format!("#line 40 \"made.fx\"\n[RootSignature(\"nope\")]\n{MAIN}"), &[])
        .prints(str![[r#"
made.fx(40,17): error 4612: Unexpected token 'nope' when parsing root signature
    dxc-1.9 [4612]: Unexpected token 'nope' when parsing root signature
    clang-23 [err_hlsl_invalid_token]: invalid parameter of RootSignature
checked 1 file (1 shader), 1 signature (1 use), 0 of 1 entry points compared (1 with a faulty signature): 1 error

"#]]);
}

#[test]
fn signatures_are_found_among_any_hlsl() {
    let project = Project::new();
    project.write(
        "a.fx",
        r#"#define WHOLE [RootSignature("CBV(b1)")]
        #define INSIDE RootSignature("CBV(b2)")
        // [RootSignature("comment")]
        cbuffer C : register(b0) { float4 v[2] : packoffset(c0); };
        static const float table[] = { 1, f(2) };
        template<typename T> struct S { T get() { return t[0]; } };
        technique11 T { pass P { SetPixelShader(Compile(ps_5_0, one())); } }
        WHOLE float4 one(float4 p : SV_Position) : SV_Target { if (p.x) { discard; } return "[RootSignature(0)]"; }
        UNKNOWN(8, 8) [INSIDE] [unroll] vector<float, 4> two(uint a = g(1)) { broken(; }
        namespace n { [RootSignature("CBV(b3)")] void three(); }
        LocalRootSignature four = { "CBV(" "b4)", };"#,
    );
    // DXC stops at an attribute in a namespace, and clang has no subobjects.
    let lines = project.check(". --format json").json_lines();
    let read_by = |compiler: &str| -> Value {
        lines.iter().map(|line| line["requests"][compiler]["source"].clone()).collect()
    };
    assert_eq!(read_by("dxc-1.9"), json!(["CBV(b1)", "CBV(b2)", null, "CBV(b4)"]));
    assert_eq!(read_by("clang-23"), json!(["CBV(b1)", "CBV(b2)", "CBV(b3)", null]));
    project.check(". --format msvc").exits(1).prints(str![[r#"
a.fx(10,24): error attribute-in-namespace: only clang accepts the attribute directly inside a namespace. Move the function out of the namespace, or remove the attribute.
    dxc-1.9 [hlsl]: use of undeclared identifier 'RootSignature'
a.fx(11,9): warning subobject: clang has no subobjects. No spelling is portable. Put the subobject under `#ifdef __hlsl_dx_compiler`, and have the application create the signature for clang.
checked 1 file (1 shader), 4 signatures (4 uses), 2 of 2 entry points compared: 1 error, 1 warning

"#]]);
    project.check(". --allow attribute-in-namespace").exits(0);
}

#[test]
fn what_cannot_be_resolved_says_why_and_fails() {
    let text = format!(
        "#include \"gone.h\"\n[RootSignature(RS)]\n{MAIN}[RootSignature(\"CBV(b0)\")] void other() {{}}"
    );
    check_shader(&text, &[]).exits(1).prints(str![[r#"
a.hlsl(1,2): warning missing-include: cannot find the include "gone.h"; pass its folder with -I. The real compile may find it.
a.hlsl(2,16): error unresolved: cannot resolve this signature for dxc-1.9 and clang-23: `RS` is not defined, and may be in a missing header: cannot find the include "gone.h"; pass its folder with -I
checked 1 file (1 shader), 2 signatures (2 uses), 0 of 2 entry points compared (1 with a faulty signature, 1 in a partly read shader), 1 shader read only in part: 1 error, 1 warning

"#]]);
    check_shader(&text, &["-D", "RS=\"SRV(t0)\""]).exits(0);
    check_shader(&format!("[RootSignature(RS)]\n{MAIN}"), &[]).exits(1).prints(str![[r#"
a.hlsl(1,16): error unresolved: cannot resolve this signature for dxc-1.9 and clang-23: `RS` is not defined: check its name, or pass -D RS=..., or the -D or -T that selects its definition
checked 1 file (1 shader), 1 signature (1 use), 0 of 1 entry points compared (1 with a faulty signature): 1 error

"#]]);
    check_shader("", &["-T", "rootsig_1_1", "-E", "RS"]).exits(1).prints(str![[r#"
a.hlsl(1,1): error unresolved: cannot resolve this signature for dxc-1.9 and clang-23: the macro `RS` is not defined: name another with -E, or pass the -D or -I that it needs
checked 1 file (1 shader), 1 signature (1 use): 1 error

"#]]);
    check_shader(&format!("#error no platform\n[RootSignature(\"\")]\n{MAIN}"), &[])
        .exits(1)
        .prints(str![[r#"
a.hlsl(1,2): error preprocessor: #error no platform
checked 1 file (1 shader), 1 signature (1 use), 0 of 1 entry points compared (1 in a partly read shader): 1 error

"#]]);
}

#[test]
fn finding_nothing_is_a_failure() {
    let text = format!(
        "#define WITH [RootSignature(\"\")]\n#ifdef DX12\n[RootSignature(\"\")] void f();\nWITH\n#endif\n{MAIN}"
    );
    check_shader(&text, &[]).exits(2).prints(str![[r#"
checked 1 file (1 shader), 0 of 1 entry points compared (1 with no signature), 2 attributes left out by a conditional: no errors or warnings
--- stderr
error: no signature was found; check the paths, -D and -T, or pass --allow-empty

"#]]);
    check_shader(&text, &["--allow-empty"]).exits(0);
    check_shader(&text, &["-DDX12"]).exits(0).prints(str![[r#"
checked 1 file (1 shader), 2 signatures (2 uses), 1 of 1 entry points compared: no errors or warnings

"#]]);
}

#[test]
fn a_missing_path_is_an_error() {
    Project::new().run(&["check", "gone"]).exits(2).prints(str![[r#"
checked nothing
--- stderr
error: gone: [..]

"#]]);
}

#[test]
fn the_summary_counts_the_shaders_that_were_read_only_in_part() {
    let project = Project::with("whole.hlsl", with_signature("CBV(b0)"));
    project.write("common.hlsli", "#include \"gone.hlsli\"\n#include \"lost.hlsli\"\n");
    for name in ["a.hlsl", "b.hlsl"] {
        project.write(name, format!("#include \"common.hlsli\"\n{}", with_signature("CBV(b0)")));
    }
    project.check(". --format msvc").exits(0).prints(str![[r#"
common.hlsli(1,2): warning missing-include: cannot find the include "gone.hlsli"; pass its folder with -I. The real compile may find it.
common.hlsli(2,2): warning missing-include: cannot find the include "lost.hlsli"; pass its folder with -I. The real compile may find it.
checked 4 files (3 shaders), 3 signatures (3 uses), 1 of 3 entry points compared (2 in a partly read shader), 2 shaders read only in part: 2 warnings

"#]]);
    project.check(". --deny missing-include").exits(1);
}

#[test]
fn the_output_does_not_depend_on_the_number_of_threads() {
    let project = shared_header(40);
    for index in 0..60 {
        // Shaders of uneven length make the threads finish out of order.
        let padding = "static float x;\n".repeat(index * 37 % 11 * 5);
        let own = with_signature(&format!("CBV(b01{}), SRV(t0, spaec=1)", index % 8));
        project.write(
            &format!("s/own{index}.hlsl"),
            format!("#include \"gone{}.h\"\n{padding}{own}", index % 3),
        );
    }
    for format in ["human", "msvc", "json", "sarif"] {
        let [one, four] = ["1", "4"].map(|threads| {
            let mut command = project.command(PROGRAM);
            command.args(["check", "s", "--format", format]).env("RAYON_NUM_THREADS", threads);
            project.finish(&mut command, b"").exits(1).says("own59.hlsl").transcript()
        });
        assert_eq!(one, four, "{format}");
    }
}

#[test]
fn a_macro_that_lost_a_backslash_is_named_in_place_of_the_resources_that_it_lost() {
    let signature = "#define RS \"CBV(b0)\" \\\n  \", SRV(t0)\"\n  \", CBV(b1)\"\n";
    let buffer = "cbuffer Scene : register(b1) { float4 color; }\n";
    let main = "[RootSignature(RS)] float4 main() : SV_Target { return color; }\n";
    let project = Project::with("a.hlsl", [buffer, signature, main].concat());
    project.check("a.hlsl").exits(1).prints(str![[r#"
error[stray-string]: this string is outside any macro or declaration; is a `\` missing from the end of the line before?
 --> a.hlsl:4:3
  |
4 |   ", CBV(b1)"
  |   ^^^^^^^^^^^

checked 1 file (1 shader), 1 signature (1 use), 0 of 1 entry points compared (1 in a partly read shader): 1 error

"#]]);
    project.write("a.hlsl", [signature, buffer, main].concat());
    project.check("a.hlsl").exits(1).says("error[stray-string]");
    project.check("a.hlsl -T rootsig_1_1 -E RS").exits(0).says("warning[stray-string]");
    // Such a file is meant for `#include`.
    project.write("a.hlsl", "\"CBV(b0)\"\n");
    project.check("a.hlsl --allow-empty").exits(0).lacks("stray-string");
}

#[test]
fn each_macro_that_lost_a_backslash_is_named_once() {
    let project = Project::with("a.hlsli", "#define A \"CBV(b0)\"\n  \", CBV(b1)\"");
    let shader = r#"#include "a.hlsli"
        #define B "CBV(b0)"
          LATER(b2)
          ", CBV(b3)"
        #define RS "CBV(b0)"
          ", CBV(b4)"
        #define LATER(register) ", CBV(" #register ")"
        [RootSignature(RS)] [numthreads(1, 1, 1)] void main() {}"#;
    project.write("a.hlsl", shader);
    for flags in ["", "-T rootsig_1_1 -E RS --strict"] {
        let run =
            project.check(&format!("a.hlsl --format msvc {flags}")).exits(1).says(": 3 errors");
        run.says("a.hlsli(2,3)").says("a.hlsl(3,11)").says("a.hlsl(6,11)");
    }
}

#[test]
fn a_lost_backslash_is_named_wherever_it_is() {
    const STRAY: &str = "stray-string";
    const UNCLOSED: &str = "this string has no closing quote";
    const AS_MACRO: &str = "-T rootsig_1_1 -E RS --strict";
    let main = "[RootSignature(RS)] [numthreads(1, 1, 1)] void main() {}";
    let lost_line = "#define RS \"CBV(b0)\"\n  \", SRV(t0)\"\n";
    let lost_macro = "#define RS \"CBV(b0)\"\n  MORE\n#define MORE \", SRV(t0)\"\n";
    let inside_string = "#define RS \"CBV(b0), \\\n  SRV(t0),\n  UAV(u0)\"\n";
    for (shader, flags, finding) in [
        (format!("{lost_line}GlobalRootSignature only = {{ RS }};"), "", STRAY),
        (
            format!("{lost_line}float4 main() : SV_Target {{ return 0; }}"),
            "-E main --allow-empty",
            STRAY,
        ),
        (format!("[shader(\"compute\")]\n{lost_line}{main}"), "", STRAY),
        (format!("{lost_macro}{main}"), "", STRAY),
        (format!("{lost_macro}float f() {{ return 1; }}\n{main}"), "", STRAY),
        (lost_macro.into(), AS_MACRO, STRAY),
        (format!("{inside_string}{main}"), "", UNCLOSED),
        (inside_string.into(), AS_MACRO, UNCLOSED),
        (format!("#define RS\n  \"CBV(b0)\"\n{main}"), "", "that macro is empty"),
        (format!("{main}\n#define RS \"CBV(b0)\""), "", "`RS` is defined only further down"),
    ] {
        let run = Project::with("a.hlsl", shader).check(&format!("a.hlsl {flags}"));
        run.exits(1).says(finding).lacks("not-found").lacks("hang-on-stray-byte");
    }
}
