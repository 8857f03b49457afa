dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.0"
    flags: []
    parameters:
    - {type: RootConstants, register: 1, space: 0, num_32bit_constants: 2, visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  blob: "010000000100000018000000000000003000000000000000010000000000000024000000010000000000000002000000"
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.0"
    flags: []
    parameters:
    - {type: RootConstants, register: 1, space: 0, num_32bit_constants: 2, visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  back_end:
    status: accepted
    blob: "010000000100000018000000000000003000000000000000010000000000000024000000010000000000000002000000"
  warnings: []
