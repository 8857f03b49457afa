about: The short form of a universal character name needs four digits.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b\u031)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-incomplete-universal-name}
  clang: {id: err_ucn_escape_incomplete}
