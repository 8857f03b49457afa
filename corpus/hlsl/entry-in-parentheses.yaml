about: The name of an entry point may be in parentheses.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)")]
  [numthreads(1, 1, 1)] void (main)() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
