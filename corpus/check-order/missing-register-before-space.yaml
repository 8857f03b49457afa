about: Root constants with no register are refused before their space is checked.
source: RootConstants(num32BitConstants=1, space=4294967280)
expect:
  dxc: {id: dxc-missing-constants-register, code: 4616}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'b register'"}
