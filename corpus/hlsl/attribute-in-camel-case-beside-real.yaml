about: An attribute in another letter case is no second attribute, and the real one holds.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)")]
  [rootSignature("CBV(b2)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
