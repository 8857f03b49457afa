//! `rootsig fuzz`.

use snapbox::str;

use crate::support::{Project, assert_snapshot, serving};

#[test]
fn known_causes_are_grouped_and_written_as_cases_that_pass() {
    let project = Project::new();
    let fuzz = || project.run(&["fuzz", "--count", "300", "--out", "."]).exits(0);
    fuzz().prints(str![[r#"
rootsig [VERSION], as dxc-1.9
against rootsig [VERSION], as clang-23
       5  octal-number
          SRV(t0,space=012)
          wrote corpus/found/octal-number.yaml
       3  signed-zero-flags
          SRV(flags=+0,t0)
          wrote corpus/found/signed-zero-flags.yaml
       4  detached-sign
          SRV(t0,space=+ 0)
          wrote corpus/found/detached-sign.yaml
       1  long-number
          DescriptorTable(Sampler(space=000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000024,s0))
          wrote corpus/found/long-number.yaml
      14  control-space
          DescriptorTable(Sampler(s0,\nspace=0))
          wrote corpus/found/control-space.yaml
       5  trailing-comma
          CBV(b0,)
          wrote corpus/found/trailing-comma.yaml
       5  empty-root-flags
          RootFlags()
          wrote corpus/found/empty-root-flags.yaml
       1  empty-table
          DescriptorTable()
          wrote corpus/found/empty-table.yaml
       3  mirror-once
          StaticSampler(s0,addressV=TEXTURE_ADDRESS_MIRRORONCE)
          wrote corpus/found/mirror-once.yaml
       1  sampler-flags
          StaticSampler(s0,flags=0)
          wrote corpus/found/sampler-flags.yaml
       5  hang-on-stray-byte
          %
          wrote corpus/found/hang-on-stray-byte.yaml
seed 1: 300 compared, 33 disagreed; 11 causes, 0 not in the catalogue

"#]]);
    assert_snapshot(
        project.read("corpus/found/empty-root-flags.yaml"),
        str![[r#"
about: "Generated, to be reviewed: [..]"
source: "RootFlags()"
expect:
  dxc:
    id: dxc-expected-root-flag
  clang:
    fields:
      version: "1.1"
      flags: []
      parameters: []
      static_samplers: []

"#]],
    );
    project.run(&["bless"]).exits(0);
    project.test(&[]).exits(0);
    // Each cause has its case now, so a second run writes none.
    fuzz().lacks("wrote");
}

#[test]
fn a_program_that_differs_is_caught_and_minimised() {
    let project = Project::new();
    let fuzz = |program| {
        project.run(&["fuzz", "--count", "500", "--exec", &serving(program), "--as", "dxc-1.9"])
    };
    fuzz("dxc-1.9").exits(0).prints(str![[r#"
rootsig [VERSION], as dxc-1.9
against rootsig serve --compiler dxc-1.9, tested as dxc-1.9
seed 1: 497 compared, 0 disagreed; 0 causes, 0 not in the catalogue
ran 0 of 0 predicted hangs; skipped 3 with undefined behaviour and 0 that an implementation cannot be given

"#]]);
    fuzz("dxc-1.6").exits(1).prints(str![[r#"
rootsig [VERSION], as dxc-1.9
against rootsig serve --compiler dxc-1.6, tested as dxc-1.9
       1  both rejected, but Unexpected border color value
          StaticSampler(borderColor=
          wrote findings/corpus/found/both-rejected-but-unexpected-border-color-value.yaml
       4  both rejected, but Unexpected comparison function value
          StaticSampler(comparisonFunc=
          wrote findings/corpus/found/both-rejected-but-unexpected-comparison-function-value.yaml
seed 1: 497 compared, 5 disagreed; 2 causes, 2 not in the catalogue
ran 0 of 0 predicted hangs; skipped 3 with undefined behaviour and 0 that an implementation cannot be given

"#]]);
}

#[test]
fn the_seed_determines_the_requests() {
    let print = |seed| {
        Project::new().run(&["fuzz", "--print", "--count", "50", "--seed", seed]).json_lines()
    };
    assert_eq!(print("7").len(), 50);
    assert_eq!(print("7"), print("7"));
    assert_ne!(print("7"), print("8"));
}
