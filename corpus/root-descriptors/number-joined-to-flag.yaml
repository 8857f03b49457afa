about: A number cannot be joined to a root descriptor's named flag.
source: UAV(u0, flags=8 | DATA_VOLATILE)
expect:
  dxc: {id: dxc-numeric-descriptor-flags}
  clang: {id: err_hlsl_rootsig_non_zero_flag}
