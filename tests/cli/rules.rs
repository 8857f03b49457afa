//! `explain`, and the ids of rules on the command line. tests/api/rules.rs tries each rule.

use rootsig::check::Rule;
use snapbox::str;

use crate::support::Project;

#[test]
fn explain_lists_every_id() {
    let list = Project::new().run(&["explain"]).exits(0).stdout;
    let listed: Vec<_> = list.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(listed, Rule::all().map(Rule::id).collect::<Vec<_>>());
    for rule in Rule::all() {
        assert!(list.contains(rule.summary()), "{rule}");
    }
}

#[test]
fn an_explanation_shows_what_each_compiler_does() {
    let project = Project::new();
    project.run(&["explain", "octal-number", "--advice"]).exits(0).prints(str![[r#"
octal-number (error): a leading zero makes a number octal in clang, and not in DXC

DXC reads every integer as decimal. clang uses its parser for C literals, so `b010` is b10 in DXC and b8 in clang, and `08` is an error in clang alone.

Wrong:

    CBV(b010)

    dxc-1.9:  accepted for 1.1: CBV(b10)
    clang-23: accepted for 1.1: CBV(b8)

Leave out the leading zeros.

Right:

    CBV(b10)

"#]]);
    project.run(&["explain", "octal-number"]).exits(0).prints(str![[r###"
## clang reads a number with a leading zero as octal

    // in.hlsl
    [RootSignature("CBV(b010)")]
    [numthreads(1, 1, 1)] void main() {}

    $ clang -cc1 -triple dxil-pc-shadermodel6.0-compute -x hlsl -emit-llvm -disable-llvm-passes -o - in.hlsl
    clang-23 accepts it for 1.1 as `CBV(b8)`

    $ dxc -T cs_6_0 -Vd -Fo out.bin in.hlsl
    dxc 1.9.2607 accepts it for 1.1 as `CBV(b10)`

**What is wrong:** DXC reads every integer as decimal. clang uses its parser for C literals, so `b010` is b10 in DXC and b8 in clang, and `08` is an error in clang alone.

**Expected:** clang should accept it for 1.1 as `CBV(b10)`.

**Why:** No specification names a base. DXC reads these numbers as decimal and shaders are written for it, so octal silently gives the same source another register, space or count.

**Affects:** clang-22, clang-23.

The output above comes from rootsig's model of each compiler. The bug shows in 13 cases of its corpus: `rootsig test --clang PATH --as spec --cause octal-number`. What is intended rests on rootsig's rulings, which are model-labelled and have no standing upstream.
--- stderr
note: to mend a shader, see `rootsig explain octal-number --advice`

"###]]);
    project.run(&["explain", "4613"]).exits(0).prints(str![[r#"
4613 (error): DXC found a second `RootFlags`

A signature has one set of root flags, so the element can appear only once.

Wrong:

    RootFlags(ALLOW_STREAM_OUTPUT), RootFlags(DENY_HULL_SHADER_ROOT_ACCESS)

    dxc-1.9:  rejected: RootFlags cannot be specified more than once
    clang-23: rejected: specified the same parameter 'RootFlags' multiple times

Join the flags with `|` in one element.

Right:

    RootFlags(ALLOW_STREAM_OUTPUT | DENY_HULL_SHADER_ROOT_ACCESS)

The rest is for a compiler's maintainers.

dxc-repeated-root-flags (dxc error 4613):

    RootFlags cannot be specified more than once

It reports:

    repeated-root-flags  There is a second `RootFlags`.

It is raised by 3 cases:

    root-flags/given-twice
    root-flags/second-is-not-read
    root-flags/twice-apart

`rootsig test --diagnostic 4613` runs these cases.

"#]]);
    project.run(&["explain", "missing-include"]).exits(0).prints(str![[r#"
missing-include (warning): an included file was not found

The rest of the shader was read without it, so its signatures and macros were not seen. The summary counts such shaders. It is an error under a whole command line, since that compile would fail.

Wrong:

    // inc/common.hlsli
    #define QUALITY 2

    // dxc -T cs_6_0 in.hlsl
    #include "common.hlsli"
    [RootSignature("CBV(b0)")]
    [numthreads(1, 1, 1)] void main() {}

Pass its folder with `-I`.

Right:

    // inc/common.hlsli
    #define QUALITY 2

    // dxc -T cs_6_0 -I inc in.hlsl
    #include "common.hlsli"
    [RootSignature("CBV(b0)")]
    [numthreads(1, 1, 1)] void main() {}

"#]]);
}

#[test]
fn a_divergence_that_is_no_bug_starts_with_the_advice() {
    let project = Project::new();
    let explained = project.run(&["explain", "last-register"]).exits(0);
    assert!(explained.stdout.starts_with("last-register (error): "));
    explained.says("Neither compiler has a bug here").says("in dxc's FunctionTest.cpp");
}

#[test]
fn a_misspelt_id_gets_the_nearest_one() {
    Project::new().run(&["explain", "octal-numbers"]).exits(2).prints(str![[r#"
--- stderr
error: no such id `octal-numbers`; the nearest is `octal-number`, and `rootsig explain` lists them all

"#]]);
}

#[test]
fn the_start_of_an_id_gets_that_id() {
    Project::new().run(&["explain", "octal"]).exits(2).says("the nearest is `octal-number`");
}

#[test]
fn allow_and_deny_take_every_id() {
    let ids = Rule::all().map(Rule::id).collect::<Vec<_>>().join(",");
    for flag in ["--allow", "--deny"] {
        Project::new().run(&["check", "-e", "CBV(b0)", flag, &ids]).exits(0);
    }
}

#[test]
fn allowing_rejected_accepts_the_compilers_own_errors() {
    let wrong = Rule::Rejected.examples().unwrap().wrong;
    let check = ["check", "-e", &wrong.request().unwrap().source];
    Project::new().run(&check).exits(1);
    Project::new().run(&[&check[..], &["--allow", "rejected"]].concat()).exits(0).prints(str![[
        r#"
checked 1 signature: 1 accepted

"#
    ]]);
}
