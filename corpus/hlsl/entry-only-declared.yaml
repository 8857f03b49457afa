about: A prototype is no entry point, so only clang checks its signature.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1), CBV(b1)")]
  [numthreads(1, 1, 1)] void main();
expect:
  dxc: {id: dxc-missing-entry-point}
  clang: {id: err_hlsl_resource_range_overlap}
