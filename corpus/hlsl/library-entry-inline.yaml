about: In a library, DXC skips an inline entry point that nothing calls.
args: -T lib_6_3
hlsl: |
  [RootSignature("CBV(xx)")]
  [shader("compute")] [numthreads(1, 1, 1)] inline void build() {}
expect:
  dxc: dropped
  clang: {id: err_hlsl_invalid_token, message: CBV}
