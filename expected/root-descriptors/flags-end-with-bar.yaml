dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-expected-descriptor-flag, message: "Expected a root descriptor flag value, found: ','", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid value of flags", offset: 27, ranges: []}
  warnings: []
