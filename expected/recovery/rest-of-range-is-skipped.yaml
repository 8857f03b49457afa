dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token 'xx'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid parameter of CBV", offset: 20, ranges: []}
  - {severity: error, id: err_hlsl_rootsig_missing_param, message: "did not specify mandatory parameter 'u register'", offset: 41, ranges: []}
  warnings: []
