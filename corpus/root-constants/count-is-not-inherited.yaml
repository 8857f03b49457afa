about: Root constants do not take their count from those before them.
source: RootConstants(b0, num32BitConstants=4), RootConstants(b1)
expect:
  dxc: {id: dxc-missing-constant-count, code: 4616}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'num32BitConstants'"}
