dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters: []
    static_samplers: []
  blob: "020000000000000018000000000000001800000000000000"
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid value of RootFlags", offset: 10, ranges: []}
  warnings: []
