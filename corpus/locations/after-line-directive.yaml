about: Both compilers go by the name and the number of a `#line`.
args: -T cs_6_0 -E main
hlsl: |
  #line 40 "made.fx"
  [RootSignature("CBV(xx)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token}
  clang: {id: err_hlsl_invalid_token}
