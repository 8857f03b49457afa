//! Ray tracing libraries. tests/direct3d_recordings.rs holds their resources to DXC's.

use snapbox::str;

use crate::support::Project;

const SHADERS: &str = r#"struct Payload { float4 colour; };
typedef BuiltInTriangleIntersectionAttributes Hit;
[shader("raygeneration")] void Trace() { image[DispatchRaysIndex().xy] = 1; }
[shader("closesthit")] void Shade(inout Payload payload, Hit hit) {}
[shader("anyhit")] void Clip(inout Payload payload, Hit hit) {}
TriangleHitGroup Solid = { "Clip", "Shade" };"#;

const IMAGE: &str = "RWTexture2D<float4> image : register(u0);";
const SCENE: &str = r#"GlobalRootSignature Scene = { "DescriptorTable(UAV(u0))" };"#;
const RECORD: &str = r#"LocalRootSignature Record = { "CBV(b0)" };"#;

fn library(lines: &[&str]) -> Project {
    Project::with("a.hlsl", [lines, &[SHADERS]].concat().join("\n"))
}

fn association(subobject: &str, exports: &str) -> String {
    format!("SubobjectToExportsAssociation Use{subobject} = {{ \"{subobject}\", \"{exports}\" }};")
}

#[test]
fn an_unbound_resource_is_an_error_with_a_repair() {
    library(&[&IMAGE.replace("u0", "u1"), SCENE]).check("--compiler dxc a.hlsl").exits(1).prints(
        str![[r#"
error[unbound-resource]: `image` (u1) has no entry in the root signature
 --> a.hlsl:1:21
  |
1 | RWTexture2D<float4> image : register(u1);
  |                     ^^^^^
  |
 ::: a.hlsl:5:42
  |
5 | [shader("raygeneration")] void Trace() { image[DispatchRaysIndex().xy] = 1; }
  |                                -----     ----- used here, unless this code is optimised away; --dxc settles that
  |                                |
  |                                `Trace` gets the global signature `Scene` and no local signature
  |
 ::: a.hlsl:2:48
  |
2 | GlobalRootSignature Scene = { "DescriptorTable(UAV(u0))" };
  |                                                ------- the nearest entry
  |
  = help: Add `DescriptorTable(UAV(u1))` at the end of the signature.

checked 1 file (1 shader), 1 signature (1 use), 3 of 3 entry points compared: 1 error

"#]],
    );
}

#[test]
fn the_list_shows_which_shader_gets_which_signature() {
    let project = library(&[IMAGE, SCENE, RECORD, &association("Record", "Solid")]);
    project.check("--compiler dxc a.hlsl --list").exits(0).prints(str![[r#"
a.hlsl:7: Trace
  global    Scene
a.hlsl:8: Shade
  global    Scene
  local     Record
a.hlsl:9: Clip
  global    Scene
  local     Record
a.hlsl:2: Scene
  dxc-1.9   a.hlsl:2: "DescriptorTable(UAV(u0))"
a.hlsl:3: Record
  dxc-1.9   a.hlsl:3: "CBV(b0)"

"#]]);
    project.check("--compiler dxc a.hlsl --strict").exits(0).says("3 of 3 entry points compared");
}

#[test]
fn a_library_with_no_global_signature_can_be_given_one() {
    let project = library(&[IMAGE, RECORD]);
    project
        .check("--compiler dxc a.hlsl")
        .exits(0)
        .says("0 of 3 entry points compared (3 with no signature)");
    project.write("scene.txt", "DescriptorTable(UAV(u0))");
    project.check("--compiler dxc a.hlsl --strict --signature scene.txt").exits(0).says("3 of 3");
    project.write("local.hlsl", RECORD);
    project.check("a.hlsl --signature local.hlsl").exits(2).says("no root signature was found");
    project.write("scene.txt", "DescriptorTable(UAV(u0)), CBV(b0)");
    project
        .check("--compiler dxc a.hlsl --strict --signature scene.txt")
        .exits(1)
        .says("local-overlaps-global");
}

#[test]
fn the_faults_of_a_library_itself() {
    let other = r#"LocalRootSignature Other = { "CBV(b1)" };"#;
    let libraries: [&[&str]; 5] = [
        &["RWTexture2D<float4> image;", SCENE],
        &[IMAGE, SCENE, &RECORD.replace("CBV(b0)", "CBV(b0), UAV(u0)")],
        &[IMAGE, SCENE, RECORD, other],
        &[IMAGE, SCENE, RECORD, &association("Record", "Shade")],
        &[IMAGE, SCENE, RECORD, &association("Record", "Solid;Soild")],
    ];
    let output =
        libraries.map(|it| library(it).check("--compiler dxc a.hlsl --format msvc").stdout);
    crate::support::assert_snapshot(
        output.join("\n"),
        str![[r#"
a.hlsl(1,21): error unassigned-register: `image` has no register, and in a library DXC gives it none. Give it a `register(...)`, or compile with `-auto-binding-space`. `register(u0, space0)` is bound, and nothing uses it.
a.hlsl(5,42): note: used here, unless this code is optimised away; --dxc settles that
a.hlsl(5,32): note: `Trace` gets the global signature `Scene` and no local signature
a.hlsl(2,48): note: nothing uses this entry
checked 1 file (1 shader), 1 signature (1 use), 3 of 3 entry points compared: 1 error

a.hlsl(3,41): error local-overlaps-global: the local and the global signature both bind u0 in space 0. Remove `UAV(u0)` from the local signature, where no shader needs it. Later entries then move up.
a.hlsl(2,48): note: the global signature binds it here
checked 1 file (1 shader), 2 signatures (2 uses), 3 of 3 entry points compared: 1 error

a.hlsl(4,20): warning conflicting-association: `Record` and `Other` are different signatures, and both reach one shader. Give each signature a `SubobjectToExportsAssociation` that lists only the shaders or hit groups that it is for.
a.hlsl(3,20): note: the other signature
a.hlsl(7,32): note: `Trace` gets both
checked 1 file (1 shader), 3 signatures (3 uses), 0 of 3 entry points compared (3 with a faulty signature): 1 warning

a.hlsl(10,18): warning conflicting-association: the shaders of the hit group `Solid` get different signatures. Give each signature a `SubobjectToExportsAssociation` that lists only the shaders or hit groups that it is for.
a.hlsl(8,29): note: `Shade` gets the global signature `Scene` and the local signature `Record`
checked 1 file (1 shader), 2 signatures (2 uses), 3 of 3 entry points compared: 1 warning

a.hlsl(4,31): note not-in-library: `Soild` is not in this library. Check its spelling. Names are separated by `;` alone, with no spaces.
checked 1 file (1 shader), 2 signatures (2 uses), 3 of 3 entry points compared: no errors or warnings

"#]],
    );
}
