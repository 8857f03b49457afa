about: The definition of an entry point may name the global scope.
args: -T cs_6_0 -E main
hlsl: |
  void main();
  [RootSignature("CBV(b1)")]
  [numthreads(1, 1, 1)] void ::main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
ignored_warnings: extra qualification
