dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: UAV, register: 1, space: 2, flags: [DATA_STATIC], visibility: SHADER_VISIBILITY_HULL}
    static_samplers: []
  blob: "020000000100000018000000000000003000000000000000040000000200000024000000010000000200000008000000"
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: UAV, register: 1, space: 2, flags: [DATA_STATIC], visibility: SHADER_VISIBILITY_HULL}
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000100000018000000000000003000000000000000040000000200000024000000010000000200000008000000"
  warnings: []
