dxc:
  status: dropped
  diagnostics: []
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid parameter of CBV", at: "1:21", ranges: []}
  warnings: []
