dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token ')'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_rootsig_missing_param, message: "did not specify mandatory parameter 'b register'", offset: 20, ranges: []}
  warnings: []
