about: The last note is at the innermost macro.
args: -T cs_6_0 -E main
hlsl: |
  #define INNER "CBV(xx)"
  #define MIDDLE "UAV(u0), " INNER
  #define OUTER "SRV(t0), " MIDDLE
  [RootSignature(OUTER)]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token}
  clang: {id: err_hlsl_invalid_token}
