//! `rootsig check` on trees of shaders.

use serde_json::{Value, json};

use crate::support::{Project, Run};

pub const MAIN: &str = "[numthreads(1, 1, 1)] void main() {}\n";

fn shader(text: &str, arguments: &[&str]) -> Run {
    let project = Project::new();
    project.write("a.hlsl", text);
    project.run_capped(&[&["check", "a.hlsl", "--format", "msvc"], arguments].concat(), "")
}

fn sources(project: &Project, arguments: &[&str]) -> Vec<Value> {
    let lines = project.run(&[&["check", "--format", "json"], arguments].concat()).json_lines();
    lines.iter().map(|line| line["requests"]["dxc-1.9"]["source"].clone()).collect()
}

/// A header with an octal register on its third line, and `count` shaders that use it.
pub fn shared_header(count: usize) -> Project {
    let project = Project::new();
    project.write(
        "s/common.hlsli",
        "#pragma once\n#define RS \"SRV(t0), \" /* slot */ \\\n  \"CBV(b010)\"\n",
    );
    for index in 0..count {
        project.write(
            &format!("s/{index}.hlsl"),
            format!("#include \"common.hlsli\"\n[RootSignature(RS)]\n{MAIN}"),
        );
    }
    project
}

#[test]
fn a_shared_signature_is_reported_once_where_it_was_written() {
    let run = shared_header(200).run(&["check", "s", "--format", "msvc"]).exits(1);
    assert_eq!(run.stdout.matches("octal-number").count(), 1);
    run.says("s/common.hlsli(3,8): error octal-number:")
        .says("s/0.hlsl(2,2): note: used by `main`, and in 199 more places")
        .says("201 files (200 shaders), 1 signature (200 uses)");
}

#[test]
fn json_and_sarif_have_the_same_places() {
    let project = shared_header(1);
    let line = project.run(&["check", "s", "--format", "json"]).json_lines().remove(0);
    assert_eq!(
        [&line["file"], &line["line"], &line["column"]],
        [&json!("s/common.hlsli"), &json!(2), &json!(13)]
    );
    assert_eq!([&line["divergences"][0]["line"], &line["divergences"][0]["offset"]], [3, 13]);
    let log = project.run(&["check", "s", "--format", "sarif"]).exits(1).json_lines().remove(0);
    let result = &log["runs"][0]["results"][0];
    let place = &result["locations"][0]["physicalLocation"];
    assert_eq!(
        [&result["ruleId"], &place["artifactLocation"]["uri"]],
        ["octal-number", "s/common.hlsli"]
    );
    assert_eq!(place["region"], json!({"startLine": 3, "startColumn": 8, "endColumn": 12}));
    assert_eq!(
        result["relatedLocations"][0]["physicalLocation"]["artifactLocation"]["uri"],
        "s/0.hlsl"
    );
}

#[test]
fn a_place_is_followed_through_stringify_continuations_and_line_directives() {
    let helper = "#define S(x) #x\n#define N(x) S(x)\n#define SLOT 1, nope\n";
    let text = helper.replace("S(x) #x", "S(...) #__VA_ARGS__")
        + "[RootSignature(\"CBV(b\" N(SLOT) \")\")]\n"
        + MAIN;
    shader(&text, &[]).exits(1).says("a.hlsl(3,17): error 4612");
    shader(&format!("[RootSignature(\"CBV(b0, \\\n  nope)\")]\n{MAIN}"), &[])
        .says("a.hlsl(2,3): error 4612");
    shader(&format!("#line 40 \"made.fx\"\n[RootSignature(\"nope\")]\n{MAIN}"), &[])
        .says("made.fx(40,17): error");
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
    assert_eq!(sources(&project, &["."]), ["CBV(b1)", "CBV(b2)", "CBV(b3)", "CBV(b4)"]);
    project.run(&["check", "."]).exits(0).says("warning[subobject]");
}

#[test]
fn flags_may_be_joined_or_apart_and_choose_variants() {
    let project = Project::new();
    project.write("inc/rs.h", "#if WIDE == 2 && __SHADER_TARGET_MAJOR == 5\n#define RS \"CBV(b2)\"\n#else\n#define RS \"CBV(b1)\"\n#endif\n");
    project.write("a.hlsl", "#include <rs.h>\n");
    assert_eq!(
        sources(&project, &["a.hlsl", "-I", "inc", "-T", "rootsig_1_1", "-E", "RS"]),
        ["CBV(b1)"]
    );
    assert_eq!(
        sources(&project, &["a.hlsl", "-Iinc", "-DWIDE=2", "-Tps_5_1", "-rootsig-define", "RS"]),
        ["CBV(b2)"]
    );
    let arguments = ["check", "a.hlsl", "-Iinc", "-Trootsig_1_0", "-ERS"];
    project.run(&arguments).exits(1).says("profile-version");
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
    project.write("bad.txt", "dxc -T cs_6_0 gone.hlsl\n");
    project
        .run(&["check", "--commands", "bad.txt"])
        .exits(2)
        .says("bad.txt:1: there is no file gone.hlsl");
}

/// The same text as Windows tools save it.
pub fn encodings(text: &str) -> [Vec<u8>; 4] {
    let text = text.replace('\n', "\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    [
        format!("\u{feff}{text}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        text.chars().map(|it| it as u8).collect(),
    ]
}

#[test]
fn files_from_windows_read_as_clean_ones() {
    let header = "// \u{a9} caf\u{e9}\n#define RS \"CBV(b0), \" \\\n  \"SRV(t01\\\n0)\" \\\n";
    for bytes in encodings(header) {
        let project = Project::new();
        project.write("Include/Common.hlsli", bytes);
        project.write(
            "src/A.HLSL",
            format!("#include \"..\\include\\COMMON.hlsli\"\r\n[RootSignature(RS)]\r\n{MAIN}"),
        );
        project
            .run(&["check", "src", "--format", "msvc"])
            .exits(1)
            .says("(3,8): error octal-number: `t010`");
    }
}

#[test]
fn what_cannot_be_resolved_says_why_and_fails() {
    let text = format!(
        "#include \"gone.h\"\n[RootSignature(RS)]\n{MAIN}[RootSignature(\"CBV(b0)\")] void other() {{}}"
    );
    shader(&text, &[])
        .exits(1)
        .says("warning missing-include")
        .says("`RS` is not defined, perhaps")
        .says("2 signatures");
    shader(&text, &["-D", "RS=\"SRV(t0)\""]).exits(0);
    shader(&format!("[RootSignature(RS)]\n{MAIN}"), &[])
        .exits(1)
        .says("a.hlsl(1,16): error unresolved")
        .says("pass -D RS=");
    shader("", &["-T", "rootsig_1_1", "-E", "RS"]).exits(1).says("the macro `RS` is not defined");
    shader(&format!("#error no platform\n[RootSignature(\"\")]\n{MAIN}"), &[])
        .exits(1)
        .says("#error no platform");
}

#[test]
fn a_name_in_a_flag_is_missed_only_if_no_compiler_has_it() {
    let text = format!("#ifdef __hlsl_dx_compiler\n#define RS \"CBV(b0)\"\n#endif\n{MAIN}");
    shader(&text, &["-rootsig-define", "RS"]).exits(1).says("per-compiler-text").lacks("not-found");
    shader(&text, &["-rootsig-define", "SR"])
        .exits(2)
        .says("warning not-found: -rootsig-define names `SR`");
    shader(&text, &["-E", "mian"]).exits(2).says("warning not-found: -E names `mian`");
}

#[test]
fn finding_nothing_is_no_success() {
    let text = format!(
        "#define WITH [RootSignature(\"\")]\n#ifdef DX12\n[RootSignature(\"\")] void f();\nWITH\n#endif\n{MAIN}"
    );
    shader(&text, &[])
        .exits(2)
        .says("0 signatures (0 uses), 2 attributes left out by a conditional");
    shader(&text, &["--allow-empty"]).exits(0);
    shader(&text, &["-DDX12"]).exits(0).says("0 attributes left out");
    Project::new().run(&["check", "gone"]).exits(2).says("gone: ");
}

#[test]
fn host_level_divergences_are_named_where_they_are() {
    let helper =
        format!("[RootSignature(\"CBV(xx)\")] void helper() {{}}\n[RootSignature(\"\")]\n{MAIN}");
    shader(&helper, &["-E", "main"]).exits(1).says("a.hlsl(1,2): error attribute-off-entry");
    shader(&helper, &["-E", "main", "--allow", "attribute-off-entry"]).exits(0);
    shader(&helper, &[]).exits(1).lacks("attribute-off-entry");

    let prototypes = "#define RS \"CBV(b0)\"\n[RootSignature(RS)] void f();\n[RootSignature(RS)] void g();\nvoid f() {}\nvoid g() {}";
    shader(prototypes, &[])
        .says("a.hlsl(2,2): error prototype-attribute")
        .says("a.hlsl(3,2): error prototype-attribute");

    let own_spelling =
        "#ifdef __hlsl_dx_compiler\n#define M \"_ONCE\"\n#else\n#define M \"ONCE\"\n#endif\n";
    let sampler = |register| {
        format!(
            "{own_spelling}[RootSignature(\"StaticSampler({register}, addressU=TEXTURE_ADDRESS_MIRROR\" M \")\")]\n{MAIN}"
        )
    };
    shader(&sampler("s1"), &[]).exits(0);
    shader(&sampler("s010"), &[])
        .exits(1)
        .says("octal-number")
        .lacks("mirror-once")
        .lacks("per-compiler-text");
}

#[test]
fn a_baseline_accepts_known_findings_alone_and_keeps_notes() {
    let project = shared_header(1);
    project.write("other.hlsl", format!("[RootSignature(\"CBV(xx)\")]\n{MAIN}"));
    let check =
        |more: &[&str]| project.run(&[&["check", "--baseline", "known.yaml"], more].concat());
    check(&["."]).exits(2).says("known.yaml");
    check(&[".", "--update-baseline"]).exits(0);
    project.replace("known.yaml", "note: \"\"", "note: next sprint");
    project.replace("s/common.hlsli", "#pragma once\n", "#pragma once\n// moved down\n");
    check(&["."]).exits(0).says("3 accepted");

    project.write("s/new.hlsl", format!("[RootSignature(\"SRV(t0), CBV(b010)\")]\n{MAIN}"));
    check(&["."]).exits(1).says("new.hlsl").lacks("common.hlsli");
    project.remove("s/new.hlsl");
    project.replace("s/common.hlsli", "b010", "b10");
    check(&["."]).exits(0).says("no longer occur");
    check(&["s", "--update-baseline"]).exits(0);
    let baseline = project.read("known.yaml");
    assert!(baseline.contains("next sprint") && !baseline.contains("octal-number"), "{baseline}");
}

#[test]
fn runaway_input_meets_a_named_limit() {
    let doubling = |step: &dyn Fn(usize) -> String| (1..60).map(step).collect::<String>();
    let laughs = doubling(&|n| format!("#define M{n} M{0} M{0}\n", n - 1));
    let quoting = doubling(&|n| format!("#define Q{n}(x) Q{}(#x #x)\n", n - 1));
    let long_literal =
        format!("#define M0 \"{}\"\n{laughs}[RootSignature(M14)] void f();", " ".repeat(10_000));
    for (text, limit) in [
        ("#include \"a.hlsl\"\n".to_owned(), "200 nested includes"),
        (format!("{laughs}M59"), "4000000 tokens"),
        (format!("{quoting}Q59(a)"), "8 MiB for the text"),
        (long_literal, "8 MiB for the text"),
        (format!("#define F(x) x\n{}{}", "F(".repeat(5000), ")".repeat(5000)), "128 levels"),
        (format!("#if {}\n#endif", "(-".repeat(100_000)), "128 levels"),
        (";".repeat(15 << 20), "4000000 tokens"),
        (" ".repeat(17 << 20), "16 MiB for a shader file"),
    ] {
        shader(&text, &[]).exits(2).says("a.hlsl").says(limit);
    }
    shader(&("[a(]".repeat(100_000) + "; [RootSignature(\"\")] void f() {}"), &[]).exits(0);
    let deep = format!(
        "{}[RootSignature(\"\")] void f() {}",
        "#if 1\n".repeat(50_000),
        "{(".repeat(50_000)
    );
    shader(&(deep + "\n" + &"#endif\n".repeat(50_000)), &[]).exits(0);
}

#[cfg(unix)]
#[test]
fn a_link_loop_and_an_odd_file_name_do_no_harm() {
    let project = shared_header(1);
    std::os::unix::fs::symlink("..", project.path("s/up")).unwrap();
    project.write("s/\u{1b}[2J\n.hlsl", format!("[RootSignature(\"CBV(b011)\")]\n{MAIN}"));
    project.run(&["check", "."]).exits(1).says("2 signatures");
}
