dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token '001'", at: "1:2"}
  undefined: true
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: CBV, register: 0, space: 1, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000100000018000000000000003000000000000000020000000000000024000000000000000100000004000000"
  warnings: []
