dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, message: "Expected a root signature flag value, found: ')'"}
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters: []
    static_samplers: []
  warnings: []
