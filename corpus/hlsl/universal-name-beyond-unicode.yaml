about: A universal character name cannot go past the last code point.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)\U00110000")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-invalid-universal-name}
  clang: {id: err_ucn_escape_invalid}
