about: The note on an overlap points into the literal of the other range.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("SRV(t0), CBV(b0), "
                 "UAV(u0), CBV(b0)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-overlap}
  clang: {id: err_hlsl_resource_range_overlap}
