dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-expected-root-flag, message: "Expected a root signature flag value, found: 'DATA_STATIC'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid value of RootFlags", offset: 10, ranges: []}
  warnings: []
