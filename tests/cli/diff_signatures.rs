//! `rootsig diff`.

use rootsig::clang;
use rootsig::signature::{Version, container};
use snapbox::str;

use crate::containers::{blob, library, pixel_shader, with_filter};
use crate::support::{Project, Run, assert_snapshot};

const STAGES: &str = r#"
Texture2D unbound : register(t9);
GlobalRootSignature shared_one = {"CBV(b0)"};
[RootSignature("CBV(b0)")] float4 VS() : SV_Position { return 0; }
[RootSignature("CBV(b0, space=1)")] float4 PS() : SV_Target { return unbound.Load(0); }
float4 Bare() : SV_Target { return 0; }
"#;

fn diff(a: &str, b: &str) -> Run {
    Project::new().run(&["diff", "-e", a, "-e", b])
}

/// What follows the two lines that say where A and B are from.
fn verdict(run: Run) -> String {
    run.stdout.split_once("\n\n").unwrap().1.into()
}

#[test]
fn either_side_may_be_text_a_shader_a_blob_or_a_container() {
    let text = "CBV(b0), SRV(t0)";
    let project = Project::with("blob", blob(text));
    project.write("container", container::wrap(&blob(text)));
    project.write("compiled", pixel_shader(&blob(text)));
    project.write("text", "CBV(b0), // the \"scene\"\r\n\tSRV(t0)\r\n");
    project.write("source", format!("[RootSignature(\"{text}\")] void main() {{}}"));
    let mut transcript = String::new();
    for operand in ["blob", "container", "compiled", "text", "source", "-", text] {
        let run = project.run_with_input(&["diff", operand, "-e", text], blob(text)).exits(0);
        transcript += &format!("{}\n", run.transcript().lines().next().unwrap());
        project
            .run_with_input(&["diff", "-e", "CBV(b0)", operand], text)
            .exits(1)
            .says("only in B");
    }
    assert_snapshot(
        transcript,
        str![[r#"
A: blob (bare blob, version 1.1)
A: container (signature-only container, version 1.1, signed)
A: compiled (compiled pixel shader, version 1.1, unsigned)
A: text (text, version 1.1, read as dxc-1.9)
A: source (shader source, version 1.1, read as dxc-1.9)
A: standard input (bare blob, version 1.1)
A: <text> (text, version 1.1, read as dxc-1.9)

"#]],
    );
}

#[test]
fn each_side_has_its_own_entry_point_or_subobject() {
    let project = Project::with("a.hlsl", STAGES);
    project.write("lib.cso", library(["CBV(b0)", "CBV(b1)"]));
    project.write("rs.hlsli", "#define ONE \"CBV(b0)\"\n#define TWO \"cbv(b0)\"\n");
    let run = |line| project.run_line(line);
    run("diff a.hlsl a.hlsl --entry-a VS --entry-b PS").exits(1).prints(str![[r#"
A: `VS` in a.hlsl (shader source, version 1.1, read as dxc-1.9)
B: `PS` in a.hlsl (shader source, version 1.1, read as dxc-1.9)

root parameter 0 differs
  A: CBV(b0)
  B: CBV(b0, space=1)
  = space: 0 in A, 1 in B

the signatures differ: 1 difference

"#]]);
    run("diff a.hlsl lib.cso -E shared_one --entry-b one").exits(0).prints(str![[r#"
A: `shared_one` in a.hlsl (shader source, version 1.1, read as dxc-1.9)
B: `one` in lib.cso (library, version 1.1, unsigned)

the signatures mean the same

"#]]);
    run("diff lib.cso lib.cso --entry-a one --entry-b two").exits(1);
    run("diff rs.hlsli rs.hlsli -T rootsig_1_1 --entry-a ONE --entry-b TWO").exits(0);
}

#[test]
fn clang_s_encoding_means_the_same_as_dxc_s() {
    let text = "CBV(b0), UAV(u0), DescriptorTable(SRV(t0), UAV(u1)), DescriptorTable(Sampler(s0))";
    let project = Project::with("dxc", blob(text));
    project.write("clang", clang::parse(text, Version::V1_1).unwrap().to_blob());
    project.run(&["diff", "dxc", "clang"]).exits(0).prints(str![[r#"
A: dxc (bare blob, version 1.1)
B: clang (bare blob, version 1.1)

note: the bytes differ, and so would their hashes
note: one spells out default flags, as clang always does, and the other does not
the signatures mean the same

"#]]);
    for version in ["1.1", "1.2"] {
        project.run(&["diff", "dxc", text, "--compiler", "clang", "--version", version]).exits(0);
    }
}

#[test]
fn order_and_spelling_that_change_nothing_are_noted() {
    let a = "DescriptorTable(SRV(t0, numDescriptors=2), UAV(u0, flags=DESCRIPTORS_VOLATILE)), \
        StaticSampler(s0), StaticSampler(s1)";
    let b = "StaticSampler(s1), StaticSampler(s0), DescriptorTable(\
        UAV(u0, offset=2, flags=DESCRIPTORS_VOLATILE | DATA_VOLATILE), SRV(t0, numDescriptors=2, offset=0))";
    assert_snapshot(
        verdict(diff(a, b).exits(0)),
        str![[r#"
note: the bytes differ, and so would their hashes
note: one spells out default flags, as clang always does, and the other does not
note: one spells out an offset that the other gets by appending
note: a table lists its ranges in another order, at the same offsets
note: the static samplers are in another order
the signatures mean the same

"#]],
    );
}

#[test]
fn version_1_0_means_the_same_as_1_1_with_volatile_flags() {
    let project = Project::new();
    let old = "CBV(b0), DescriptorTable(Sampler(s0))";
    let new =
        "CBV(b0, flags=DATA_VOLATILE), DescriptorTable(Sampler(s0, flags=DESCRIPTORS_VOLATILE))";
    project.run(&["compile", "-e", old, "--version", "1.0", "-o", "old"]).exits(0);
    project.run(&["diff", "old", old, "--version", "1.0"]).exits(0);
    project.run(&["diff", "old", new]).exits(0).prints(str![[r#"
A: old (signature-only container, version 1.0, signed)
B: <text> (text, version 1.1, read as dxc-1.9)

note: the bytes differ, and so would their hashes
note: the versions differ, and the flags in effect do not
note: one spells out default flags, as clang always does, and the other does not
the signatures mean the same

"#]]);
    project.run(&["diff", "old", old]).exits(1).prints(str![[r#"
A: old (signature-only container, version 1.0, signed)
B: <text> (text, version 1.1, read as dxc-1.9)

root parameter 0 differs
  A: CBV(b0)
  B: CBV(b0)
  = flags: DATA_VOLATILE in A, DATA_STATIC_WHILE_SET_AT_EXECUTE in B

root parameter 1 differs
  A: DescriptorTable(Sampler(s0))
  B: DescriptorTable(Sampler(s0))
  = range s0, flags: DESCRIPTORS_VOLATILE in A, 0 in B

note: version 1.0 has no flags, and makes all data and descriptors volatile
the signatures differ: 2 differences

"#]]);
}

#[test]
fn an_insertion_or_a_move_is_one_difference() {
    let base = "CBV(b0), SRV(t0), UAV(u0), CBV(b1)";
    let transcript = [
        "CBV(b0), CBV(b7), SRV(t0), UAV(u0), CBV(b1)",
        "SRV(t0), UAV(u0, flags=DATA_STATIC), CBV(b1)",
        "SRV(t0), UAV(u0), CBV(b1), CBV(b0)",
        "CBV(b0), DescriptorTable(SRV(t0)), UAV(u0), RootConstants(b2, num32BitConstants=1)",
    ]
    .map(|other| verdict(diff(base, other).exits(1)));
    assert_snapshot(
        transcript.join("---\n"),
        str![[r#"
root parameter 1 is only in B
  B: CBV(b7)
  = the parameters after it shift: 1 in A is 2 in B

the signatures differ: 1 difference
---
root parameter 0 is only in A
  A: CBV(b0)
  = the parameters after it shift: 1 in A is 0 in B

root parameter 2 of A differs from root parameter 1 of B
  A: UAV(u0)
  B: UAV(u0, flags=DATA_STATIC)
  = flags: DATA_VOLATILE in A, DATA_STATIC in B

the signatures differ: 2 differences
---
root parameter 0 of A is root parameter 3 of B
  A: CBV(b0)
  B: CBV(b0)

the signatures differ: 1 difference
---
root parameter 1 differs
  A: SRV(t0)
  B: DescriptorTable(SRV(t0))
  = type: SRV in A, DescriptorTable in B

root parameter 3 differs
  A: CBV(b1)
  B: RootConstants(b2, num32BitConstants=1)
  = type: CBV in A, RootConstants in B
  = register: b1 in A, b2 in B

the signatures differ: 2 differences

"#]],
    );
}

#[test]
fn flags_ranges_and_samplers_are_named() {
    let a = "RootFlags(ALLOW_STREAM_OUTPUT), DescriptorTable(SRV(t0), SRV(t8), UAV(u0), CBV(b0)), \
        StaticSampler(s0), StaticSampler(s1, space=3)";
    let b = "DescriptorTable(SRV(t0, numDescriptors=2), SRV(t8), UAV(u0), CBV(b0), CBV(b5)), \
        StaticSampler(s0, maxLOD=2)";
    let project = Project::with("b", with_filter(b, 0x154));
    assert_snapshot(
        verdict(project.run(&["diff", a, "b"]).exits(1)),
        str![[r#"
the root flags differ
  A: RootFlags(ALLOW_STREAM_OUTPUT)
  B: RootFlags(0)
  = only in A: ALLOW_STREAM_OUTPUT

root parameter 0 differs
  A: DescriptorTable(SRV(t0), SRV(t8), UAV(u0), CBV(b0))
  B: DescriptorTable(SRV(t0, numDescriptors=2), SRV(t8), UAV(u0), CBV(b0), CBV(b5))
  = range t0, numDescriptors: 1 in A, 2 in B
  = range b5 is only in B
  = range t8, offset: 1 in A, 2 in B
  = the offset also differs in 2 later ranges

static sampler s0 differs
  A: StaticSampler(s0)
  B: StaticSampler(s0, filter=FILTER_MINIMUM_MIN_MAG_ANISOTROPIC_MIP_POINT, maxLOD=2.0)
  = filter: FILTER_ANISOTROPIC in A, FILTER_MINIMUM_MIN_MAG_ANISOTROPIC_MIP_POINT in B
  = maxLOD: 3.4028234663852886e38 in A, 2.0 in B

static sampler s1 (space 3) is only in A
  A: StaticSampler(s1, space=3)

the signatures differ: 4 differences

"#]],
    );
    project.run(&["diff", "b", "b"]).exits(0);
}

#[test]
fn a_change_to_any_field_is_a_difference() {
    // Each element, with the arguments to add in turn where it has `@`.
    let elements: [(&str, &[&str]); 4] = [
        (
            "RootConstants(b0, num32BitConstants=1@)",
            &["space=1", "visibility=SHADER_VISIBILITY_HULL"],
        ),
        ("SRV(t0@)", &["space=1", "flags=DATA_STATIC", "visibility=SHADER_VISIBILITY_HULL"]),
        (
            "DescriptorTable(SRV(t0@))",
            &["space=1", "numDescriptors=unbounded", "offset=1", "flags=DESCRIPTORS_VOLATILE"],
        ),
        (
            "StaticSampler(s0@)",
            &[
                "space=1",
                "filter=FILTER_MIN_MAG_MIP_POINT",
                "addressU=TEXTURE_ADDRESS_CLAMP",
                "addressV=TEXTURE_ADDRESS_CLAMP",
                "addressW=TEXTURE_ADDRESS_CLAMP",
                "mipLODBias=1",
                "maxAnisotropy=1",
                "comparisonFunc=COMPARISON_LESS",
                "minLOD=-0.0",
                "maxLOD=1",
                "borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK",
                "visibility=SHADER_VISIBILITY_HULL",
            ],
        ),
    ];
    for (element, arguments) in elements {
        for argument in arguments {
            let (field, _) = argument.split_once('=').unwrap();
            diff(&element.replace('@', ""), &element.replace('@', &format!(", {argument}")))
                .exits(1)
                .says(&format!(" {field}: "))
                .says("1 difference\n");
        }
    }
}

#[test]
fn what_cannot_be_compared_is_named() {
    let project = Project::with("a.hlsl", STAGES);
    project.write("none.hlsl", "void main() {}");
    project.write("bad.hlsl", "[RootSignature(\"CBV(t0)\")] void main() {}");
    project.write("bad.txt", "CVB(b0)\n");
    project.write("empty", "");
    project.write("cut", &container::wrap(&blob(""))[..40]);
    project.write("other", [9, 0, 0, 0, 0, 0, 0, 0]);
    project.write("lib.cso", library(["", ""]));
    let mut transcript = String::new();
    for operands in [
        "missing.cso",
        "",
        "CVB(b0)",
        "CBV(t0)",
        "bad.txt",
        "bad.hlsl",
        "none.hlsl",
        "a.hlsl",
        "a.hlsl --entry-b Bare",
        "a.hlsl --entry-b Typo",
        "empty",
        "cut",
        "other",
        "lib.cso",
        "lib.cso --entry-b three",
        "-",
    ] {
        let arguments: Vec<_> =
            ["diff", "CBV(b0)"].into_iter().chain(operands.split(' ')).collect();
        let run = project.run_with_input(&arguments, STAGES).exits(2);
        // The system's words for a missing file vary.
        if !run.stderr.starts_with("error: missing.cso: ") {
            transcript += &run.transcript();
        }
    }
    assert_snapshot(
        transcript,
        str![[r#"
--- stderr
error: a value is required for '[OPERAND]...' but none was supplied

For more information, try '--help'.
--- stderr
error: CVB(b0): there is no such file; if it is a signature's text, pass it with -e
--- stderr
error[4617]: dxc-1.9: Incorrect register type 't0' in CBV (expected b#)
 --> <text>:1:5
  |
1 | CBV(t0)
  |     ^^

error: <text>: dxc-1.9 gives no signature to compare
--- stderr
error[4612]: dxc-1.9: Unexpected token 'CVB' when parsing root signature
 --> bad.txt:1:1
  |
1 | CVB(b0)
  | ^^^
  |
  = help: Did you mean `CBV`?

error: bad.txt: dxc-1.9 gives no signature to compare
--- stderr
error[4617]: dxc-1.9: Incorrect register type 't0' in CBV (expected b#)
 --> bad.hlsl:1:21
  |
1 | [RootSignature("CBV(t0)")] void main() {}
  |                     ^^

error: bad.hlsl: dxc-1.9 gives no signature to compare
--- stderr
error: none.hlsl: no signature was found; a macro needs -T rootsig_1_1 -E NAME
--- stderr
error: a.hlsl: there are several signatures, so pick one with --entry-b: VS, PS, shared_one
--- stderr
error: a.hlsl: no signature was found for `Bare`
--- stderr
warning[not-found]: -E names `Typo`, which is not a function here; for a macro, pass -T rootsig_1_1
 --> a.hlsl:1:1
  |
1 |  
  | ^

error: a.hlsl: no signature was found for `Typo`
--- stderr
error: empty: the file is empty
--- stderr
error: cut: truncated or corrupt: the container would take 68 bytes at offset 0, but the data is only 40 bytes long
--- stderr
error: other: not text, a DXBC container or a serialized signature
--- stderr
error: lib.cso: there are several signatures, so pick one with --entry-b: one, two
--- stderr
error: lib.cso: no signature is named `three`, so pick one with --entry-b: one, two
--- stderr
error: standard input: a shader's source must be in a file

"#]],
    );
}

#[test]
fn one_signature_is_not_enough() {
    let project = Project::new();
    project.run(&["diff", "CBV(b0)"]).exits(2).says("two signatures, and was given 1");
}

#[test]
fn large_signatures_are_compared_and_the_output_is_bounded() {
    let many_srvs = |more: &str| {
        let srvs: Vec<_> = (0..20_000).map(|register| format!("SRV(t{register}{more})")).collect();
        srvs.join(",")
    };
    let (in_space_0, in_space_1) = (many_srvs(""), many_srvs(", space=1"));
    let project = Project::new();
    project.write("table", format!("DescriptorTable(UAV(u0), {in_space_0})"));
    project.write("table-in-space-1", format!("DescriptorTable(UAV(u0), {in_space_1})"));
    project.write("list", &in_space_0);
    project.write("list-in-space-1", in_space_1);
    project.write("longer-list", format!("CBV(b0), {in_space_0}"));
    for (first, second, summary) in [
        ("table", "table-in-space-1", "1 difference\n"),
        ("list", "list-in-space-1", "20000 differences, of which the first 40 are shown"),
        ("list", "longer-list", "1 difference\n"),
    ] {
        let run = project.run_capped(&["diff", first, second], "").exits(1).says(summary);
        assert!(run.stdout.len() < 10_000 && run.stderr.is_empty(), "{run:?}");
    }
}
