dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: CBV, register: 1, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  blob: "020000000100000018000000000000003000000000000000020000000000000024000000010000000000000000000000"
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: CBV, register: 1, space: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  warnings: []
