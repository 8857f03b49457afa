about: The signature is that of the function that -E names, even if there is a main.
args: -T cs_6_0 -E other
hlsl: |
  [RootSignature("CBV(b1)")]
  [numthreads(1, 1, 1)] void main() {}
  [RootSignature("CBV(b2)")]
  [numthreads(1, 1, 1)] void other() {}
expect:
  dxc: {fields: {parameters: [{register: 2}]}}
  clang: {fields: {parameters: [{register: 2}]}}
