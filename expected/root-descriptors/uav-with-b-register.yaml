dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4617, id: dxc-wrong-register-class, message: "Incorrect register type 'b0' in UAV (expected u#)", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid parameter of UAV", offset: 4, ranges: []}
  warnings: []
