about: Root constants need num32BitConstants.
source: RootConstants(b0)
expect:
  dxc: {id: dxc-missing-constant-count, code: 4616}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'num32BitConstants'"}
