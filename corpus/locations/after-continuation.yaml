about: A line continuation inside a literal moves the error to the next line.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("SRV(t0), \
    CBV(xx)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token}
  clang: {id: err_hlsl_invalid_token}
