dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4616, id: dxc-missing-constant-count, message: "num32BitConstants must be defined for each RootConstants", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_rootsig_missing_param, message: "did not specify mandatory parameter 'num32BitConstants'", offset: 56, ranges: []}
  warnings: []
