about: A backslash before UAV starts a universal character name that has too few digits.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1), \UAV(u1)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-incomplete-universal-name}
  clang: {id: err_ucn_escape_incomplete}
