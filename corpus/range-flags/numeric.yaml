about: A range's flags cannot be given by their numeric value.
source: DescriptorTable(CBV(b0, flags=1))
expect:
  dxc: {id: dxc-numeric-range-flags}
  clang: {id: err_hlsl_rootsig_non_zero_flag}
