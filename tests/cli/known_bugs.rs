//! Cases that pin a hang, a crash or a silent drop are counted apart, and their end is a fix.

use snapbox::str;

use crate::support::{Project, serving};

fn project() -> Project {
    let project = Project::new();
    project.case("hangs", "CBV(b0;)", "{dxc: {message: Unexpected}, clang: hung}");
    project.run(&["bless"]).exits(0);
    project
}

#[test]
fn every_report_counts_a_known_bug_apart() {
    let project = project();
    let reports = ["--as", "clang", "--json", "r.json", "--junit", "r.xml", "--html", "r.html"];
    project.test(&reports).exits(0).says("the passes are 0 conforming and 1 known compiler bug");
    let report = project.json("r.json");
    assert_eq!(report["summary"]["known_bugs"], 1);
    assert_eq!(report["results"][0]["known_bug"], "hang");
    assert!(project.read("r.xml").contains(r#"<property name="known compiler bugs" value="1"/>"#));
    assert!(project.read("r.html").contains("0 / 1 <small>· 1 known compiler bug</small>"));
}

#[test]
fn a_bug_that_is_gone_is_fixed_and_one_that_is_back_is_broken() {
    let project = project();
    for level in ["exact", "verdict"] {
        for (compiler, report) in [("clang", "bug.json"), ("dxc", "fix.json")] {
            let program = serving(compiler);
            project
                .test(&["--exec", &program, "--as", "clang", "--level", level, "--json", report]);
        }
        project.run(&["compare", "bug.json", "fix.json"]).exits(0).says("1 fixed, 0 broken");
        project.run(&["compare", "fix.json", "bug.json"]).exits(1).says("0 fixed, 1 broken");
    }
    project.run(&["compare", "bug.json", "fix.json"]).prints(str![[r#"
## Root signature conformance: 1 fixed, 0 broken

- Before: 0 of 1 have the intended outcome, for `rootsig serve --compiler clang, tested as clang-23`
- After: 1 of 1 have the intended outcome, for `rootsig serve --compiler dxc, tested as clang-23`

### Fixed (1)

- `hangs`: the bug `hang-on-stray-byte` is gone
  - before: `expected ')' or ','`
  - after: `Unexpected token ';)'`

"#]]);
}

#[test]
fn explain_prints_what_an_upstream_report_needs() {
    project().run(&["explain", "hangs", "--root", "."]).exits(0).prints(str![[r#"
hangs: A case.

A compiler should reject it. wg-hlsl proposal 0002, "Root Signature Grammar": The character is part of no token, and a hang is never intended.

This is a known bug in clang-23, `hang-on-stray-byte`: it never finishes when it recovers from an error at a stray character.

To report it:

    // in.hlsl
    [RootSignature("CBV(b0;)")]
    [numthreads(1, 1, 1)] void main() {}

    $ dxc -T cs_6_0 -Vd -Fo out.bin in.hlsl
    dxc-1.9 rejects it
      error: Unexpected token ';)'

    $ clang -cc1 -triple dxil-pc-shadermodel6.0-compute -x hlsl -emit-llvm -disable-llvm-passes -o - in.hlsl
    clang-23 never finishes
      error: expected ')' or ','

"#]]);
}

#[test]
fn explain_refuses_an_unknown_case() {
    Project::new().run(&["explain", "hangs/absent"]).exits(2).prints(str![[r#"
--- stderr
error: no case is named `hangs/absent`; `rootsig test --list` lists them

"#]]);
}

#[test]
fn explain_gives_the_warnings_and_excuses_of_a_case() {
    let explain = |name| Project::new().run(&["explain", name]).exits(0);
    explain("corpus/hlsl/attribute-twice-alike.yaml").says("clang-23 warns: attribute 'RootSig");
    explain("registers/exponent").says("It is excused for clang-with-assertions");
}
