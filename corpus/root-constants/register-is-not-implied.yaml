about: Root constants do not take the register after that of those before them.
source: RootConstants(b0, num32BitConstants=1), RootConstants(num32BitConstants=1)
expect:
  dxc: {id: dxc-missing-constants-register, code: 4616}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'b register'"}
