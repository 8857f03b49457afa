about: clang reports mixing at a range of zero descriptors, and nothing after it.
source: DescriptorTable(CBV(b0), Sampler(s0, numDescriptors=0), SRV(t0))
expect:
  dxc: {id: dxc-mixed-table}
  clang: {id: err_hlsl_invalid_mixed_resources}
