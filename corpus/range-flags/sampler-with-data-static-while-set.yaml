about: A sampler range points to no data, so it cannot be DATA_STATIC_WHILE_SET_AT_EXECUTE.
source: DescriptorTable(Sampler(s0, flags=DATA_STATIC_WHILE_SET_AT_EXECUTE))
expect:
  dxc: {id: dxc-sampler-data-flags}
  clang: {id: err_hlsl_invalid_rootsig_flag}
