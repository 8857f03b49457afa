about: Root constants need a b register.
source: RootConstants(num32BitConstants=1)
expect:
  dxc: {id: dxc-missing-constants-register, code: 4616}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'b register'"}
