about: The last note on text that `#` made is in clang's scratch space.
args: -T cs_6_0 -E main
hlsl: |
  #define QUOTE(x) #x
  [RootSignature("SRV(t0), " QUOTE(CBV(b0, xx)))]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token}
  clang: {id: err_hlsl_invalid_token}
