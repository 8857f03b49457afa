about: An error from a macro that is passed to another is at the one that is passed.
args: -T cs_6_0 -E main
hlsl: |
  #define BAD "CBV(xx)"
  #define WITH_TEXTURE(rest) "SRV(t0), " rest
  [RootSignature(WITH_TEXTURE(BAD))]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token}
  clang: {id: err_hlsl_invalid_token}
