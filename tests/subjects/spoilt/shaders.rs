//! An error about the rest of a shader must not hide a bug in its signature.

use super::output::Tool;
use super::wrapper::Wrapper;
use crate::support::Project;

trials![a_type_that_clang_lacks_does_not_hide_a_dropped_signature,];

const CASE: &str = r#"
about: As in a bug report.
args: -T ps_6_0
hlsl: |
  [RootSignature("StaticSampler(s0, mipLODBias=)")]
  float4 main() : SV_Target { return 0; }
expect: {clang: dropped}
"#;

fn a_type_that_clang_lacks_does_not_hide_a_dropped_signature() {
    let project = Project::with("corpus/report.yaml", CASE);
    project.run(&["bless"]).exits(0);
    let clang = Wrapper::of_reference(Tool::Clang);
    clang.test(&project, "--as spec").exits(1).says("dropped-float (1 case)");
    clang.test(&project, "").exits(0).says("1 known compiler bug");
}
