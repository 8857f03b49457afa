about: clang counts a RootFlags that failed as the first of two.
source: RootFlags(1), RootFlags(0)
expect:
  dxc: {id: dxc-numeric-root-flags}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'RootFlags'"}
