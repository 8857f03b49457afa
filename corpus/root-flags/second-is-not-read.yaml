about: A second RootFlags is refused before its value is read.
source: RootFlags(0), RootFlags(1)
expect:
  dxc: {id: dxc-repeated-root-flags, code: 4613}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'RootFlags'"}
