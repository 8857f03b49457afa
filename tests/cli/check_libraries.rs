//! Ray tracing libraries. tests/api/recordings/direct3d.rs compares their resources with DXC's.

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
    let no_register = ["RWTexture2D<float4> image;", SCENE];
    let overlap = [IMAGE, SCENE, &RECORD.replace("CBV(b0)", "CBV(b0), UAV(u0)")];
    let two_defaults = [IMAGE, SCENE, RECORD, other];
    let half_a_hit_group = [IMAGE, SCENE, RECORD, &association("Record", "Shade")];
    let misspelt_export = [IMAGE, SCENE, RECORD, &association("Record", "Solid;Soild")];
    let libraries: [&[&str]; 5] =
        [&no_register, &overlap, &two_defaults, &half_a_hit_group, &misspelt_export];
    let output = libraries
        .map(|lines| library(lines).check("--compiler dxc a.hlsl -T lib_6_3 --format msvc").stdout);
    // With no profile given, a missing register does not fail the run.
    library(&no_register)
        .check("--compiler dxc a.hlsl")
        .exits(0)
        .says("-auto-binding-space may change that");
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

a.hlsl(4,20): warning conflicting-association: `Record` and `Other` are different defaults, so a shader may get either. Give each signature a `SubobjectToExportsAssociation` that lists only the shaders or hit groups that it is for.
a.hlsl(3,20): note: the other signature
a.hlsl(7,32): note: `Trace` may get either
checked 1 file (1 shader), 3 signatures (3 uses), 0 of 3 entry points compared (3 with a faulty signature): 1 warning

a.hlsl(10,18): error conflicting-association: the shaders of the hit group `Solid` get different signatures. Give each signature a `SubobjectToExportsAssociation` that lists only the shaders or hit groups that it is for.
a.hlsl(8,29): note: `Shade` gets the global signature `Scene` and the local signature `Record`
checked 1 file (1 shader), 2 signatures (2 uses), 3 of 3 entry points compared: 1 error

a.hlsl(4,31): note not-in-library: `Soild` is not in this library. Did you mean `Solid`?
checked 1 file (1 shader), 2 signatures (2 uses), 3 of 3 entry points compared: no errors or warnings

"#]],
    );
}

fn local(name: &str, register: u32) -> String {
    format!("LocalRootSignature {name} = {{ \"CBV(b{register})\" }};")
}

#[test]
fn a_conflict_is_an_error_only_where_direct3d_refuses_it() {
    let (other, third) = (local("Other", 1), local("Third", 2));
    let check = |lines: &[&str]| {
        library(&[&[IMAGE, SCENE, RECORD], lines].concat()).check("--compiler dxc a.hlsl")
    };
    check(&[&other, &association("Record", "Solid"), &association("Other", "Clip;Shade")])
        .exits(1)
        .says("error[conflicting-association]: `Other` and `Record`");
    // Two default global signatures do not hide a certain conflict of the local ones.
    let preview = r#"GlobalRootSignature Preview = { "CBV(b9)" };"#;
    check(&[preview, &association("Record", "Shade")]).exits(1).says("the hit group `Solid`");
    // `Clip` gets one of two defaults, which may be the same as `Shade` gets.
    let record = association("Record", "Shade");
    check(&[&other, &local("Third", 0), &record]).exits(0).says("may get either");
    check(&[&other, &third, &record]).exits(1).says("the hit group `Solid`");
    // `Shared` is in another library, so it too may be the same as `Shade` gets.
    check(&[&record, &association("Shared", "Clip")]).exits(0).lacks("conflicting-association");
}

#[test]
fn a_shader_with_a_misspelt_association_is_not_compared() {
    let project = library(&[IMAGE, SCENE, &association("Sceen", "Trace")]);
    project.check("--compiler dxc a.hlsl --format msvc").exits(0).prints(str![[r#"
a.hlsl(3,31): note not-in-library: `Sceen` is not in this library. Did you mean `Scene`?
a.hlsl(6,32): note unchecked-resources: `Trace` was not compared: `UseSceen` gives it `Sceen`, which is no subobject of this library
checked 1 file (1 shader), 1 signature (1 use), 2 of 3 entry points compared (1 with an unreadable signature): no errors or warnings

"#]]);
    project.write("scene.txt", "DescriptorTable(UAV(u0))");
    for flags in ["", "--signature scene.txt"] {
        project
            .check(&format!("--compiler dxc a.hlsl --strict {flags}"))
            .exits(1)
            .says("`Trace` was not compared: `UseSceen` gives it `Sceen`");
    }
}

#[test]
fn a_subobject_of_another_library_reaches_hit_groups_and_may_be_a_default() {
    for (exports, count) in [("Solid", "1 of 3"), ("", "0 of 3")] {
        let project = library(&[IMAGE, SCENE, &association("Shared", exports)]);
        project.check("--compiler dxc a.hlsl --strict").exits(1).says(count).lacks("Did you mean");
        project.write("scene.txt", "DescriptorTable(UAV(u0))");
        project
            .check("--compiler dxc a.hlsl --strict --signature scene.txt")
            .exits(0)
            .says("3 of 3");
    }
}

/// The registers in these tests are those that DXC 1.9 and its linker give.
const FILL: &str = r#"RWByteAddressBuffer first, second, third;
[shader("compute")] [numthreads(1, 1, 1)] void Clear() { first.Store(0, 0); }
[shader("compute")] [RootSignature("UAV(u0)")]
[numthreads(1, 1, 1)] void Fill() { second.Store(0, 1); }"#;

#[test]
fn a_compute_shader_in_a_library_is_compared_with_its_attribute() {
    let project = Project::with("a.hlsl", FILL);
    project
        .check("a.hlsl -T lib_6_6")
        .exits(0)
        .says("1 of 2 entry points compared (1 not modelled): no errors");
    project
        .check("-- -T lib_6_6 -auto-binding-space 0 a.hlsl")
        .exits(1)
        .says("error[unbound-resource]: `second` (predicted to be u1)")
        .lacks("not fully bound");
}

#[test]
fn every_entry_point_of_a_library_takes_automatic_registers() {
    let trace = r#"GlobalRootSignature Scene = { "UAV(u2)" };
[shader("raygeneration")] void Trace() { third.Store(0, 2); }"#;
    Project::with("a.hlsl", [&FILL.replace("u0", "u1"), trace].join("\n"))
        .check("--compiler dxc -- -T lib_6_6 -auto-binding-space 0 a.hlsl")
        .exits(0)
        .says("2 of 3 entry points compared");
}
