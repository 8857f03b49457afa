about: A sampler range points to no data, so it cannot be DATA_VOLATILE.
source: DescriptorTable(Sampler(s0, flags=DATA_VOLATILE))
expect:
  dxc: {id: dxc-sampler-data-flags}
  clang: {id: err_hlsl_invalid_rootsig_flag}
