about: A prototype inside a function declares the global one, and DXC carries its attribute to the definition.
args: -T cs_6_0 -E main
hlsl: |
  void helper() { [RootSignature("CBV(b1)")] void main(); }
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: dropped
