about: clang does not resume at RootConstants, so its errors go unreported.
source: CBV(), RootConstants()
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\)'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'b register'"}
