about: A range cannot be both DATA_VOLATILE and DATA_STATIC_WHILE_SET_AT_EXECUTE.
source: DescriptorTable(SRV(t0, flags=DATA_VOLATILE | DATA_STATIC_WHILE_SET_AT_EXECUTE))
expect:
  dxc: {id: dxc-range-data-flags}
  clang: {id: err_hlsl_invalid_rootsig_flag}
