about: Only clang allows the long form of a universal character name for a digit.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b\U00000031)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-universal-name}
  clang: {fields: {parameters: [{register: 1}]}}
