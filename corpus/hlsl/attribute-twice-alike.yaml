about: Two attributes with the same text draw only a warning from clang.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)")]
  [RootSignature("CBV(b1)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
