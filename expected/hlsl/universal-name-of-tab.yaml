dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-universal-control, message: "universal character name refers to a control character", at: "1:21"}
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
  back_end:
    status: accepted
    blob: "020000000100000018000000000000003000000000000000020000000000000024000000010000000000000004000000"
  warnings: []
