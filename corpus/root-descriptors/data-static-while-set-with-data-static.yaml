about: A root descriptor cannot be both DATA_STATIC_WHILE_SET_AT_EXECUTE and DATA_STATIC.
source: SRV(t0, flags=DATA_STATIC_WHILE_SET_AT_EXECUTE | DATA_STATIC)
expect:
  dxc: {id: dxc-descriptor-data-flags}
  clang: {id: err_hlsl_invalid_rootsig_flag}
