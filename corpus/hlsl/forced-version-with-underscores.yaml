about: The spelling -force_rootsig_ver selects the version too.
args: -T cs_6_0 -E main -force_rootsig_ver rootsig_1_0
hlsl: |
  [RootSignature("CBV(b1)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {version: "1.0"}}
  clang: {fields: {version: "1.0"}}
