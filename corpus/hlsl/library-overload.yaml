about: In a library, an overload of an entry point is not one.
args: -T lib_6_3
hlsl: |
  [shader("compute")] [numthreads(1, 1, 1)] void build() {}
  [RootSignature("CBV(xx)")] void build(int count) {}
expect:
  dxc: dropped
  clang: {id: err_hlsl_invalid_token, message: CBV}
ignored_warnings: without accompanying shader attribute
