about: A range cannot be both DATA_VOLATILE and DATA_STATIC.
source: DescriptorTable(SRV(t0, flags=DATA_VOLATILE | DATA_STATIC))
expect:
  dxc: {id: dxc-range-data-flags}
  clang: {id: err_hlsl_invalid_rootsig_flag}
