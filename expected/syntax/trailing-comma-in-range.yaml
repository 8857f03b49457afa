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
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_ALL
      ranges:
      - {type: CBV, register: 0, space: 0, num_descriptors: 1, offset: append, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000100000018000000000000004400000000000000000000000000000024000000010000002c0000000200000001000000000000000000000004000000ffffffff"
  warnings: []
