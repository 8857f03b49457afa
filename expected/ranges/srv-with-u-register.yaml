dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4617, id: dxc-wrong-register-class, message: "Incorrect register type 'u0' in SRV (expected t#)", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid parameter of SRV", offset: 20, ranges: []}
  warnings: []
