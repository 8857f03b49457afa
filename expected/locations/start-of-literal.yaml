dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token 'xx'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid parameter of CBV", at: "2:17", ranges: []}
  warnings: []
