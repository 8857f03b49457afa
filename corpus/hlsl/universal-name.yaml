about: Only clang allows a universal character name for an ASCII letter.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("\u0043BV(b1)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-universal-name}
  clang: {fields: {parameters: [{register: 1}]}}
