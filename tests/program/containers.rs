//! `rootsig compile` and `rootsig decode`.

use std::fs;

use rootsig::dxc;
use rootsig::signature::container;

use crate::support::Project;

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
    project.run(&["compile", "-e", "CBV(t0)", "-o", "out"]).exits(1).says("error[4617]");
    project.run(&["compile", "-e", "", "--version", "1.2", "-o", "out"]).exits(2);
    assert!(!project.path("out").exists());
}

#[test]
fn a_shader_s_signature_is_picked_as_dxc_picks_it() {
    let project = Project::new();
    project.write(
        "a.hlsl",
        "#define RS \"CBV(b3)\"\n[RootSignature(\"CBV(b1)\")] void f() {}\n[RootSignature(\"CBV(b2)\")] void g() {}\n",
    );
    project.run(&["compile", "a.hlsl", "-o", "out"]).exits(2).says("pick one with -E: f, g");
    for (flags, wanted) in [
        (["-E", "g", "-T", "cs_6_0"], "CBV(b2)"),
        (["-E", "g", "-rootsig-define", "RS"], "CBV(b3)"),
        (["-E", "RS", "-T", "rootsig_1_0"], "this is version 1.0"),
    ] {
        project.run(&[&["compile", "a.hlsl", "-o", "out"], &flags[..]].concat()).exits(0);
        project.run(&["decode", "out"]).says(wanted);
    }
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
    for (bytes, cause) in [
        (container::wrap(&blob)[..50].to_vec(), "truncated"),
        (flipped, "digest"),
        (huge_count, "the parameters would take"),
        (Vec::new(), "no DXBC container"),
        (vec![0; 65 << 20], "64 MiB for a container"),
    ] {
        project.write("in.bin", bytes);
        project.run_capped(&["decode", "in.bin"], "").exits(2).says("in.bin").says(cause);
    }
}
