about: A root descriptor's flags cannot be given by their numeric value.
source: CBV(b0, flags=2)
expect:
  dxc: {id: dxc-numeric-descriptor-flags}
  clang: {id: err_hlsl_rootsig_non_zero_flag}
