dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: RootConstants, register: 0, space: 0, num_32bit_constants: 0, visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  blob: "020000000100000018000000000000003000000000000000010000000000000024000000000000000000000000000000"
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: RootConstants, register: 0, space: 0, num_32bit_constants: 0, visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000100000018000000000000003000000000000000010000000000000024000000000000000000000000000000"
  warnings: []
