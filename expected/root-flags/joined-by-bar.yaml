dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: [DENY_HULL_SHADER_ROOT_ACCESS, ALLOW_STREAM_OUTPUT]
    parameters: []
    static_samplers: []
  blob: "020000000000000018000000000000001800000044000000"
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: [DENY_HULL_SHADER_ROOT_ACCESS, ALLOW_STREAM_OUTPUT]
    parameters: []
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000000000018000000000000001800000044000000"
  warnings: []
