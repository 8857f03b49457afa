about: The definition's attribute wins over the prototype's.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)")] void main();
  [RootSignature("CBV(b2)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 2}]}}
  clang: {fields: {parameters: [{register: 2}]}}
