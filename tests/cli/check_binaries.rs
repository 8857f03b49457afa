//! `check` on compiled shaders, containers and blobs.

use snapbox::str;

use crate::support::Project;
use crate::support::containers::{ResourceType, bytes, container, resources_at};

fn blob(text: &str) -> Vec<u8> {
    rootsig::dxc::parse(text, Default::default()).unwrap().to_blob()
}

/// The `PSV0` part of a pixel shader that reads a texture at t3.
fn resources() -> (&'static str, Vec<u8>) {
    resources_at(ResourceType::Texture, &[3])
}

#[test]
fn a_fault_in_a_compiled_shader_is_an_error() {
    let shader = container(&[resources(), ("RTS0", blob("CBV(b0), SRV(t3)"))]);
    Project::with("any-name", shader).check("any-name").exits(1).prints(str![[r#"
error[typed-on-root-descriptor]: the SRV (t3) is a texture or a typed buffer, and cannot be on a root descriptor
 --> any-name:1:1
  |
1 | (a compiled pixel shader)
  | ^^^^^^^^^^^^^^^^^^^^^^^^^
  |
 ::: any-name:1:10
  |
1 | CBV(b0), SRV(t3)
  |          ------- this is a root descriptor
  |
  = dxc-1.9 [typed-on-root-descriptor]: A Shader is declaring a resource object as a texture using a register mapped to a root descriptor SRV (RegisterSpace=0, ShaderRegister=3).  SRV or UAV root descriptors can only be Raw or Structured buffers.
  = help: Change `SRV(t3)` to `DescriptorTable(SRV(t3))`.

checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 1 error

"#]]);
}

#[test]
fn a_signature_may_be_text_a_container_or_a_blob() {
    let project = Project::with("a.cso", container(&[resources(), ("RTS0", blob(""))]));
    for (text, status) in [("DescriptorTable(SRV(t3))", 0), ("DescriptorTable(SRV(t4))", 1)] {
        for form in [text.into(), blob(text), container(&[("RTS0", blob(text))])] {
            project.write("signature", form);
            project.check("a.cso --signature signature").exits(status);
        }
    }
    project.write("signature", container(&[resources()]));
    project
        .check("a.cso --signature signature")
        .exits(2)
        .says("signature: it has no root signature");
}

#[test]
fn a_missing_part_is_said_and_counted() {
    let project = Project::with("unsigned.cso", container(&[resources()]));
    project.write("alone.cso", container(&[("RTS0", blob("CBV(b0)"))]));
    project.write("bare.bin", blob("CBV(b0)"));
    project.check("unsigned.cso alone.cso bare.bin --format msvc").exits(0).prints(str![[r#"
unsigned.cso(1,1): note unchecked-resources: no resources were checked in this file: it has no root signature; name one with --signature
checked 3 files (1 shader), 2 signatures (2 uses), 0 of 1 entry points compared (1 with no signature): no errors or warnings

"#]]);
    project.check("unsigned.cso").exits(2);
}

#[test]
fn a_corrupt_file_is_named_with_its_cause() {
    let (tag, part) = resources();
    let shader_with = |part: Vec<u8>| container(&[(tag, part), ("RTS0", blob(""))]);
    // The count of resources and the size of each one's record follow the stage's information.
    let stage_information = &part[..40];
    let claiming = |count, record_size| [stage_information, &bytes(&[count, record_size])].concat();
    let project = Project::with("cut.cso", &shader_with(part.clone())[..40]);
    project.write("short.cso", shader_with(part[..50].into()));
    project.write("count.cso", shader_with(claiming(u32::MAX, 16)));
    project.write("size.cso", shader_with(claiming(1, 0)));
    project.write("blob.bin", &blob("CBV(b0)")[..30]);
    project.write("empty.cso", "");
    project.check("empty.cso cut.cso short.cso count.cso size.cso blob.bin").exits(2).prints(str![[r#"
checked nothing, 6 shaders not read
--- stderr
error: empty.cso: truncated: the file has only 0 bytes
error: cut.cso: truncated or corrupt: the container would take 144 bytes at offset 0, but the data is only 40 bytes long
error: short.cso: truncated or corrupt: the PSV0 part's resources would take 16 bytes at offset 8, but the data is only 10 bytes long
error: count.cso: truncated or corrupt: the PSV0 part's resources would take 68719476720 bytes at offset 8, but the data is only 8 bytes long
error: size.cso: corrupt: the PSV0 part's record size 0 is too small
error: blob.bin: truncated or corrupt: the parameters would take 12 bytes at offset 24, but the data is only 30 bytes long

"#]]);
}

#[test]
fn a_shader_may_start_with_the_letters_of_the_magic_number() {
    let shader = "DXBC_TYPE x;\n[RootSignature(\"CBV(b010)\")] void main() {}";
    Project::with("a.hlsl", shader).check("a.hlsl").exits(1).says("octal-number");
}

#[test]
fn damaged_runtime_data_is_named_with_its_cause() {
    // One part, of functions, which says that it has nine records and has none.
    const FUNCTIONS: u32 = 4;
    let (version, part_count, part_offset) = (0x10, 1, 12);
    let (part_size, record_count, record_size) = (8, 9, 52);
    let header = bytes(&[version, part_count, part_offset]);
    let part = bytes(&[FUNCTIONS, part_size, record_count, record_size]);
    let project = Project::with("a.dxil", container(&[("RDAT", [header, part].concat())]));
    project.check("a.dxil").exits(2).says("error: a.dxil: truncated").says("the functions");
}

#[test]
fn a_library_from_llvm_has_a_psv0_part_and_is_not_corrupt() {
    const LIBRARY: u8 = 6;
    const STAGE_OFFSET: usize = 24;
    let mut stage_information = vec![0; 36];
    stage_information[STAGE_OFFSET] = LIBRARY;
    let (size, resource_count) = (bytes(&[36]), bytes(&[0]));
    let psv = ("PSV0", [size, stage_information, resource_count].concat());
    let dxil = ("DXIL", bytes(&[u32::from(LIBRARY) << 16]));
    let library = container(&[dxil, psv, ("RTS0", blob("CBV(b0)"))]);
    Project::with("library.dxil", library).check("library.dxil").exits(0).lacks("corrupt");
}

#[test]
fn a_blob_of_an_unknown_version_is_named_wherever_a_blob_is_taken() {
    let project = Project::with("a.hlsl", "[numthreads(1, 1, 1)] void main() {}");
    for (version, length) in [(4, 48), (4, 8), (0, 48), (0x41, 48), (u32::MAX, 48)] {
        project.write("rs.bin", [&bytes(&[version]), &blob("CBV(b0)")[4..length]].concat());
        let cause =
            format!("rs.bin: a bare blob of the unknown root signature version {version:#x}\n");
        for command in [
            "check rs.bin",
            "check a.hlsl --signature rs.bin",
            "check -- -T cs_6_0 -setrootsignature rs.bin a.hlsl",
            "decode rs.bin",
            "diff rs.bin CBV(b0)",
        ] {
            project.run_line(command).says(&cause);
        }
    }
}
