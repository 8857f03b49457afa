about: A sampler range cannot follow a view in one table.
source: DescriptorTable(SRV(t0), Sampler(s0))
expect:
  dxc: {id: dxc-mixed-table}
  clang: {id: err_hlsl_invalid_mixed_resources}
