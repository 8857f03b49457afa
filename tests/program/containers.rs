//! `rootsig compile` and `rootsig decode`.

use std::fs;

use rootsig::dxc;
use rootsig::signature::container;
use snapbox::str;

use crate::shaders::MAIN;
use crate::support::{Project, assert_snapshot};

const TEXT: &str =
    "RootFlags(LOCAL_ROOT_SIGNATURE), CBV(b1, space=2), StaticSampler(s0, minLOD=-0.0)";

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
    assert_eq!(
        project.run_with_input(&["decode", "--format", "json"], whole).json_lines()[0]["parameters"]
            [0]["space"],
        2
    );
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

"#]]);
    decoded(["-E", "g", "-rootsig-define", "RS"]).prints(str![[r#"
CBV(b3)

"#]]);
    decoded(["-E", "RS", "-T", "rootsig_1_0"]).prints(str![[r#"
CBV(b3)
--- stderr
note: this is version 1.0, which the text has no way to express

"#]]);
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


"#]]);
    assert!(!project.path("out").exists());
    project.run(&["compile", "a.hlsl", "-I", "inc", "-o", "out"]).exits(0);
    assert_eq!(project.run(&["decode", "out"]).stdout, "CBV(b7)\n");
}

#[test]
fn a_library_s_subobjects_are_decoded_by_name() {
    let words = |words: &[usize]| {
        words.iter().flat_map(|it| (*it as u32).to_le_bytes()).collect::<Vec<_>>()
    };
    let part = |tag: &[u8], data: &[u8]| [tag, &words(&[data.len()]), data].concat();
    let blob = dxc::parse("SRV(t7)", Default::default()).unwrap().to_blob();
    let records = words(&[2, 16, 1, 0, 0, blob.len(), 2, 4, 0, blob.len()]);
    let [names, raw, table] = [(1, &b"one\0two\0"[..]), (5, &blob), (6, &records)]
        .map(|(tag, data)| part(&words(&[tag]), data));
    let header = words(&[16, 3, 20, 20 + names.len(), 20 + names.len() + raw.len()]);
    let runtime_data = part(b"RDAT", &[header, names, raw, table].concat());
    let file = [b"DXBC", &[0; 16][..], &words(&[1, 36 + runtime_data.len(), 1, 36]), &runtime_data]
        .concat();
    assert_eq!(
        Project::new().run_with_input(&["decode"], file).stdout,
        "one: SRV(t7)\ntwo: SRV(t7)\n"
    );
}

#[test]
fn damage_is_named() {
    let project = Project::new();
    let blob = dxc::parse("CBV(b0)", Default::default()).unwrap().to_blob();
    let mut flipped = container::wrap(&blob);
    flipped[80] ^= 1;
    let mut huge_count = blob.clone();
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
