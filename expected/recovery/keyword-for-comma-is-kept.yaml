dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token 'SRV'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_expected_either, message: "expected ')' or ','", offset: 4, ranges: []}
  - {severity: error, id: err_hlsl_rootsig_missing_param, message: "did not specify mandatory parameter 't register'", offset: 11, ranges: []}
  warnings: []
