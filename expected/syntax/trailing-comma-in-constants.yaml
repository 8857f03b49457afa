dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token ')'", at: "1:2"}
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: RootConstants, register: 0, space: 0, num_32bit_constants: 1, visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000100000018000000000000003000000000000000010000000000000024000000000000000000000001000000"
  warnings: []
