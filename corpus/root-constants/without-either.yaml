about: When count and register are both missing, only the count is reported.
source: RootConstants(space=1)
expect:
  dxc: {id: dxc-missing-constant-count, code: 4616}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'num32BitConstants'"}
