about: DXC refuses the name of a control character above ASCII, and clang the character.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)\u009f")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-universal-control}
  clang: {id: err_expected_either}
