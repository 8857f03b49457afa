about: A number cannot be joined to a range's named flag.
source: DescriptorTable(SRV(t0, flags=1 | DATA_VOLATILE))
expect:
  dxc: {id: dxc-numeric-range-flags}
  clang: {id: err_hlsl_rootsig_non_zero_flag}
