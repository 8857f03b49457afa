about: Each error that follows a recovery has its own line and column.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(xx), "
                 "SRV(t0), "
                 "UAV(u0, yy)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token}
  clang: {id: err_hlsl_invalid_token}
