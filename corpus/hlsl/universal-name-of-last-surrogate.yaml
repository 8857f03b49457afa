about: A universal character name cannot stand for a low surrogate.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)\udfff")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-invalid-universal-name}
  clang: {id: err_ucn_escape_invalid}
