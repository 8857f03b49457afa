about: Without -E, the entry point is the function named main.
args: -T cs_6_0
hlsl: |
  [RootSignature("CBV(b2)")]
  [numthreads(1, 1, 1)] void other() {}
  [RootSignature("CBV(b1)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
