dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token '037777777777'", at: "1:2"}
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: RootConstants, register: 0, space: 0, num_32bit_constants: 4294967295, visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  back_end:
    status: accepted
    blob: "0200000001000000180000000000000030000000000000000100000000000000240000000000000000000000ffffffff"
  warnings: []
