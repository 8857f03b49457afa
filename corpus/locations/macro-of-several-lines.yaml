about: clang points at the use of a macro, and its note at the line where the error was written.
args: -T cs_6_0 -E main
hlsl: |
  #define RS "SRV(t0), " \
             "UAV(u0), " \
             "CBV(xx)"
  [RootSignature(RS)]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token}
  clang: {id: err_hlsl_invalid_token}
