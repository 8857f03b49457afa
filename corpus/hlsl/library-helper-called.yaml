about: In a library, DXC ignores the attribute of a helper even when an entry point calls it.
args: -T lib_6_3
hlsl: |
  [RootSignature("CBV(xx)")] void helper() {}
  [shader("compute")] [numthreads(1, 1, 1)] void blur() { helper(); }
expect:
  dxc: dropped
  clang: {id: err_hlsl_invalid_token, message: CBV}
ignored_warnings: without accompanying shader attribute
