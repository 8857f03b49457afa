dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-repeated-parameter, message: "Parameter 'shader register' can be specified only once", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid parameter of CBV", offset: 8, ranges: []}
  warnings: []
