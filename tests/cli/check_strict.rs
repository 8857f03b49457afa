//! What `check` compared and what it did not, and `--strict`, which fails on the rest.

use snapbox::str;

use crate::support::Project;

const SIGNED: &str = "[RootSignature(\"CBV(b0)\")] [numthreads(1, 1, 1)] void main() {}";
const UNSIGNED: &str = "float4 tint; float4 Paint() : SV_Target { return tint; }";

fn half_compared() -> Project {
    let project = Project::with("a.hlsl", SIGNED);
    project.write("b.hlsl", UNSIGNED);
    project
}

#[test]
fn an_entry_point_with_no_signature_is_counted_listed_and_fails_only_under_strict() {
    let project = half_compared();
    project.check(".").exits(0).prints(str![[r#"
checked 2 files (2 shaders), 1 signature (1 use), 1 of 2 entry points compared (1 with no signature): no errors or warnings

"#]]);
    project.check(". --list").exits(0).prints(str![[r#"
a.hlsl:1: main
  dxc-1.9   a.hlsl:1: "CBV(b0)"
  clang-23  a.hlsl:1: "CBV(b0)"
b.hlsl:1: Paint
  not compared: it has no root signature

"#]]);
    project.check(". --strict --format msvc").exits(1).prints(str![[r#"
b.hlsl(1,21): error no-signature: `Paint` was not compared: it has no root signature. Pair it with its signature in `rootsig.yaml`.
checked 2 files (2 shaders), 1 signature (1 use), 1 of 2 entry points compared (1 with no signature): 1 error

"#]]);
    project.check("a.hlsl --strict").exits(0);
}

#[test]
fn allow_and_a_baseline_accept_what_strict_fails_on() {
    let project = half_compared();
    project.check(". --strict --allow no-signature").exits(0).says("1 of 2 entry points compared");
    project.check(". --strict --baseline known.yaml --update-baseline").exits(0);
    project.check(". --strict --baseline known.yaml").exits(0);
    project.write("c.hlsl", UNSIGNED);
    project.check(". --strict --baseline known.yaml").exits(1).says("c.hlsl").lacks("b.hlsl");
}

#[test]
fn strict_fails_on_a_warning_and_on_every_kind_of_gap() {
    let pixel = |start: &str, signature: &str, value: &str| {
        format!(
            "{start}\n[RootSignature(\"{signature}\")] float4 main() : SV_Target {{ return {value}; }}"
        )
    };
    let on_constants = "RootConstants(b0, num32BitConstants=4)";
    for (shader, flags, id) in [
        (pixel("#include \"gone.h\"", "", "0"), "", "missing-include"),
        (pixel("Mystery m;", "", "m.x"), "", "unchecked-resources"),
        (pixel("float4 x[N];", on_constants, "x[0]"), "", "unchecked-constants"),
        (pixel("", "", "0"), "--compiler clang", "not-modelled"),
    ] {
        let project = Project::with("a.hlsl", shader);
        project.check(&format!("a.hlsl {flags}")).exits(0);
        project.check(&format!("a.hlsl {flags} --strict")).exits(1).says(&format!("error[{id}]"));
        project.check(&format!("a.hlsl {flags} --strict --allow {id}")).exits(0);
    }
}

#[test]
fn a_broken_macro_that_shaders_share_is_one_finding() {
    let header = "#define RS \"CBV(b0), \\\n  SRV(t0), \\\n  SRV(t1), \\\n  SRV(t2)\"\n";
    let project = Project::with("common.hlsli", header);
    for index in 0..10 {
        let shader = "#include \"common.hlsli\"\n[numthreads(1, 1, 1)] void main() {}";
        project.write(&format!("{index}.hlsl"), shader);
    }
    let output = project.check(". -T cs_6_0 -rootsig-define RS --format msvc").stdout;
    assert_eq!(output.matches("macro-continuation").count(), 1, "{output}");
}

#[test]
fn what_stands_in_for_a_compiled_shader_is_refused() {
    let project = half_compared();
    let pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 2048\n";
    for (name, contents, cause) in [
        ("c.cso", pointer, "Git LFS"),
        ("c.hlsl", pointer, "Git LFS"),
        ("c.cso", "", "truncated"),
        ("c.dxil", "404 Not Found", "not a DXBC container"),
    ] {
        project.write(name, contents);
        project.check(&format!("a.hlsl {name}")).exits(2).says(name).says(cause);
    }
}

#[test]
fn the_flags_that_name_a_signature_s_file_are_followed() {
    let project = Project::with("b.hlsl", UNSIGNED);
    project.run(&["compile", "-e", "CBV(b1)", "-o", "other.bin"]).exits(0);
    for flag in ["-setrootsignature", "-verifyrootsignature"] {
        let run = project.check(&format!("--strict -- -T ps_6_0 -E Paint {flag} other.bin b.hlsl"));
        run.exits(1).says("`$Globals` (predicted to be b0").says("1 of 1 entry points compared");
    }
}

#[test]
fn hlsl_entry_names_the_entry_point() {
    let project = Project::with("b.hlsl", UNSIGNED);
    project.check("--list -- -T ps_6_0 -hlsl-entry Paint b.hlsl").exits(0).says("Paint");
    project.check("--list -hlsl-entry Paint b.hlsl").exits(0).says("(-E Paint)");
}

#[test]
fn a_binding_table_moves_registers() {
    let shader = "#define TABLE \"ResourceName, Binding, Space;\" \"colours, t5, 0\"
        Buffer<float4> colours;
        [RootSignature(\"DescriptorTable(SRV(t0))\")] float4 main() : SV_Target { return colours[0]; }";
    let project = Project::with("a.hlsl", shader);
    project.write("table.csv", "ResourceName,Binding,Space\r\ncolours,t3,1\r\n");
    let check = |flags| project.check(&format!("--strict -- -T ps_6_0 {flags} a.hlsl"));
    check("").exits(0);
    check("-import-binding-table table.csv").exits(1).says("`colours` (t3, space 1)");
    check("-binding-table-define TABLE").exits(1).says("`colours` (t5)");
    check("-import-binding-table gone.csv").exits(1).says("gone.csv").says("0 of 1 entry points");
}

#[test]
fn a_member_of_unknown_type_leaves_the_rest_to_be_compared() {
    let shader = "cbuffer Draw : register(b1) { vec4 tint; }
[RootSignature(\"CBV(b0)\")] float4 main() : SV_Target { return tint; }";
    let project = Project::with("a.hlsl", shader);
    project.check("a.hlsl --format msvc").exits(1).prints(str![[r#"
a.hlsl(1,9): error unbound-resource: `Draw` (b1) has no entry in the root signature. Add `CBV(b1)` at the end of the signature.
    dxc-1.9 [unbound-resource]: Shader CBV descriptor range (RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=1) is not fully bound in root signature.
a.hlsl(2,63): note: used here, unless this code is optimised away; --dxc settles that
a.hlsl(2,17): note: the nearest entry
a.hlsl(1,36): note unchecked-resources: the resources of `main` were checked only in part: the type of `tint` is unknown
a.hlsl(2,2): note: used by `main`
checked 1 file (1 shader), 1 signature (1 use), 0 of 1 entry points compared (1 with a member of unknown type): 1 error

"#]]);
    project.check("a.hlsl -D vec4=float4").exits(1).says("1 of 1 entry points compared: 1 error");
}

#[test]
fn a_shader_with_no_entry_point_is_counted_unless_it_is_included() {
    let project = Project::with("a.hlsl", format!("#include \"common.hlsl\"\n{SIGNED}"));
    project.write("common.hlsl", "float twice(float x) { return 2 * x; }");
    project.check(". --strict").exits(0);
    project.write("b.hlsl", format!("#ifdef PIXEL\n{UNSIGNED}\n#endif"));
    project.check(".").exits(0).says("1 of 1 entry points compared, 1 shader with no entry point");
    project.check(". --list").exits(0).says("b.hlsl: no entry point");
    project.check(". --strict").exits(1).says("error[no-entry-point]");
    project.check(". --strict --baseline known.yaml --update-baseline").exits(0);
    project.check(". --strict --baseline known.yaml").exits(0);
}

#[test]
fn a_register_that_depends_on_an_overload_must_suit_either_way() {
    let shader = "StructuredBuffer<float> list; Texture2D<float> image;
float read(int at) { return list[at]; } float read(float2 at) { return image[at]; }
[RootSignature(\"SRV(t0), DescriptorTable(SRV(t1))\")] float main(float2 at : AT) : SV_Target { return read(at); }";
    let project = Project::with("a.hlsl", shader);
    project.check("a.hlsl --strict --format msvc").exits(1).prints(str![[r#"
a.hlsl(1,48): error unchecked-resources: the resources of `main` were checked only in part: `image` (predicted to be t1) may get t0, which does not suit it, since a resource before it may be unused; give it a `register(...)`, or pass --dxc
a.hlsl(3,2): note: used by `main`
checked 1 file (1 shader), 1 signature (1 use), 0 of 1 entry points compared (1 with an uncertain register): 1 error

"#]]);
    project.replace("a.hlsl", "image;", "image : register(t1);");
    project.check("a.hlsl --strict").exits(0);
}

#[test]
fn a_baseline_accepts_the_gap_of_one_entry_point() {
    let function =
        |name| format!("\n[RootSignature(\"\")] float {name}() : SV_Target {{ return m.x; }}");
    let project = Project::with("a.hlsl", format!("Mystery m;{}", function("First")));
    project.check("a.hlsl --strict --baseline known.yaml --update-baseline").exits(0);
    project.write("a.hlsl", project.read("a.hlsl") + &function("Second"));
    project.check("a.hlsl --strict --baseline known.yaml").exits(1).says("Second").lacks("First");
}

#[test]
fn an_entry_of_format_2_for_an_unchecked_entry_point_still_holds() {
    let shader = "Mystery m; [RootSignature(\"CBV(b0)\")] float main() : SV_Target { return m.x; }";
    let project = Project::with("a.hlsl", shader);
    let entry =
        "{id: unchecked-resources, file: a.hlsl, text: \"CBV(b0)\", shaders: [a.hlsl], note: kept}";
    project.write("known.yaml", format!("format: 2\nknown:\n- {entry}\n"));
    project.check("a.hlsl --deny unchecked-resources --baseline known.yaml").exits(0);
    project.check("a.hlsl --strict --baseline known.yaml --update-baseline").exits(0);
    assert!(project.read("known.yaml").contains("about: main"));
    assert!(project.read("known.yaml").contains("kept"));
}

#[test]
fn the_members_of_a_struct_must_suit_their_registers_in_any_order() {
    let shader = "struct Maps { StructuredBuffer<float> list; Buffer<float> image; }; Maps maps;
[RootSignature(\"SRV(t0), DescriptorTable(SRV(t1))\")] float main() : SV_Target { return maps.image[0] * maps.list[0]; }";
    let project = Project::with("a.hlsl", shader);
    project.check("a.hlsl --strict").exits(1).says("`maps.image` (predicted to be t1) may get t0");
    project.replace("a.hlsl", "SRV(t0), DescriptorTable(", "DescriptorTable(SRV(t0), ");
    project.check("a.hlsl --strict").exits(0);
}
