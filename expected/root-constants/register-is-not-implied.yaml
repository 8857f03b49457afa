dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4616, id: dxc-missing-constants-register, message: "Constant buffer register b# must be defined for each RootConstants", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_rootsig_missing_param, message: "did not specify mandatory parameter 'b register'", offset: 73, ranges: []}
  warnings: []
