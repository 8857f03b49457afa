dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token '??! ALLOW_STREAM_OUTPUT)'", at: "1:2"}
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: [ALLOW_STREAM_OUTPUT]
    parameters: []
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000000000018000000000000001800000040000000"
  warnings: []
