dxc:
  status: unsupported
  diagnostics: []
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid value of flags", offset: 24, ranges: []}
  warnings: []
