about: clang points into the literal that has the error, and DXC at the attribute.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("SRV(t0), "
                 "UAV(u0), "
                 "CBV(xx)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token}
  clang: {id: err_hlsl_invalid_token}
