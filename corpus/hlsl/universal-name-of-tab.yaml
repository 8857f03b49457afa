about: Only clang allows a universal character name for a tab.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(\u0009b1)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-universal-control}
  clang: {fields: {parameters: [{register: 1}]}}
