dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-undeclared-identifier, message: "use of undeclared identifier 'R'", at: "1:16"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid parameter of CBV", at: "2:7", ranges: []}
  warnings: []
