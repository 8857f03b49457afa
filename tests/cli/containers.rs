//! `rootsig compile` and `rootsig decode`.

use std::fs;
use std::ops::Range;

use rootsig::signature::{Filter, container};
use rootsig::{Compiler, Context, Request, dxc};
use serde_json::json;
use snapbox::str;

use crate::shaders::MAIN;
use crate::support::containers::{self, ResourceType, bytes, offsets_and_parts, resources_at};
use crate::support::{Project, assert_snapshot};

const TEXT: &str =
    "RootFlags(LOCAL_ROOT_SIGNATURE), CBV(b1, space=2), StaticSampler(s0, minLOD=-0.0)";

/// Where a container has its digest.
const DIGEST: Range<usize> = 4..20;

/// An offset that is within the blob, in a container of one small signature.
const INSIDE_THE_BLOB: usize = 80;

pub fn blob(text: &str) -> Vec<u8> {
    Compiler::Dxc1_9.run(&Request::new(text).with_context(Context::Standalone)).blob.unwrap()
}

/// A pixel shader that uses the sampler s0.
pub fn pixel_shader(blob: &[u8]) -> Vec<u8> {
    const PS_6_0: u32 = 0x60;
    let resources = resources_at(ResourceType::Sampler, &[0]);
    containers::container(&[resources, ("RTS0", blob.into()), ("DXIL", bytes(&[PS_6_0]))])
}

/// A library with the global signature `one` and the local signature `two`.
pub fn library(texts: [&str; 2]) -> Vec<u8> {
    const GLOBAL: u32 = 1;
    const LOCAL: u32 = 2;
    let [one, two] = texts.map(blob);
    let (size_of_one, size_of_two) = (one.len() as u32, two.len() as u32);
    // A record has its kind, the offset of its name, and the offset and size of its blob.
    let records = [[GLOBAL, 0, 0, size_of_one], [LOCAL, 4, size_of_one, size_of_two]];
    let (record_count, record_size) = (2, 16);
    let table = [bytes(&[record_count, record_size]), bytes(records.as_flattened())].concat();

    let [names, blobs, subobjects] = [1, 5, 6].map(u32::to_le_bytes);
    let parts = [(names, b"one\0two\0".into()), (blobs, [one, two].concat()), (subobjects, table)];
    let version = 0x10;
    let header = bytes(&[version, parts.len() as u32]);
    let body = offsets_and_parts(header.len(), &parts);
    containers::container(&[("RDAT", [header, body].concat())])
}

/// The blob of `text`, with another filter in its first sampler.
pub fn with_filter(text: &str, filter: u32) -> Vec<u8> {
    let mut signature = dxc::parse(text, Default::default()).unwrap();
    signature.static_samplers[0].filter = Filter::from_value(filter).unwrap();
    signature.to_blob()
}

#[test]
fn text_comes_back_from_a_container_and_from_a_bare_blob() {
    let project = Project::new();
    project.run(&["compile", "-e", TEXT, "-o", "whole"]).exits(0);
    project.run_with_input(&["compile", "--bare", "-Fo", "bare"], format!("{TEXT}\n")).exits(0);
    let [whole, bare] = ["whole", "bare"].map(|name| fs::read(project.path(name)).unwrap());
    assert_eq!(whole, container::wrap(&bare));
    for name in ["whole", "bare"] {
        assert_eq!(project.run(&["decode", name]).exits(0).stdout, format!("{TEXT}\n"));
    }
    let decoded = project.run_with_input(&["decode", "--format", "json"], whole).json_lines();
    assert_eq!(decoded[0]["parameters"][0]["space"], 2);
}

#[test]
fn a_rejected_signature_writes_nothing() {
    let project = Project::new();
    project.run(&["compile", "-e", "CBV(t0)", "-o", "out"]).exits(1).prints(str![[r#"
--- stderr
error[4617]: dxc-1.9: Incorrect register type 't0' in CBV (expected b#)
 --> <text>:1:5
  |
1 | CBV(t0)
  |     ^^


"#]]);
    project.run(&["compile", "-e", "", "--version", "1.2", "-o", "out"]).exits(2).prints(str![[
        r#"
--- stderr
note[unsupported]: dxc-1.9: has no version 1.2
 --> <text>:1:1
  |
1 |  
  | ^

error: dxc-1.9 cannot compile for version 1.2

"#
    ]]);
    assert!(!project.path("out").exists());
}

#[test]
fn a_shader_s_signature_is_picked_as_dxc_picks_it() {
    let project = Project::new();
    project.write(
        "a.hlsl",
        "#define RS \"CBV(b3)\"\n[RootSignature(\"CBV(b1)\")] void f() {}\n[RootSignature(\"CBV(b2)\")] void g() {}\n",
    );
    project.run(&["compile", "a.hlsl", "-o", "out"]).exits(2).prints(str![[r#"
--- stderr
error: a.hlsl: there are several signatures, so pick one with -E: f, g

"#]]);
    let decoded = |flags: [&str; 4]| {
        project.run(&[&["compile", "a.hlsl", "-o", "out"], &flags[..]].concat()).exits(0);
        project.run(&["decode", "out"]).exits(0)
    };
    decoded(["-E", "g", "-T", "cs_6_0"]).prints(str![[r#"
CBV(b2)
--- stderr
note: out: signature-only container, version 1.1, signed

"#]]);
    decoded(["-E", "g", "-rootsig-define", "RS"]).prints(str![[r#"
CBV(b3)
--- stderr
note: out: signature-only container, version 1.1, signed

"#]]);
    decoded(["-E", "RS", "-T", "rootsig_1_0"]).prints(str![[r#"
CBV(b3)
--- stderr
note: out: signature-only container, version 1.0, signed
note: this is version 1.0, which the text has no way to express

"#]]);
}

#[test]
fn a_signature_that_cannot_be_used_is_still_compiled_and_compared() {
    let shader = r#"Buffer<float4> unbound;
        [RootSignature("RootConstants(b0, num32BitConstants=70), StaticSampler(s0)")]
        float4 main() : SV_Target { return unbound[0]; }"#;
    let project = Project::with("a.hlsl", shader);
    project.check("a.hlsl").exits(1).says("2 errors");
    let run = project.run(&["compile", "a.hlsl", "-o", "a.bin"]).exits(0);
    run.says("warning[too-large]").says("warning[unbound-resource]");
    project.run(&["diff", "a.hlsl", "a.bin"]).exits(0);
}

#[test]
fn a_missing_include_is_an_error_and_the_fallback_is_not_written() {
    let fallback = "#include \"rs.h\"\n#ifndef RS\n#define RS \"CBV(b0)\"\n#endif\n";
    let project = Project::with("a.hlsl", format!("{fallback}[RootSignature(RS)]\n{MAIN}"));
    project.write("inc/rs.h", "#define RS \"CBV(b7)\"\n");
    project.run(&["compile", "a.hlsl", "-o", "out"]).exits(1).prints(str![[r#"
--- stderr
error[missing-include]: cannot find the include "rs.h"; pass its folder with -I
 --> a.hlsl:1:2
  |
1 | #include "rs.h"
  |  ^^^^^^^
  |
  = help: The real compile may find it.


"#]]);
    assert!(!project.path("out").exists());
    project.run(&["compile", "a.hlsl", "-I", "inc", "-o", "out"]).exits(0);
    assert_eq!(project.run(&["decode", "out"]).stdout, "CBV(b7)\n");
}

#[test]
fn a_library_s_subobjects_are_decoded_by_name() {
    let file = library(["SRV(t7)", "SRV(t7)"]);
    assert_eq!(
        Project::new().run_with_input(&["decode"], file).stdout,
        "one: SRV(t7)\ntwo: SRV(t7)\n"
    );
}

#[test]
fn a_damaged_file_is_an_error_that_says_what_is_wrong() {
    let project = Project::new();
    let blob = dxc::parse("CBV(b0)", Default::default()).unwrap().to_blob();
    let mut flipped = container::wrap(&blob);
    flipped[INSIDE_THE_BLOB] ^= 1;
    let mut huge_count = blob.clone();
    // A blob's second word is its count of parameters.
    huge_count[4..8].fill(0xff);
    let mut transcript = String::new();
    for (bytes, cause) in [
        (container::wrap(&blob)[..50].to_vec(), "truncated"),
        (flipped, "digest"),
        (huge_count, "the parameters would take"),
        (Vec::new(), "not a DXBC container"),
        (vec![0; 65 << 20], "64 MiB for a container"),
    ] {
        project.write("in.bin", bytes);
        transcript += &project.run_capped(&["decode", "in.bin"], "").exits(2).says(cause).stderr;
    }
    assert_snapshot(
        transcript,
        str![[r#"
error: in.bin: truncated or corrupt: the container would take 92 bytes at offset 0, but the data is only 50 bytes long
error: in.bin: corrupt: the container's digest does not match its contents
error: in.bin: not a DXBC container or a serialized signature: truncated or corrupt: the parameters would take 51539607540 bytes at offset 24, but the data is only 48 bytes long
error: in.bin: not a DXBC container or a serialized signature: truncated or corrupt: the header would take 24 bytes at offset 0, but the data is only 0 bytes long
error: in.bin: over the limit of 64 MiB for a container

"#]],
    );
}

#[test]
fn a_subobject_is_picked_without_a_warning() {
    let shader = "GlobalRootSignature a = {\"CBV(b0)\"};\nGlobalRootSignature b = {\"CBV(b1)\"};\n";
    let project = Project::with("a.hlsl", shader);
    project.run(&["compile", "a.hlsl", "-E", "b", "-o", "out"]).exits(0).prints("");
    project.run(&["decode", "out"]).says("CBV(b1");
}

#[test]
fn spirv_is_named_as_the_reason_that_there_is_no_signature() {
    let project = Project::with("a.hlsl", format!("[RootSignature(\"CBV(b0)\")]\n{MAIN}"));
    project.run(&["compile", "a.hlsl", "-spirv", "-o", "out"]).exits(2).says("leave out -spirv");
}

#[test]
fn decode_says_what_kind_of_file_it_read() {
    const VS_5_1: u32 = 0x1_0051;
    let (project, blob) = (Project::new(), blob("CBV(b0)"));
    let with_digest_of = |byte| {
        let mut file = container::wrap(&blob);
        file[DIGEST].fill(byte);
        file
    };
    let mut transcript = String::new();
    for file in [
        blob.clone(),
        container::wrap(&blob),
        with_digest_of(0),
        with_digest_of(1),
        with_digest_of(2),
        pixel_shader(&blob),
        containers::container(&[("SHEX", bytes(&[VS_5_1])), ("RTS0", blob.clone())]),
        containers::container(&[("PSV0", Vec::new()), ("RTS0", blob.clone())]),
        library(["CBV(b0)", ""]),
    ] {
        project.write("in", file);
        transcript += &project.run(&["decode", "in"]).exits(0).stderr;
        let lines = project.run(&["decode", "in", "--format", "json"]).json_lines();
        transcript += &format!("{}\n", lines[0]["form"]);
    }
    assert_snapshot(
        transcript,
        str![[r#"
note: in: bare blob, version 1.1
{"digest":null,"kind":"blob","stage":null}
note: in: signature-only container, version 1.1, signed
{"digest":"signed","kind":"container","stage":null}
note: in: signature-only container, version 1.1, unsigned
{"digest":"unsigned","kind":"container","stage":null}
note: in: signature-only container, version 1.1, bypass digest
{"digest":"bypass","kind":"container","stage":null}
note: in: signature-only container, version 1.1, preview digest
{"digest":"preview","kind":"container","stage":null}
note: in: compiled pixel shader, version 1.1, unsigned
{"digest":"unsigned","kind":"shader","stage":"pixel"}
note: in: compiled vertex shader, version 1.1, unsigned
{"digest":"unsigned","kind":"shader","stage":"vertex"}
note: in: compiled shader, version 1.1, unsigned
{"digest":"unsigned","kind":"shader","stage":null}
note: in: library, version 1.1, unsigned
{"digest":"unsigned","kind":"library","stage":null}

"#]],
    );
}

#[test]
fn the_debug_digest_is_accepted() {
    // The digest pads the first container with one block, and the second with two.
    for (text, digest) in [
        ("CBV(b0)", 0x7d88a2c19b0e8c428061fe1e254cf530_u128),
        ("CBV(b0), CBV(b1), CBV(b2)", 0x2dcb2ed5f4325a9c2187c9b87106597b_u128),
    ] {
        let mut file = container::wrap(&blob(text));
        file[DIGEST].copy_from_slice(&digest.to_be_bytes());
        let project = Project::with("in", &file);
        project.run(&["decode", "in"]).exits(0).says("version 1.1, debug digest");
        project.run(&["diff", "in", text]).exits(0);
        project.check("in").exits(0);
        file[INSIDE_THE_BLOB] ^= 1;
        project.write("in", file);
        project.run(&["decode", "in"]).exits(2).says("digest does not match");
    }
}

#[test]
fn a_filter_with_no_keyword_is_decoded_with_a_note() {
    let project = Project::with("in", with_filter("StaticSampler(s0)", 0x54));
    let text = project.run(&["decode", "in"]).exits(0).prints(str![[r#"
StaticSampler(s0, filter=FILTER_MIN_MAG_ANISOTROPIC_MIP_POINT)
--- stderr
note: in: bare blob, version 1.1
note: this text cannot be compiled: neither DXC nor clang has a keyword for FILTER_MIN_MAG_ANISOTROPIC_MIP_POINT

"#]]).stdout;
    project.run_with_input(&["compile", "-o", "out"], text).exits(1);
}

#[test]
fn a_filter_with_no_keyword_is_checked_as_itself() {
    let project = Project::new();
    // MIN_MAG_ANISOTROPIC_MIP_POINT, and its comparison, minimum and maximum forms.
    for filter in [0x54, 0xd4, 0x154, 0x1d4] {
        let blob = with_filter("StaticSampler(s0)", filter);
        project.write("in.cso", pixel_shader(&blob));
        project.write("in.bin", blob);
        project.check("in.cso --signature in.bin").exits(0).says("no errors or warnings");
        let line = &project.check("in.cso --format json").exits(0).json_lines()[0];
        let sampler = &line["outcomes"]["dxc-1.9"]["signature"]["static_samplers"][0];
        assert_eq!(sampler["filter"], json!(Filter::from_value(filter)));
    }
    project.write("in.cso", pixel_shader(&with_filter("StaticSampler(s0, space=1)", 0x54)));
    project.check("in.cso").exits(1).prints(str![[r#"
error[unbound-resource]: the sampler (s0) has an entry only in another space
 --> in.cso:1:1
  |
1 | (a compiled pixel shader)
  | ^^^^^^^^^^^^^^^^^^^^^^^^^
  |
 ::: in.cso:1:1
  |
1 | StaticSampler(s0, space=1, filter=FILTER_MIN_MAG_ANISOTROPIC_MIP_POINT)
  | ----------------------------------------------------------------------- this is in space 1
  |
  = dxc-1.9 [unbound-resource]: Shader sampler descriptor range (RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=0) is not fully bound in root signature.
  = help: Add `DescriptorTable(Sampler(s0))` at the end of the signature.

checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 1 error

"#]]);
}

#[test]
fn the_table_has_indices_registers_offsets_and_the_cost() {
    let text = "RootFlags(ALLOW_STREAM_OUTPUT), RootConstants(b0, num32BitConstants=4), \
        UAV(u1, space=2, flags=DATA_STATIC, visibility=SHADER_VISIBILITY_VERTEX), \
        DescriptorTable(SRV(t0, numDescriptors=4), CBV(b1), UAV(u0, offset=8, numDescriptors=unbounded)), \
        StaticSampler(s0, addressU=TEXTURE_ADDRESS_CLAMP, visibility=SHADER_VISIBILITY_PIXEL)";
    let project = Project::with("a.cso", pixel_shader(&blob(text)));
    project.run(&["decode", "a.cso", "--format", "table"]).exits(0).prints(str![[r#"
a.cso: compiled pixel shader, version 1.1, unsigned
RootFlags(ALLOW_STREAM_OUTPUT)

Index  Type             Registers   Space  Offset  Visibility  DWORDs  Details
0      RootConstants    b0          0              ALL         4
1      UAV              u1          2              VERTEX      2       DATA_STATIC
2      DescriptorTable                             ALL         1
         SRV            t0-t3       0      0
         CBV            b1          0      4
         UAV            u0 onwards  0      8
-      StaticSampler    s0          0              PIXEL       0       addressU=TEXTURE_ADDRESS_CLAMP

7 of 64 DWORDs

"#]]);
    let large = "RootConstants(b0, num32BitConstants=65)";
    project
        .write("lib.cso", library([large, &format!("RootFlags(LOCAL_ROOT_SIGNATURE), {large}")]));
    project.run(&["decode", "lib.cso", "--format", "table"]).exits(0).prints(str![[r#"
`one` in lib.cso: library, version 1.1, unsigned

Index  Type           Registers  Space  Offset  Visibility  DWORDs  Details
0      RootConstants  b0         0              ALL         65

65 of 64 DWORDs, which is over Direct3D's limit

`two` in lib.cso: library, version 1.1, unsigned
RootFlags(LOCAL_ROOT_SIGNATURE)

Index  Type           Registers  Space  Offset  Visibility  DWORDs  Details
0      RootConstants  b0         0              ALL         65

65 DWORDs; the limit of 64 does not apply to a local signature

"#]]);
}
