about: A range that both mixes and appends wrongly is reported for mixing first.
source: DescriptorTable(CBV(b0, numDescriptors=unbounded), Sampler(s0))
expect:
  dxc: {id: dxc-mixed-table}
  clang: {id: err_hlsl_invalid_mixed_resources}
