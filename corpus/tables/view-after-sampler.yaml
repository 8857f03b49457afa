about: A view cannot follow a sampler range in one table.
source: DescriptorTable(Sampler(s0), CBV(b0))
expect:
  dxc: {id: dxc-mixed-table}
  clang: {id: err_hlsl_invalid_mixed_resources}
