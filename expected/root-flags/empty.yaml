dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-expected-root-flag, message: "Expected a root signature flag value, found: ')'", at: "1:2"}
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters: []
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000000000018000000000000001800000000000000"
  warnings: []
