dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: RootConstants, register: 0, space: 0, num_32bit_constants: 4, visibility: SHADER_VISIBILITY_ALL}
    - {type: CBV, register: 1, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  blob: "02000000020000001800000000000000480000000000000001000000000000003000000002000000000000003c000000000000000000000004000000010000000000000000000000"
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: RootConstants, register: 0, space: 0, num_32bit_constants: 4, visibility: SHADER_VISIBILITY_ALL}
    - {type: CBV, register: 1, space: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  back_end:
    status: accepted
    blob: "02000000020000001800000000000000480000000000000001000000000000003000000002000000000000003c000000000000000000000004000000010000000000000004000000"
  warnings: []
