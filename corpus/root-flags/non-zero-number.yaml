about: Root flags cannot be given by their numeric value.
source: RootFlags(1)
expect:
  dxc: {id: dxc-numeric-root-flags}
  clang: {id: err_hlsl_rootsig_non_zero_flag}
