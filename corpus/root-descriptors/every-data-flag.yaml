about: DXC's message about a root descriptor's flags gives their number, not their value.
source: SRV(t0, flags=DATA_VOLATILE | DATA_STATIC_WHILE_SET_AT_EXECUTE | DATA_STATIC)
expect:
  dxc: {id: dxc-descriptor-data-flags, message: flags 3}
  clang: {id: err_hlsl_invalid_rootsig_flag}
