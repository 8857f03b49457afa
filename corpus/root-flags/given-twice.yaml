about: A signature has at most one RootFlags.
source: RootFlags(0), RootFlags(0)
expect:
  dxc: {id: dxc-repeated-root-flags, code: 4613}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'RootFlags'"}
