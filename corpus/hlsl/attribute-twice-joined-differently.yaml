about: Two attributes are alike for clang if their literals join to the same text.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)")]
  [RootSignature("CBV(" "b1)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
