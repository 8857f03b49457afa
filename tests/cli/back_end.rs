//! clang's back end and Direct3D's own rules, in `check`, `compile`, `diff` and the corpus.

use snapbox::str;

use crate::shaders::MAIN;
use crate::support::Project;
use crate::support::containers::bytes;

const FLAGGED: &str =
    "StaticSampler(s0,borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT,flags=UINT_BORDER_COLOR)";

#[test]
fn check_says_that_the_back_end_rejects_it() {
    let project = Project::new();
    project
        .check(&format!("--compiler clang --format msvc -e {FLAGGED}"))
        .exits(1)
        .prints(str![[r#"
<text>(1,1): error back-end: clang-23: its back end rejects this: Invalid value for Static Sampler Flag: 1. Leave the flags out, or compile for version 1.2.
checked 1 signature: 1 error

"#]]);
    project.check(&format!("--compiler clang --version 1.2 -e {FLAGGED}")).exits(0);
    // The divergence's id covers the back end's error, so an existing `--allow` still holds.
    project.check(&format!("--allow sampler-flags -e {FLAGGED}")).exits(0);
    project
        .check("--format msvc -e DescriptorTable(CBV(b0),SRV(t4294967294,numDescriptors=3))")
        .exits(1)
        .prints(str![[r#"
<text>(1,25): error register-overflow: DXC rejects a range whose registers run past 4294967295, and clang does so only in its back end. Lower the count, or write `numDescriptors=unbounded`.
    dxc-1.9 [validation]: Overflow for shader register range: BaseShaderRegister=4294967294, NumDescriptor=3; (descriptor table slot [1], root parameter [0]).
    clang-23 [back-end]: its back end rejects this: Overflow for shader register range: SRV(register=4294967294, space=0)
checked 1 signature: 1 error

"#]]);
}

#[test]
fn a_signature_that_no_entry_point_gets_never_reaches_the_back_end() {
    let shader =
        format!("[RootSignature(\"{FLAGGED}\")] void other() {{}}\n[RootSignature(\"\")] {MAIN}");
    Project::with("a.hlsl", shader).check("--compiler clang a.hlsl -E main -T cs_6_0").exits(0);
}

#[test]
fn compile_writes_clang_s_bytes_and_diff_says_why_they_differ() {
    let project = Project::new();
    let compile = |arguments: &str| project.run_line(&format!("compile --bare {arguments}"));
    compile("-e CBV(b0) -o dxc.bin").exits(0);
    compile("-e CBV(b0) -o clang.bin --compiler clang").exits(0);
    // The version, the parameters' count and offset, the samplers' count and offset, and the flags.
    let header = bytes(&[2, 1, 24, 0, 48, 0]);
    // Its type, its visibility, and the offset of its descriptor.
    let parameter = bytes(&[2, 0, 36]);
    // Its register, its space, and the default flag that clang spells out.
    let descriptor = bytes(&[0, 0, 4]);
    let written = std::fs::read(project.path("clang.bin")).unwrap();
    assert_eq!(written, [header, parameter, descriptor].concat());
    project.run(&["diff", "dxc.bin", "clang.bin"]).exits(0).prints(str![[r#"
A: dxc.bin (bare blob, version 1.1)
B: clang.bin (bare blob, version 1.1)

note: the bytes differ, and so would their hashes
note: one spells out default flags, as clang always does, and the other does not
the signatures mean the same

"#]]);
    // Text is compiled as DXC would, so the bytes are the same and get no note.
    project.run(&["diff", "dxc.bin", "-e", "CBV(b0)"]).exits(0).lacks("bytes");
}

#[test]
fn compile_writes_nothing_that_the_back_end_rejects() {
    let project = Project::new();
    let compile = |arguments: &str| project.run_line(&format!("compile --bare {arguments}"));
    compile(&format!("-e {FLAGGED} -o flags.bin --compiler clang")).exits(1).says("back end");
    assert!(!project.path("flags.bin").exists());
    compile(&format!("-e {FLAGGED} -o flags.bin --compiler clang --version 1.2")).exits(0);
    project.run(&["decode", "flags.bin"]).exits(0).says("flags=UINT_BORDER_COLOR");
}

#[test]
fn a_case_can_require_the_back_end_s_result() {
    let project = Project::new();
    project.case("flags", FLAGGED, "{clang: {back_end: accepted}}");
    project.run(&["bless"]).exits(1).says("the back end says");
    project.case("flags", FLAGGED, "{clang: {back_end: {message: 'Flag: 1'}}}");
    project.run(&["bless"]).exits(0);
    project.test(&[]).exits(0);
    project.replace("expected/flags.yaml", "Invalid value", "Bad value");
    project.test(&[]).exits(1).says("the back end's result differs");
    project.case("flags", FLAGGED, "{dxc: {back_end: accepted}}");
    project.test(&[]).exits(2).says("only clang has a `back_end`");
}

#[test]
fn a_local_signature_is_held_to_direct3d_s_rules() {
    let check = |text: &str| {
        Project::new().check(&format!("--compiler dxc --context local --format msvc -e {text}"))
    };
    check("RootConstants(b0,num32BitConstants=1016),StaticSampler(s0),RootFlags(SAMPLER_HEAP_DIRECTLY_INDEXED)").exits(0).says("no errors or warnings");
    check("RootConstants(b0,num32BitConstants=1013),SRV(t0),RootConstants(b1,num32BitConstants=1),RootFlags(ALLOW_STREAM_OUTPUT),StaticSampler(s0,visibility=SHADER_VISIBILITY_PIXEL)").exits(1).prints(str![[r#"
<text>(1,88): error local-root-flags: a local signature cannot have ALLOW_STREAM_OUTPUT. Remove `ALLOW_STREAM_OUTPUT`. The rule is in DirectX-Specs: Raytracing.md, "D3D12_ROOT_SIGNATURE_FLAG_LOCAL_ROOT_SIGNATURE".
<text>(1,50): error local-too-large: the local signature takes 4068 bytes of a shader record, and Direct3D allows 4064. Put the root constants last, which saves 4 bytes of padding. The rule is in DirectX-Specs: Raytracing.md, "Local root signatures vs global root signatures".
<text>(1,119): error local-visibility: a local signature cannot have SHADER_VISIBILITY_PIXEL. Leave `visibility` out, or write `SHADER_VISIBILITY_ALL`. The rule is in DirectX-Specs: Raytracing.md, "Note on shader visibility".
checked 1 signature: 3 errors

"#]]);
}

#[test]
fn a_sampler_is_held_to_its_flags_in_text_and_in_a_blob() {
    let project = Project::new();
    let text = "StaticSampler(s0,flags=NON_NORMALIZED_COORDINATES|UINT_BORDER_COLOR,addressU=TEXTURE_ADDRESS_BORDER)";
    project
        .check(&format!("--compiler clang --version 1.2 --format msvc -e {text}"))
        .exits(1)
        .prints(str![[r#"
<text>(1,1): error sampler-flags-conflict: UINT_BORDER_COLOR | NON_NORMALIZED_COORDINATES conflicts with this sampler's filter, addressV, maxLOD, borderColor. Write `filter=FILTER_MIN_MAG_LINEAR_MIP_POINT, addressV=TEXTURE_ADDRESS_CLAMP, maxLOD=0, borderColor=STATIC_BORDER_COLOR_OPAQUE_WHITE_UINT`, or leave the flag out. The rule is in DirectX-Specs: VulkanOn12.md, "Non-normalized texture sampling coordinates".
checked 1 signature: 1 error

"#]]);
    project
        .run(&["compile", "--compiler", "clang", "--version", "1.2", "-e", text, "-o", "a.bin"])
        .exits(0);
    project.check("a.bin --allow-empty").says("sampler-flags-conflict");
}

#[test]
fn diff_and_explain_do_not_say_that_clang_accepts_what_its_back_end_rejects() {
    let project = Project::new();
    project.write("a.rootsig", FLAGGED);
    project
        .run(&["diff", "--compiler", "clang", "a.rootsig", "a.rootsig"])
        .exits(2)
        .says("a.rootsig: the back end of clang-23 rejects it");
    project.run(&["explain", "back-end"]).says("clang-23: rejected by the back end");
    project.run(&["explain", "versions/sampler-flags-in-1-1"]).says("the back end rejects it");
}
