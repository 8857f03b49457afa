//! `check --dxc` takes an entry point's resources from what that dxc compiles.

use crate::stand_ins::{Act, Role};
use crate::support::Project;
use crate::support::containers::{ResourceType, container, resources_at};

trials![
    a_clean_tree_starts_no_process,
    a_resource_that_dxc_drops_is_no_fault,
    a_resource_that_moves_is_an_error_with_its_name_and_repair,
    two_resources_that_a_container_cannot_tell_apart_are_both_named,
    an_entry_point_with_unknown_resources_gets_the_container_s,
    each_permutation_is_compiled_once_and_with_no_flag_that_writes,
    a_dxc_that_fails_is_quoted_and_our_finding_stands,
    an_overlap_that_dxc_reports_is_no_longer_in_doubt,
    a_dxc_that_hangs_after_its_work_has_still_answered,
    a_profile_of_our_choosing_keeps_the_macros_that_the_source_was_read_with,
    the_reads_of_a_buffer_that_may_be_another_are_not_checked,
    an_update_with_dxc_keeps_the_baseline_s_other_entries,
    a_project_that_disables_optimisation_is_compiled_without_it,
    a_dxc_that_cannot_start_fails_the_run,
];

const CHECK: &str = "a.hlsl -T ps_6_0 --dxc ./dxc --format msvc";

/// A shader, and a dxc that keeps textures at these registers.
fn project(declarations: &str, signature: &str, value: &str, kept: &[u32]) -> Project {
    let shader = format!(
        "{declarations}\n[RootSignature(\"{signature}\")]\nfloat4 main() : SV_Target {{ return {value}; }}\n"
    );
    let project = Project::with("a.hlsl", shader);
    project.write("container", container(&[resources_at(ResourceType::Texture, kept)]));
    project.install("dxc", Role::Only(vec![Act::Compile("container".into())]));
    project
}

/// `lost` is unbound, and DXC drops it.
fn with_false_alarm() -> Project {
    let declarations = "Buffer<float4> kept : register(t0), lost : register(t1);";
    project(declarations, "DescriptorTable(SRV(t0))", "kept[0] + 0 * lost[0]", &[0])
}

fn a_clean_tree_starts_no_process() {
    let project =
        project("Buffer<float4> a : register(t0);", "DescriptorTable(SRV(t0))", "a[0]", &[7]);
    project.check(CHECK).exits(0).says("1 of 1 entry points compared");
    assert!(!project.path("runs").exists());
}

fn a_resource_that_dxc_drops_is_no_fault() {
    let project = with_false_alarm();
    project.check("a.hlsl -T ps_6_0").exits(1).says("--dxc settles that");
    project.check(&format!("{CHECK} --strict")).exits(0).says("1 of 1 entry points compared");
}

fn a_resource_that_moves_is_an_error_with_its_name_and_repair() {
    let declarations = "StructuredBuffer<float4> lights; Buffer<float4> albedo;";
    let signature = "SRV(t0), DescriptorTable(SRV(t1))";
    let project = project(declarations, signature, "0 * lights[0] + albedo[0]", &[0]);
    project
        .check(CHECK)
        .exits(1)
        .says("a.hlsl(1,49): error typed-on-root-descriptor: `albedo` (t0) is a texture")
        .says("Change `SRV(t0)` to `DescriptorTable(SRV(t0))`")
        .says("used here, and dxc keeps it");
}

fn two_resources_that_a_container_cannot_tell_apart_are_both_named() {
    let project = project("Buffer<float4> a, b;", "SRV(t0)", "0 * a[0] + b[0]", &[0]);
    project.check(CHECK).exits(1).says("`a` (t0)").says("dxc keeps this or `b`").says(": 1 error");
}

fn an_entry_point_with_unknown_resources_gets_the_container_s() {
    let project = project("Buffer<float4> a[sizeof(Unknown)];", "SRV(t1)", "a[0][0]", &[0]);
    project.check("a.hlsl -T ps_6_0").exits(0).says("1 with unknown resources");
    project.check(CHECK).exits(1).says("the SRV (t0) has no entry");
}

fn each_permutation_is_compiled_once_and_with_no_flag_that_writes() {
    let project = with_false_alarm();
    let command = "dxc -T ps_6_0 -E main -Zi -Fd a.pdb -Fo a.cso a.hlsl";
    project.write("build.txt", format!("{command} -DFOG -Od\n{command}\n{command} -Fh a.h\n"));
    project.check("--commands build.txt --dxc ./dxc").exits(0);
    let runs = project.read("runs");
    let mut flags = Vec::from_iter(runs.lines().map(|line| line.split_once(" -Fo ").unwrap().0));
    flags.sort_unstable();
    assert_eq!(
        flags,
        ["-T ps_6_0 -E main -Vd -DFOG -no-warnings -Od", "-T ps_6_0 -E main -Vd -no-warnings"]
    );
    assert!(!project.path("a.cso").exists());
}

fn a_dxc_that_fails_is_quoted_and_our_finding_stands() {
    let project = with_false_alarm();
    project.write("truncated", "DXBC");
    let error = Act::PrintError("a.hlsl:1:1: error: \u{1b}[2J no\r\n".into());
    for (acts, words) in [
        (vec![error, Act::Exit(5)], "    a.hlsl:1:1: error: "),
        (vec![Act::Exit(5)], ": 5\n"),
        (vec![], "it succeeded, and wrote no container"),
        (vec![Act::Compile("truncated".into())], "truncated"),
        (vec![Act::FloodErrors], "    y\n"),
    ] {
        project.install("dxc", Role::Only(acts));
        let run = project.check(CHECK).exits(1).says("dxc failed on a.hlsl (-T ps_6_0 -E main)");
        run.says(words).says("`lost` (t1) has no entry").lacks("\u{1b}").lacks("--dxc settles");
    }
    project.install("dxc", Role::Only(vec![Act::Sleep]));
    project.check(&format!("{CHECK} --timeout 0.1")).exits(1).says("it took over 0.1 seconds");
}

fn an_overlap_that_dxc_reports_is_no_longer_in_doubt() {
    let declarations = "Buffer<float4> a : register(t0), b : register(t0);
        float4 pick(int i) { return a[0]; } float4 pick(float f) { return 0; }";
    let project = project(declarations, "DescriptorTable(SRV(t0))", "pick(1) + b[0]", &[]);
    project.check("a.hlsl").exits(0).says("warning[overlapping-resources]");
    let error = "error: resource b at register 0 overlaps with resource a at register 0, space 0\n";
    project.install("dxc", Role::Only(vec![Act::PrintError(error.into()), Act::Exit(5)]));
    project.check(CHECK).exits(1).says("error overlapping-resources");
}

fn a_dxc_that_hangs_after_its_work_has_still_answered() {
    let project = with_false_alarm();
    project.install("dxc", Role::Only(vec![Act::Compile("container".into()), Act::Sleep]));
    project.check(&format!("{CHECK} --timeout 5")).exits(0).lacks("dxc failed");
}

fn a_profile_of_our_choosing_keeps_the_macros_that_the_source_was_read_with() {
    let project = project("Buffer<float4> a[sizeof(Unknown)];", "SRV(t1)", "a[0][0]", &[0]);
    project.check("a.hlsl --dxc ./dxc").exits(1);
    let macros = "-D__SHADER_TARGET_STAGE=6 -D__SHADER_TARGET_MAJOR=6 -D__SHADER_TARGET_MINOR=3";
    assert!(project.read("runs").starts_with(&format!("-T ps_6_6 -E main -Vd {macros} ")));
}

fn the_reads_of_a_buffer_that_may_be_another_are_not_checked() {
    let declarations = "cbuffer Small { float4 a; } cbuffer Large { float4 b, c; }";
    let signature = "RootConstants(b0, num32BitConstants=4), CBV(b1)";
    let project = project(declarations, signature, "0 * a + c", &[]);
    let one_buffer_at_b0 = resources_at(ResourceType::ConstantBuffer, &[0]);
    project.write("container", container(&[one_buffer_at_b0]));
    project.check(CHECK).exits(0).says("0 of 1 entry points compared");
    project.check(&format!("{CHECK} --strict")).exits(1).says("may be `Large` instead");
}

fn an_update_with_dxc_keeps_the_baseline_s_other_entries() {
    let (project, check) = (with_false_alarm(), "a.hlsl --baseline known.yaml");
    project.check(&format!("{check} --update-baseline")).says("1 added");
    project.check(&format!("{check} --update-baseline --dxc ./dxc")).says("0 dropped");
    project.check(check).exits(0);
}

fn a_project_that_disables_optimisation_is_compiled_without_it() {
    let project = with_false_alarm();
    let item = r#"<FxCompile Include="a.hlsl" ShaderType="Pixel" ShaderModel="6.0" DisableOptimizations="true" />"#;
    project.write("a.vcxproj", format!("<Project><ItemGroup>{item}</ItemGroup></Project>"));
    project.check("--commands a.vcxproj --dxc ./dxc").exits(0);
    assert!(project.read("runs").contains(" -Od "));
}

fn a_dxc_that_cannot_start_fails_the_run() {
    with_false_alarm().check("a.hlsl --dxc ./gone").exits(2).says("--dxc gone: cannot start it");
}
