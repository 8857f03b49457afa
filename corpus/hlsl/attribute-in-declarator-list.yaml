about: An attribute belongs to each prototype in a list, and DXC carries it to the definition.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)")] void helper(), main();
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: dropped
