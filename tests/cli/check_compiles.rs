//! The `compiles` of `rootsig.yaml`.

use serde_json::json;
use snapbox::str;

use crate::support::Project;

const CONFIG: &str = "compiles:
- shaders: [lighting/*.hlsl]
  entries: [PSMain]
  args: -T ps_6_6 -I include
  defines: {SHADOWS: [0, 1], MSAA: [null, 4]}
";

/// Only `SHADOWS=1` with no `MSAA` uses a resource that the signature lacks.
const SHADER: &str = r#"#include "common.hlsli"
Buffer<float4> shadows : register(t1);
[RootSignature(RS)] float4 PSMain() : SV_Target {
#if SHADOWS && !defined(MSAA)
    return shadows[0];
#endif
    return 0;
}"#;

fn engine() -> Project {
    let project = Project::with("rootsig.yaml", CONFIG);
    project.write("lighting/sun.hlsl", SHADER);
    project.write("include/common.hlsli", "#define RS \"DescriptorTable(SRV(t0))\"");
    project
}

#[test]
fn every_format_names_the_combination_that_fails() {
    let project = engine();
    for format in ["human", "msvc", "json", "sarif"] {
        let run = project.check(&format!("--format {format}")).exits(1);
        run.says("It occurs in lighting/sun.hlsl with SHADOWS=1, MSAA undefined.")
            .says("4 of 4 entry points compared: 1 error");
    }
    assert_eq!(
        project.check("--format json").json_lines()[0]["problems"][0]["combinations"],
        json!([{"file": "lighting/sun.hlsl", "defines": {"SHADOWS": "1", "MSAA": null}}])
    );
}

#[test]
fn a_finding_of_any_kind_names_its_combination() {
    for (text, rule) in [
        ("#error no", "preprocessor"),
        ("#include \"gone.h\"", "missing-include"),
        ("#define RS \"CBV(b010)\"", "octal-number"),
        ("#define RS \"CBV(\"", "4612"),
    ] {
        let project = engine();
        let header = format!("#define RS \"\"\n#if MSAA\n#undef RS\n{text}\n#endif");
        project.write("include/common.hlsli", header);
        let run = project.check("--format msvc");
        let line = run.stdout.lines().find(|line| line.contains(rule)).unwrap_or_default();
        assert!(line.contains("MSAA=4"), "{rule}: {run:?}");
    }
}

#[test]
fn a_path_or_a_flag_picks_among_the_compiles() {
    let project = engine();
    project.write("other.hlsl", "[RootSignature(\"\")] [numthreads(1, 1, 1)] void main() {}");
    project.check("lighting").exits(1).says("4 of 4 entry points");
    project.check("other.hlsl").exits(0).says("1 of 1 entry points");
    project.check(". lighting/sun.hlsl").exits(1).says("5 of 5 entry points");
    project.check("-D SHADOWS=0").exits(0).says("2 of 2 entry points");
    project.check("-E Other").exits(2).says("no signature was found");
    project.check("--exclude lighting .").exits(0).says("excluded 1 shader\n");
    // A whole command line gets none of the `defines`, so the faulty combination is not compiled.
    project.check("-- -T ps_6_6 -E PSMain -I include lighting/sun.hlsl").exits(0);
    let unsaved = ["check", "--stdin-name", "lighting/sun.hlsl"];
    project.run_with_input(&unsaved, SHADER).exits(1).says("SHADOWS=1");

    let mut command = project.command(crate::support::PROGRAM);
    command.current_dir(project.path("lighting")).args(["check", "--config", "../rootsig.yaml"]);
    project.finish(&mut command, b"").exits(1).says("4 of 4 entry points");
}

#[test]
fn without_entries_every_entry_point_is_compiled() {
    let project = engine();
    project.replace("rootsig.yaml", "  entries: [PSMain]\n", "");
    project.check("").exits(1).says("4 of 4 entry points compared: 1 error");
}

#[test]
fn a_paired_macro_is_read_with_each_combination() {
    let project = engine();
    project.replace("lighting/sun.hlsl", "[RootSignature(RS)]", "");
    let item = "signatures: [{shaders: [lighting], signature: {file: all.h, macro: ALL}}]";
    project.write("rootsig.yaml", format!("{CONFIG}{item}"));
    let header = "#if SHADOWS && __SHADER_TARGET_MINOR == 6
        #define ALL \"DescriptorTable(SRV(t1))\"\n#elif defined(SHADOWS)\n#define ALL \"\"\n#endif";
    project.write("all.h", header);
    project.check("--strict").exits(0).says("4 of 4 entry points compared");
}

#[test]
fn a_value_is_passed_as_it_is_written() {
    let project = engine();
    let values = "{A: [1.0, 1.10, 0x10, 010, 1e3, true, no, 'null', '', ~, 1.0]}";
    project.replace("rootsig.yaml", "{SHADOWS: [0, 1], MSAA: [null, 4]}", values);
    project.replace("rootsig.yaml", "-T ps_6_6 -I include", "[-T, ps_6_6, -I, include, -HV, 2021]");
    let lines = project.check("--list --format json").exits(0).json_lines();
    let mut defines = Vec::new();
    for line in &lines {
        let mut flags = line["flags"].as_str().unwrap().split(' ');
        defines.push(flags.find(|flag| flag.starts_with("A=")).unwrap_or("-"));
    }
    // `~` leaves the macro undefined, shown here as `-`, and the second 1.0 adds no compile.
    assert_eq!(defines.join(" "), "A=1.0 A=1.10 A=0x10 A=010 A=1e3 A=true A=no A=null A= -");
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let many_defines =
        Vec::from_iter((0..70).map(|number| format!("A{number}: [0, 1]"))).join(", ");
    // Each is a piece of `CONFIG`, and the mistake that takes its place.
    let mistakes = [
        ("defines:", "define:"),
        ("lighting/*.hlsl", "light/*.hlsl"),
        ("lighting/*.hlsl", "include"),
        ("[PSMain]", "[]"),
        ("PSMain", "PS*"),
        ("ps_6_6", "ps"),
        ("-I include", "-I include sun.hlsl"),
        ("-I include", "-I \"include"),
        ("-I include", "-E main"),
        ("-I include", "-D MSAA=2"),
        ("[0, 1]", "[]"),
        ("[0, 1]", "1"),
        ("[0, 1]", "[[0]]"),
        ("SHADOWS", "SHADOWS=1"),
        ("SHADOWS: [0, 1]", &many_defines),
    ];
    let project = engine();
    let error = |(right, wrong)| {
        project.write("rootsig.yaml", CONFIG.replace(right, wrong));
        project.check("").exits(2).stderr
    };
    crate::support::assert_snapshot(
        mistakes.map(error).concat(),
        str![[r#"
error: rootsig.yaml: unknown key `define` at line 5
error: rootsig.yaml:2: no file matches `light/*.hlsl`
error: rootsig.yaml:2: no .hlsl or .fx file matches `include`
error: rootsig.yaml:3: `entries` is empty, so it matches nothing
error: rootsig.yaml:3: `PS*` is not a function's name, which -E needs
error: rootsig.yaml:4: unknown profile `ps`; expected one such as ps_6_0 or rootsig_1_1
error: rootsig.yaml:4: `sun.hlsl` is not a flag; give only dxc's flags here, with no program or shader
error: rootsig.yaml: compiles[0].args: a quote is not closed at line 4 column 9
error: rootsig.yaml:3: `args` has -E too; keep only one of them
error: rootsig.yaml:5: `args` defines `MSAA` too; keep only one of them
error: rootsig.yaml:5: `SHADOWS` has no values; write [null] to leave it undefined
error: rootsig.yaml: compiles[0].defines.SHADOWS: invalid type: integer `1`, expected a list of values, such as [1] or [null, 4] at line 5 column 22
error: rootsig.yaml: compiles[0].defines.SHADOWS[0]: invalid type: sequence, expected a string at line 5 column 23
error: rootsig.yaml:5: `SHADOWS=1` is not the name of a macro
error: rootsig.yaml:2: this item has too many combinations (split its `defines` among items, so that fewer are combined): over the limit of 100000 compiles in rootsig.yaml

"#]],
    );
}
