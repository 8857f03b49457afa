about: The largest integer is refused as a root descriptor's flags, and not as a number.
source: SRV(t0, flags=4294967295)
expect:
  dxc: {id: dxc-numeric-descriptor-flags}
  clang: {id: err_hlsl_rootsig_non_zero_flag}
