dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token '#))'", at: "1:2"}
  warnings: []
clang:
  status: hung
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid parameter of CBV", offset: 20, ranges: []}
  warnings: []
