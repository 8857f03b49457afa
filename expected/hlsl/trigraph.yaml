dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, message: "Unexpected token '??! ALLOW_STREAM_OUTPUT)'"}
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: [ALLOW_STREAM_OUTPUT]
    parameters: []
    static_samplers: []
  warnings: []
