about: A range cannot be both DATA_STATIC_WHILE_SET_AT_EXECUTE and DATA_STATIC.
source: DescriptorTable(SRV(t0, flags=DATA_STATIC_WHILE_SET_AT_EXECUTE | DATA_STATIC))
expect:
  dxc: {id: dxc-range-data-flags}
  clang: {id: err_hlsl_invalid_rootsig_flag}
