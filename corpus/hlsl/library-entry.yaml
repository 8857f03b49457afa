about: A function of a library that is marked as a shader keeps its signature.
args: -T lib_6_3
hlsl: |
  [RootSignature("CBV(b1)")]
  [shader("compute")] [numthreads(1, 1, 1)] void blur() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
