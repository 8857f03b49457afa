about: A sampler range points to no data, so it cannot be DATA_STATIC.
source: DescriptorTable(Sampler(s0, flags=DATA_STATIC))
expect:
  dxc: {id: dxc-sampler-data-flags}
  clang: {id: err_hlsl_invalid_rootsig_flag}
