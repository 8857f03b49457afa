dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: RootConstants, register: 2, space: 3, num_32bit_constants: 1, visibility: SHADER_VISIBILITY_PIXEL}
    static_samplers: []
  blob: "020000000100000018000000000000003000000000000000010000000500000024000000020000000300000001000000"
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: RootConstants, register: 2, space: 3, num_32bit_constants: 1, visibility: SHADER_VISIBILITY_PIXEL}
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000100000018000000000000003000000000000000010000000500000024000000020000000300000001000000"
  warnings: []
