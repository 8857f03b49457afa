//! Root constants, and the input layout. tests/api/recordings/direct3d.rs compares the layouts and
//! the indices with DXC's.

use snapbox::str;

use crate::support::{Project, Run};

/// Checks a pixel shader whose signature has `count` root constants at b0.
fn check(declarations: &str, count: u32, body: &str, flags: &str) -> Run {
    let signature = format!("[RootSignature(\"RootConstants(b0, num32BitConstants={count})\")]");
    let shader =
        format!("{declarations}\n{signature}\nfloat4 main(uint i : I) : SV_Target {{ {body} }}");
    Project::with("a.hlsl", shader).check(&format!("a.hlsl {flags}"))
}

const DRAW: &str = "cbuffer Draw { float2 offset; float3 tint; float gain; }";

#[test]
fn an_overrun_shows_the_padding_the_count_and_an_order_that_fits() {
    check(DRAW, 6, "return gain;", "").exits(1).prints(str![[r#"
error[root-constants-overrun]: `Draw` (predicted to be b0) needs 8 root constants and has 6: `gain` is at offset 28, after 8 bytes of padding
 --> a.hlsl:1:50
  |
1 | cbuffer Draw { float2 offset; float3 tint; float gain; }
  |                                                  ^^^^
  |
 ::: a.hlsl:3:46
  |
3 | float4 main(uint i : I) : SV_Target { return gain; }
  |                                              ---- read here, unless this read is optimised away; `dxc -Fc` lists the reads
  |
 ::: a.hlsl:2:17
  |
2 | [RootSignature("RootConstants(b0, num32BitConstants=6)")]
  |                 -------------------------------------- this holds 24 bytes
  |
  = help: Change `RootConstants(b0, num32BitConstants=6)` to `RootConstants(b0, num32BitConstants=8)`. Or declare the members in the order `tint, gain, offset`, which takes 24 bytes. The application must write them in the same layout.

checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 1 error

"#]]);
    check(DRAW, 8, "return gain;", "--strict").exits(0);
    let reordered = "cbuffer Draw { float3 tint; float gain; float2 offset; }";
    check(reordered, 6, "return gain + offset.y;", "--strict").exits(0);
}

#[test]
fn only_what_is_read_must_fit() {
    check(DRAW, 6, "return tint.y;", "--strict").exits(0);
    check(DRAW, 6, "return tint.z;", "--strict").exits(1).says("needs 7 root constants");
}

#[test]
fn a_read_that_is_only_assumed_is_a_warning() {
    let draw = "cbuffer Draw { float4x4 world; } float4 f(float4x4 m) { return m._m00; }
        float4 g(int j) { return 0; } float4 g(float x) { return world._m33; }";
    for body in [
        "return mul((float3x3)world, i.xxx).x;",
        "return mul(i.xxxx, world).xyzz;",
        "float4x4 copy; copy = world; return copy._m00;",
        "return f(world);",
        "return g(1);",
        "float sum = 0; [unroll] for (int j = 0; j < 3; j++) sum += world[0][j]; return sum;",
    ] {
        check(draw, 12, body, "").exits(0).says("warning[root-constants-overrun]").says("may need");
    }
    check(draw, 12, "return f(world);", "--strict").exits(1);
}

#[test]
fn a_direct_read_is_an_error_whatever_else_is_assumed() {
    let draw = "cbuffer Draw { float4 tint; float4x4 world; }";
    for body in [
        "return tint;",
        "return i * tint;",
        "float a = tint.w; return a;",
        "return tint[3];",
        "return saturate(tint);",
    ] {
        check(draw, 3, body, "").exits(1).says("needs 4 root constants").lacks("may");
    }
    check(draw, 3, "return mul(world, i.xxxx).x * tint;", "")
        .exits(1)
        .says("needs 4 root constants")
        .says("`world` may be read as far as offset 80.");
}

#[test]
fn too_many_constants_are_repaired_with_a_root_descriptor() {
    check("float4 rows[20];", 4, "return rows[19];", "").says("to `CBV(b0)`");
}

#[test]
fn an_index_must_be_known_at_compile_time() {
    let rows = "static const uint LAST = 1; cbuffer Draw { float4 rows[2]; }";
    check(rows, 8, "return rows[i];", "--format msvc").exits(0).prints(str![[r#"
a.hlsl(1,51): warning root-constants-indexed: `Draw` (predicted to be b0) is on root constants, and the index into `rows` may not be a constant. Change `RootConstants(b0, num32BitConstants=8)` to `CBV(b0)`.
a.hlsl(3,46): note: indexed here, unless the optimiser finds the index
a.hlsl(2,17): note: this holds 32 bytes
checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 1 warning

"#]]);
    check(rows, 8, "return rows[LAST];", "--strict").exits(0);
    let unrolled =
        "float4 sum = 0; [unroll] for (int j = 0; j < 2; j++) sum += rows[j]; return sum;";
    check(rows, 8, unrolled, "--strict").exits(0);
}

#[test]
fn a_vertex_input_needs_the_input_layout_flag() {
    let check = |input: &str, flags: &str| {
        let shader = format!(
            "struct Vertex {{ {input}; }};\n[RootSignature(\"RootFlags({flags})\")]\n\
             float4 main(Vertex vertex) : SV_Position {{ return 0; }}"
        );
        Project::with("a.hlsl", shader).check("a.hlsl --strict")
    };
    check("float3 at : POSITION", "ALLOW_STREAM_OUTPUT").exits(1).prints(str![[r#"
error[input-layout-without-flag]: the vertex input `POSITION` needs the root flag ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT
 --> a.hlsl:1:29
  |
1 | struct Vertex { float3 at : POSITION; };
  |                             ^^^^^^^^
  |
 ::: a.hlsl:3:8
  |
3 | float4 main(Vertex vertex) : SV_Position { return 0; }
  |        ---- `main` takes it
  |
 ::: a.hlsl:2:17
  |
2 | [RootSignature("RootFlags(ALLOW_STREAM_OUTPUT)")]
  |                 ------------------------------ this signature lacks the flag
  |
  = help: Change `RootFlags(ALLOW_STREAM_OUTPUT)` to `RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT | ALLOW_STREAM_OUTPUT)`.

checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 1 error

"#]]);
    check("float3 at : POSITION", "ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT").exits(0);
    check("float4 at : SV_Position", "0").exits(1).says("input-layout-without-flag");
    check("uint index : SV_VertexID; uint copy : sv_instanceid", "0").exits(0);
}

#[test]
fn an_index_is_followed_through_a_parameter_and_a_copy() {
    let rows =
        "cbuffer Draw { float4 rows[2]; } float4 at(float4 all[2], uint j) { return all[j]; }";
    for body in ["return at(rows, i);", "float4 copy[2] = rows; return copy[i];"] {
        check(rows, 8, body, "").says("root-constants-indexed");
    }
}

#[test]
fn an_order_is_offered_only_where_it_can_be_written() {
    let nested = "struct S { float2 a; float3 b; float c; }; cbuffer Draw { S s; }";
    check(nested, 6, "return s.c;", "").says("in the order `b, c, a`");
    let derived =
        "struct B { float2 a; }; struct S : B { float3 b; float c; }; ConstantBuffer<S> s;";
    check(derived, 6, "return s.c;", "").says("needs 8").lacks("in the order");
}

#[test]
fn a_finding_says_how_far_an_array_is_read_or_which_member_is_unknown() {
    check("float list[4];", 4, "return list[3];", "").says("is read as far as offset 52");
    check("cbuffer Draw { float a; mat4 world; }", 4, "return a;", "")
        .says("size of `world` is unknown");
}
