//! `rootsig.yaml`.

use snapbox::str;

use crate::support::Project;

/// `tests/data/engine` has every key of format 1. Its `rootsig.yaml` must keep working as it is.
fn engine() -> Project {
    Project::copy_of("engine")
}

#[test]
fn one_run_checks_an_engine_with_signatures_of_every_form() {
    let project = engine();
    project.check("").exits(0).prints(str![[r#"
excluded 1 shader
checked 3 files (3 shaders), 4 signatures (8 uses), 6 of 6 entry points compared: no errors or warnings

"#]]);
    project.check("--list").exits(0).prints(str![[r#"
post/blur.hlsl:2: main
  global    signatures/post.rootsig
rays/paths.hlsl:4: Trace
  global    signatures/rays.rootsig
  local     signatures/hit.rootsig
rays/paths.hlsl:5: Miss
  global    signatures/rays.rootsig
  local     signatures/hit.rootsig
scene/mesh.hlsl:2: VSMain
  global    SCENE_RS
scene/mesh.hlsl:3: PSMain
  global    SCENE_RS
scene/mesh.hlsl:4: Cull
  global    signatures/post.rootsig
--- stderr
excluded 1 shader

"#]]);
}

#[test]
fn an_item_that_earlier_ones_shadow_is_pointed_out() {
    let project = Project::new();
    project.write("a.hlsl", "[numthreads(1, 1, 1)] void main() {}");
    project.write("a.rootsig", "CBV(b0)");
    let item = "- {shaders: [a.hlsl], signature: a.rootsig}";
    let for_main = "- {shaders: [a.hlsl], entries: [main], signature: a.rootsig}";
    project.write("rootsig.yaml", format!("signatures:\n{for_main}\n{item}\n{item}\n"));
    project.check("").exits(0).prints(str![[r#"
note: rootsig.yaml:4: this signature is never compared, since its shaders all get an earlier item
checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: no errors or warnings

"#]]);
}

#[test]
fn a_signature_may_be_a_blob_or_a_container() {
    let project = engine();
    for (text, status) in [("DescriptorTable(SRV(t0))", 0), ("DescriptorTable(SRV(t1))", 1)] {
        for form in [&["--bare"][..], &[]] {
            let compile = ["compile", "-e", text, "-o", "signatures/post.rootsig"];
            project.run(&[&compile, form].concat()).exits(0);
            project.check("").exits(status);
        }
    }
}

#[test]
fn paths_are_relative_to_the_file() {
    let project = engine();
    let mut command = project.command(crate::support::PROGRAM);
    command.current_dir(project.path("post")).args(["check", "--config", "../rootsig.yaml"]);
    project.finish(&mut command, b"").exits(0).says("6 of 6 entry points compared");
}

#[test]
fn a_flag_overrides_the_file() {
    let project = engine();
    // The file has `strict: true`, so a shader with no signature fails.
    project.write("bare.hlsl", "[numthreads(1, 1, 1)] void main() {}");
    project.check("").exits(1).says("error[no-signature]");
    project.check("--no-strict").exits(0);
    project.check("--allow no-signature").exits(0);
    project.write("bare.hlsl", "[RootSignature(\"\")] [numthreads(1, 1, 1)] void main() {}");
    project.replace("post/blur.hlsl", "register(t0)", "register(t1)");
    project.check("").exits(1).says("error[unbound-resource]");
    project.check("--allow unbound-resource").exits(0);
    project.check("post --signature scene/mesh.hlsl").exits(2).says("no root signature");
    project.write("own.hlsl", "[RootSignature(\"DescriptorTable(SRV(t1))\")] void main() {}");
    project.check("post --signature own.hlsl").exits(0);
    // The file allows `octal-number`.
    project.run(&["check", "-e", "CBV(b010)"]).exits(0);
    project.run(&["check", "-e", "CBV(b010)", "--deny", "octal-number"]).exits(1);
}

#[test]
fn a_mistake_is_named_with_its_line() {
    // Each is a piece of the engine's rootsig.yaml, and the mistake that takes its place.
    let mistakes = [
        ("format: 1", "format: 2\nnew: key"),
        ("strict:", "strcit:"),
        ("[octal-number]", "[octal]"),
        ("[third_party]", "[vendor]"),
        ("post/*.hlsl", "pots/*.hlsl"),
        ("post.rootsig", "gone.rootsig"),
        ("entries:", "entry:"),
        ("VS*", "GS*"),
        ("macro: SCENE_RS", "macro: SCENE"),
        ("macro: SCENE_RS", "name: SCENE_RS"),
        ("hit.rootsig", "gone.rootsig"),
    ];
    let error = |(right, wrong)| {
        let project = engine();
        project.replace("rootsig.yaml", right, wrong);
        project.check("").exits(2).stderr
    };
    crate::support::assert_snapshot(
        mistakes.map(error).concat(),
        str![[r#"
error: rootsig.yaml:1: this has format 2, and this release of rootsig reads format 1
error: rootsig.yaml: unknown key `strcit` at line 2
error: rootsig.yaml:3: no such id `octal`; the nearest is `octal-number`, and `rootsig explain` lists them all
error: rootsig.yaml:5: no file matches `vendor`
error: rootsig.yaml:7: no file matches `pots/*.hlsl`
error: rootsig.yaml:8: signatures/gone.rootsig: [..]
error: rootsig.yaml: unknown key `entry` at line 10
error: rootsig.yaml:10: no entry point matches `GS*`
error: rootsig.yaml:11: scene/common.hlsli: `SCENE` is not defined: check its name, or pass -D SCENE=..., or the -D or -T that selects its definition
error: rootsig.yaml: unknown key `name` at line 11
error: rootsig.yaml:16: signatures/gone.rootsig: [..]

"#]],
    );
}

#[test]
fn a_missing_file_is_named() {
    engine().check("--config gone.yaml").exits(2).says("gone.yaml");
}

#[test]
fn the_file_may_have_a_byte_order_mark_crlf_and_backslashes() {
    let project = engine();
    let text = project.read("rootsig.yaml").replace('\n', "\r\n").replace("post/", "Post\\");
    project.write("rootsig.yaml", format!("\u{feff}{text}"));
    project.check("").exits(0).says("6 of 6 entry points compared");
}

#[test]
fn a_blob_of_version_1_2_is_compared() {
    let project = engine();
    for (text, status) in [("DescriptorTable(SRV(t0))", 0), ("CBV(b0)", 1)] {
        let flags = ["--compiler", "clang", "--version", "1.2", "-o", "signatures/post.rootsig"];
        project.run(&[&["compile", "-e", text], &flags[..]].concat()).exits(0);
        project.check("").exits(status).says("6 of 6 entry points compared");
    }
}

#[test]
fn a_file_must_hold_a_signature_of_the_right_kind() {
    for (name, context, cause) in [
        (
            "signatures/hit.rootsig",
            "global",
            "rootsig.yaml:16: signatures/hit.rootsig: a local signature needs",
        ),
        ("signatures/rays.rootsig", "local", "belongs under `local`"),
    ] {
        let project = engine();
        project.run(&["compile", "-e", "CBV(b0)", "--context", context, "-o", name]).exits(0);
        project.check("").exits(2).says(cause);
        project.write(name, "");
        project.check("").exits(2).says("the file is empty");
    }
}

#[test]
fn entry_picks_among_the_signatures_of_a_shader() {
    let project = engine();
    let function = |name, text| format!("[RootSignature(\"{text}\")] void {name}() {{}}\n");
    let both = function("Right", "DescriptorTable(SRV(t0))") + &function("Wrong", "CBV(b0)");
    project.write("both.hlsli", both);
    let config = project.read("rootsig.yaml");
    for (value, status) in [
        ("both.hlsli", 2),
        ("{file: both.hlsli, entry: Right}", 0),
        ("{file: both.hlsli, entry: Wrong}", 1),
    ] {
        project.write("rootsig.yaml", config.replace("signatures/post.rootsig", value));
        project.check("").exits(status);
    }
}

#[test]
fn a_signature_that_cannot_be_read_is_located_and_hides_no_other_finding() {
    let main = "[numthreads(1, 1, 1)] void main() {}";
    let project = Project::with("a.hlsl", main);
    project.write("b.hlsl", format!("[RootSignature(\"CBV(b010)\")] {main}"));
    project.write(
        "rs.hlsli",
        format!("#define RS \\\n  COMMON\n#define CALL(x) x\n[RootSignature(RS)] {main}"),
    );
    for (source, reason) in [
        ("{file: rs.hlsli, entry: main}", "rs.hlsli:2: `COMMON` is not defined"),
        ("{file: rs.hlsli, macro: RS}", "rs.hlsli:2: `COMMON` is not defined"),
        ("{file: rs.hlsli, macro: OTHER}", "rs.hlsli: `OTHER` is not defined: check its name"),
        ("{file: rs.hlsli, macro: CALL}", "rs.hlsli: `CALL` is a macro with parameters"),
        ("missing.bin", "missing.bin: "),
    ] {
        let config = format!("signatures:\n- {{shaders: [a.hlsl], signature: {source}}}\n");
        project.write("rootsig.yaml", config);
        let run = project.check("").exits(2).says(&format!("error: rootsig.yaml:2: {reason}"));
        run.says("octal-number").says("1 with an unreadable signature");
        let sarif = project.run(&["check", "--format", "sarif"]).exits(2).stdout;
        assert!(sarif.contains("octal-number"), "{sarif}");
    }
}

#[test]
fn a_macro_is_read_with_the_flags_of_each_compile() {
    let project = engine();
    project.replace("scene/common.hlsli", "\"CBV(b0)\"", "VIEW");
    project.write(
        "scene/common.hlsli",
        format!("#include \"view.h\"\n{}", project.read("scene/common.hlsli")),
    );
    project.write(
        "include/view.h",
        "#if MOVED\n#define VIEW \"CBV(b1)\"\n#else\n#define VIEW \"CBV(b0)\"\n#endif",
    );
    project.check("scene/mesh.hlsl").exits(0);
    let compile = "-- -T ps_6_0 -E PSMain scene/mesh.hlsl";
    project.check(&format!("{compile} -I post")).exits(2).says("rootsig.yaml:11").says("view.h");
    project.check(&format!("{compile} -I include")).exits(0);
    project.check(&format!("{compile} -I include -D MOVED")).exits(1).says("`View` (b0)");
}

#[test]
fn fix_rewrites_a_signature_s_file_and_checks_it_again() {
    let project = engine();
    project.replace("rootsig.yaml", "[octal-number]", "[]");
    project.replace("signatures/post.rootsig", "SRV(t0)", "SRV(t0), UAV(u010)");
    project.check("--fix").exits(0).says("6 of 6 entry points compared: no errors");
    assert!(project.read("signatures/post.rootsig").contains("u10"));
}

#[test]
fn an_editor_may_check_an_excluded_file() {
    let arguments = ["check", "--stdin-name", "third_party/other.hlsl"];
    engine().run_with_input(&arguments, "").exits(0).says("excluded 1 shader");
}

#[test]
fn an_empty_file_is_not_the_empty_signature() {
    let project = Project::with("a.hlsl", "[numthreads(1, 1, 1)] void main() {}");
    for (name, contents) in [("a.rootsig", ""), ("b.rootsig", "\u{feff}"), ("c.cso", "")] {
        project.write(name, contents);
        let cause = format!("{name}: the file is empty");
        project.check(&format!("a.hlsl --signature {name}")).exits(2).says(&cause);
        project.run(&["diff", name, "CBV(b0)"]).exits(2).says(&cause);
    }
}

#[test]
fn an_item_does_not_hide_the_attribute() {
    let shader = "cbuffer View : register(b0) { float4 tint; }
        [RootSignature(\"CBV(b1)\")] float4 main() : SV_Target { return tint; }";
    let project = Project::with("a.hlsl", shader);
    project.write("rootsig.yaml", "signatures: [{shaders: [a.hlsl], signature: a.rootsig}]");
    for (text, errors) in
        [("CBV(b0)", "1 error"), ("CBV(b2)", "2 errors"), ("CBV( b1 )", "1 error")]
    {
        project.write("a.rootsig", text);
        project.check("").exits(1).says(&format!("1 of 1 entry points compared: {errors}"));
    }
    project.check("--list").exits(0).prints(str![[r#"
a.hlsl:2: main
  dxc-1.9   a.hlsl:2: "CBV(b1)"
  clang-23  a.hlsl:2: "CBV(b1)"
  global    a.rootsig

"#]]);
    project.write("a.rootsig", "CBV(b0)");
    // The entry point is listed on the first line, and not again for its second signature.
    project.check("--list").exits(0).says("a.hlsl:2: main").lacks("\na.hlsl:2: main");
    // These flags keep the faulty attribute out of the compiled shader.
    project.check("-- -T ps_6_0 -Qstrip_rootsignature a.hlsl").exits(0);
    project.check("-- -T ps_6_0 -setrootsignature a.rootsig a.hlsl").exits(0);
}

#[test]
fn the_macros_of_one_header_each_keep_their_own_text_and_errors() {
    let shader = "cbuffer View : register(b0) { float4 tint; }
        float4 A() : SV_Target { return tint; }
        float4 B() : SV_Target { return tint; }";
    let project = Project::with("a.hlsl", shader);
    let item = |name| {
        format!(
            "- {{shaders: [a.hlsl], entries: [{name}], signature: {{file: a.h, macro: RS_{name}}}}}\n"
        )
    };
    project.write("rootsig.yaml", format!("signatures:\n{}{}", item("A"), item("B")));
    let define =
        |text: &str| project.write("a.h", format!("#define RS_A {text}\n#define RS_B \"CBV(b0)\""));
    define("\"CBV(b1)\"");
    project.check("").exits(1).says("2 signatures").says("1 error");
    for text in ["GONE", "("] {
        define(text);
        project.check("").exits(2).says("rootsig.yaml:2: a.h");
        project.check("-- -T ps_6_0 -E B a.hlsl").exits(0);
    }
    project.remove("a.h");
    // The name that rootsig makes up in order to read a macro must not reach the user.
    project.check("").exits(2).says("rootsig.yaml:2: a.h").lacks("rootsig_macro_user");
}
