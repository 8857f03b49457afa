about: A root descriptor cannot be both DATA_VOLATILE and DATA_STATIC.
source: SRV(t0, flags=DATA_VOLATILE | DATA_STATIC)
expect:
  dxc: {id: dxc-descriptor-data-flags}
  clang: {id: err_hlsl_invalid_rootsig_flag}
