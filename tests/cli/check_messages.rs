//! One mistake is one finding, and its help is true.

use snapbox::str;

use crate::shaders::with_signature;
use crate::support::{Project, Run, assert_snapshot};

fn check(source: &str, format: &str) -> Run {
    Project::new().run(&["check", "-e", source, "--format", format]).exits(1)
}

#[test]
fn a_mistake_that_both_compilers_report_is_one_finding() {
    let source = "CBV(b0), SRV(t0, spaec=1)";
    check(source, "human").prints(str![[r#"
error[4612]: Unexpected token 'spaec'
 --> <text>:1:18
  |
1 | CBV(b0), SRV(t0, spaec=1)
  |                  ^^^^^
  |
  = dxc-1.9 [4612]: Unexpected token 'spaec'
  = clang-23 [err_hlsl_invalid_token]: invalid parameter of SRV
  = help: Did you mean `space`?

checked 1 signature: 1 error

"#]]);
    check(source, "msvc").prints(str![[r#"
<text>(1,18): error 4612: Unexpected token 'spaec'. Did you mean `space`?
    dxc-1.9 [4612]: Unexpected token 'spaec'
    clang-23 [err_hlsl_invalid_token]: invalid parameter of SRV
checked 1 signature: 1 error

"#]]);
}

#[test]
fn a_divergence_and_its_diagnostics_are_one_finding() {
    let source = "StaticSampler(s0, maxLOD=FLT_MAX)";
    check(source, "human").prints(str![[r#"
error[dropped-float]: DXC rejects a float parameter with no number, and clang silently drops the signature
 --> <text>:1:26
  |
1 | StaticSampler(s0, maxLOD=FLT_MAX)
  |                          ^^^^^^^
  |
  = dxc-1.9 [4612]: Expected float, found token 'FLT_MAX'
  = clang-23 [dropped]: reports nothing, and compiles the shader with no root signature
  = help: Write `3.402823466e+38f`.

checked 1 signature: 1 error

"#]]);
    check(source, "msvc").prints(str![[r#"
<text>(1,26): error dropped-float: DXC rejects a float parameter with no number, and clang silently drops the signature. Write `3.402823466e+38f`.
    dxc-1.9 [4612]: Expected float, found token 'FLT_MAX'
    clang-23 [dropped]: reports nothing, and compiles the shader with no root signature
checked 1 signature: 1 error

"#]]);
}

#[test]
fn json_keeps_each_compiler_s_diagnostics() {
    let line = check("CBV(b0), SRV(t0, spaec=1)", "json").json_lines().remove(0);
    assert_snapshot(
        format!("{:#}", line["outcomes"]),
        str![[r#"
{
  "clang-23": {
    "diagnostics": [
      {
        "id": "err_hlsl_invalid_token",
        "message": "invalid parameter of SRV",
        "offset": 17,
        "severity": "error",
        "span": {
          "end": 22,
          "start": 17
        }
      }
    ],
    "status": "rejected"
  },
  "dxc-1.9": {
    "diagnostics": [
      {
        "code": 4612,
        "id": "dxc-unexpected-token",
        "message": "Unexpected token 'spaec'",
        "severity": "error",
        "span": {
          "end": 22,
          "start": 17
        }
      }
    ],
    "status": "rejected"
  }
}
"#]],
    );
}

#[test]
fn two_mistakes_are_two_findings() {
    check("CBV(b0, spaec=1), SRV(t0, space=1, space=2)", "msvc").prints(str![[r#"
<text>(1,9): error 4612: Unexpected token 'spaec'. Did you mean `space`?
    dxc-1.9 [4612]: Unexpected token 'spaec'
    clang-23 [err_hlsl_invalid_token]: invalid parameter of CBV
<text>(1,36): error err_hlsl_rootsig_repeat_param: clang-23: specified the same parameter 'space' multiple times
checked 1 signature: 2 errors

"#]]);
}

#[test]
fn a_misspelt_word_gets_a_suggestion_that_works() {
    let mut transcript = String::new();
    for (source, wrong, right) in [
        ("CBV(b0, visiblity=SHADER_VISIBILITY_ALL)", "visiblity", "visibility"),
        (
            "CBV(b0, visibility=D3D12_SHADER_VISIBILITY_PIXEL)",
            "D3D12_SHADER_VISIBILITY_PIXEL",
            "SHADER_VISIBILITY_PIXEL",
        ),
        ("CBV(B3)", "B3", "b3"),
        ("CBV(b0, space1)", "space1", "space=1"),
    ] {
        transcript += &check(source, "msvc").says(&format!("Did you mean `{right}`?")).stdout;
        Project::new().run(&["check", "-e", &source.replace(wrong, right)]).exits(0);
    }
    assert_snapshot(
        transcript,
        str![[r#"
<text>(1,9): error 4612: Unexpected token 'visiblity'. Did you mean `visibility`?
    dxc-1.9 [4612]: Unexpected token 'visiblity'
    clang-23 [err_hlsl_invalid_token]: invalid parameter of CBV
checked 1 signature: 1 error
<text>(1,20): error 4612: Unexpected visibility value: 'D3D12_SHADER_VISIBILITY_PIXEL'. Did you mean `SHADER_VISIBILITY_PIXEL`?
    dxc-1.9 [4612]: Unexpected visibility value: 'D3D12_SHADER_VISIBILITY_PIXEL'.
    clang-23 [err_hlsl_invalid_token]: invalid value of visibility
checked 1 signature: 1 error
<text>(1,5): error 4612: Unexpected token 'B3'. Did you mean `b3`?
    dxc-1.9 [4612]: Unexpected token 'B3'
    clang-23 [err_hlsl_invalid_token]: invalid parameter of CBV
checked 1 signature: 1 error
<text>(1,9): error 4612: Unexpected token 'space1'. Did you mean `space=1`?
    dxc-1.9 [4612]: Unexpected token 'space1'
    clang-23 [err_hlsl_invalid_token]: invalid parameter of CBV
checked 1 signature: 1 error

"#]],
    );
}

#[test]
fn no_word_is_suggested_that_would_fail_too() {
    check("CBV(b0, zebra=1)", "human").prints(str![[r#"
error[4612]: Unexpected token 'zebra'
 --> <text>:1:9
  |
1 | CBV(b0, zebra=1)
  |         ^^^^^
  |
  = dxc-1.9 [4612]: Unexpected token 'zebra'
  = clang-23 [err_hlsl_invalid_token]: invalid parameter of CBV

checked 1 signature: 1 error

"#]]);
    check("StaticSampler(s0, filter=filler)", "human").prints(str![[r#"
error[4612]: Unexpected filter value: 'filler'.
 --> <text>:1:26
  |
1 | StaticSampler(s0, filter=filler)
  |                          ^^^^^^
  |
  = dxc-1.9 [4612]: Unexpected filter value: 'filler'.
  = clang-23 [err_hlsl_invalid_token]: invalid value of filter

checked 1 signature: 1 error

"#]]);
}

#[test]
fn a_missing_comma_between_elements_gets_help() {
    check("CBV(b0) SRV(t0)", "human").prints(str![[r#"
error[4612]: Expected ',', found: 'SRV'
 --> <text>:1:9
  |
1 | CBV(b0) SRV(t0)
  |         ^^^
  |
  = dxc-1.9 [4612]: Expected ',', found: 'SRV'
  = clang-23 [err_expected_either]: expected end of stream or ','
  = help: Add a comma before `SRV`.

checked 1 signature: 1 error

"#]]);
}

#[test]
fn division_is_not_taken_for_a_comment() {
    check("DescriptorTable(SRV(t0, numDescriptors=8/2))", "human").prints(str![[r#"
error[hang-on-stray-byte]: DXC rejects a stray character, and clang hangs on it
 --> <text>:1:41
  |
1 | DescriptorTable(SRV(t0, numDescriptors=8/2))
  |                                         ^
  |
  = dxc-1.9 [4612]: Unexpected token '/2))'
  = clang-23 [err_expected_either]: expected ')' or ','
  = clang-23 [hung]: never finishes
  = help: A signature cannot hold arithmetic. Write the result as one number.

checked 1 signature: 1 error

"#]]);
    check("CBV(b0) // scene", "human").prints(str![[r#"
error[4612]: Expected ',', found: '// scene'
 --> <text>:1:9
  |
1 | CBV(b0) // scene
  |         ^^^^^^^^
  |
  = dxc-1.9 [4612]: Expected ',', found: '// scene'
  = clang-23 [err_expected_either]: expected end of stream or ','
  = help: A signature cannot hold comments. Put the comment between two string literals.

checked 1 signature: 1 error

"#]]);
}

#[test]
fn clang_alone_gets_the_same_portable_text_in_a_shader_as_outside_one() {
    let project = Project::with("a.hlsl", with_signature("CBV(b010)"));
    let portable = |input| {
        let run = project.check(&format!("{input} --compiler clang --format json"));
        run.json_lines()[0]["portable"].clone()
    };
    assert_eq!([portable("-e CBV(b010)"), portable("a.hlsl")], ["CBV(b10)", "CBV(b10)"]);
}
