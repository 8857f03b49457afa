//! Static samplers: against the shader, against their own flags, and between local signatures.

use snapbox::str;

use crate::support::{Project, Run};

const COMPARING_FILTER: &str = "filter=FILTER_COMPARISON_MIN_MAG_MIP_LINEAR";

/// A type of sampler, and a method that samples with it.
struct Sampler {
    type_name: &'static str,
    method: &'static str,
}

const PLAIN: Sampler = Sampler { type_name: "SamplerState", method: "SampleLevel" };
const COMPARISON: Sampler =
    Sampler { type_name: "SamplerComparisonState", method: "SampleCmpLevelZero" };

/// Checks a pixel shader that samples with `nearer`, and has `entries` in its signature.
fn sample(sampler: Sampler, entries: &str, flags: &str) -> Run {
    let Sampler { type_name, method } = sampler;
    let shader = format!(
        r#"Texture2D<float> depth : register(t0);
{type_name} nearer : register(s0);
[RootSignature("DescriptorTable(SRV(t0)), {entries}")]
float4 main() : SV_Target {{ return depth.{method}(nearer, 0.5, 1); }}"#
    );
    Project::with("a.hlsl", shader).check(&format!("a.hlsl {flags}"))
}

#[test]
fn a_filter_of_the_wrong_kind_is_a_warning_in_both_directions() {
    sample(COMPARISON, "StaticSampler(s0, filter=FILTER_MINIMUM_MIN_MAG_MIP_POINT)", "--format msvc")
        .exits(0)
        .prints(str![[r#"
a.hlsl(2,24): warning sampler-kind-mismatch: `nearer` (s0) is a `SamplerComparisonState`, and the static sampler has FILTER_MINIMUM_MIN_MAG_MIP_POINT, which does not compare. Write `filter=FILTER_COMPARISON_MIN_MAG_MIP_POINT`, or make the shader use a `SamplerState`.
a.hlsl(4,61): note: used here, unless this code is optimised away; --dxc settles that
a.hlsl(3,43): note: the static sampler
checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 1 warning

"#]]);
    sample(PLAIN, &format!("StaticSampler(s0, {COMPARING_FILTER})"), "--format msvc")
        .exits(0)
        .prints(str![[r#"
a.hlsl(2,14): warning sampler-kind-mismatch: `nearer` (s0) is a `SamplerState`, and the static sampler has FILTER_COMPARISON_MIN_MAG_MIP_LINEAR, which compares. Write `filter=FILTER_MIN_MAG_MIP_LINEAR`, or make the shader use a `SamplerComparisonState`.
a.hlsl(4,54): note: used here, unless this code is optimised away; --dxc settles that
a.hlsl(3,43): note: the static sampler
checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 1 warning

"#]]);
}

#[test]
fn only_the_static_sampler_that_the_shader_gets_is_compared() {
    let comparing =
        format!("StaticSampler(s0, {COMPARING_FILTER}, visibility=SHADER_VISIBILITY_PIXEL)");
    let others = "StaticSampler(s1), StaticSampler(s0, space=1), StaticSampler(s0, visibility=SHADER_VISIBILITY_VERTEX)";
    sample(COMPARISON, &format!("{others}, {comparing}"), "--strict").exits(0);
    sample(COMPARISON, "DescriptorTable(Sampler(s0))", "--strict").exits(0);
    sample(PLAIN, "StaticSampler(s0, comparisonFunc=COMPARISON_LESS)", "--strict").exits(0);
}

#[test]
fn a_sampler_in_a_struct_is_compared_with_a_local_signature() {
    let library = r#"GlobalRootSignature Scene = { "DescriptorTable(SRV(t0))" };
LocalRootSignature Record = { "StaticSampler(s0)" };
Texture2D<float> depth : register(t0);
typedef SamplerComparisonState Nearer;
struct Shadow { Nearer nearer; };
Shadow shadow : register(s0);
struct Payload { float value; };
[shader("miss")] void Sky(inout Payload it) { it.value = depth.SampleCmpLevelZero(shadow.nearer, 0.5, 1); }"#;
    Project::with("a.hlsl", library)
        .check("--compiler dxc a.hlsl")
        .exits(0)
        .says("warning[sampler-kind-mismatch]: `shadow.nearer`");
}

#[test]
fn an_integer_border_may_be_transparent_black() {
    for (colour, status) in
        [("TRANSPARENT_BLACK", 0), ("OPAQUE_BLACK_UINT", 0), ("OPAQUE_BLACK", 1)]
    {
        let text = format!(
            "StaticSampler(s0, flags=UINT_BORDER_COLOR, borderColor=STATIC_BORDER_COLOR_{colour})"
        );
        Project::new()
            .run(&["check", "--compiler", "clang", "--version", "1.2", "-e", &text])
            .exits(status);
    }
}

/// `Sky` gets a local signature with `StaticSampler(s0)`, and `exports` get `other`.
fn two_locals(other: &str, exports: &str) -> String {
    format!(
        r#"GlobalRootSignature Scene = {{ "SRV(t0)" }};
LocalRootSignature Plain = {{ "StaticSampler(s0)" }};
LocalRootSignature Other = {{ "{other}" }};
SubobjectToExportsAssociation ForSky = {{ "Plain", "Sky" }};
SubobjectToExportsAssociation ForFog = {{ "Other", "{exports}" }};
struct Payload {{ float value; }};
[shader("miss")] void Sky(inout Payload payload) {{}}
[shader("miss")] void Fog(inout Payload payload) {{}}"#
    )
}

#[test]
fn local_signatures_must_define_a_sampler_alike() {
    let library = two_locals("StaticSampler(s0, maxLOD=4, addressV=TEXTURE_ADDRESS_CLAMP)", "Fog");
    let project = Project::with("a.hlsl", library);
    project.check("--compiler dxc a.hlsl --format msvc").exits(1).prints(str![[r#"
a.hlsl(3,31): error local-sampler-conflict: two local signatures have a static sampler on s0 in space 0, and they differ in addressV, maxLOD. Define the two alike, or move one to another register or space.
a.hlsl(2,31): note: the other definition
checked 1 file (1 shader), 3 signatures (3 uses), 2 of 2 entry points compared: 1 error

"#]]);
    project.check("--compiler dxc a.hlsl --baseline known.yaml --update-baseline").exits(0);
    project.check("--compiler dxc a.hlsl --baseline known.yaml").exits(0).says("1 accepted");
}

#[test]
fn samplers_that_never_meet_do_not_conflict() {
    for (other, exports) in [
        ("CBV(b0), StaticSampler(s0, filter=FILTER_ANISOTROPIC)", "Fog"),
        ("StaticSampler(s1, maxLOD=4), StaticSampler(s0, space=1, maxLOD=4)", "Fog"),
        ("StaticSampler(s0, maxLOD=4)", "Elsewhere"),
    ] {
        Project::with("a.hlsl", two_locals(other, exports)).check("--compiler dxc a.hlsl").exits(0);
    }
    let project = Project::new();
    for (name, lod) in [("a.hlsl", 1), ("b.hlsl", 2)] {
        let sampler = format!("StaticSampler(s1, maxLOD={lod})");
        project.write(name, two_locals(&sampler, "Fog"));
    }
    project.check("--compiler dxc a.hlsl b.hlsl --strict").exits(0);
}
