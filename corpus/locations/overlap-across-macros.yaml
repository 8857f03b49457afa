about: An error and its note each lead to their own macro.
args: -T cs_6_0 -E main
hlsl: |
  #define FIRST "CBV(b0), "
  #define SECOND "SRV(t0), CBV(b0)"
  [RootSignature(FIRST SECOND)]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-overlap}
  clang: {id: err_hlsl_resource_range_overlap}
