about: In a library, only clang checks the attribute of a function that is not marked as a shader.
args: -T lib_6_3
hlsl: |
  [RootSignature("CBV(xx)")] void helper() {}
  [RootSignature("CBV(b1)")]
  [shader("compute")] [numthreads(1, 1, 1)] void blur() { helper(); }
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {id: err_hlsl_invalid_token, message: CBV}
ignored_warnings: without accompanying shader attribute
