dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_ALL
      ranges:
      - {type: CBV, register: 0, space: 0, num_descriptors: 2, offset: append, flags: []}
    - {type: CBV, register: 2, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  blob: "020000000200000018000000000000005c0000000000000000000000000000003000000002000000000000005000000001000000380000000200000002000000000000000000000000000000ffffffff020000000000000000000000"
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
      - {type: CBV, register: 0, space: 0, num_descriptors: 2, offset: append, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}
    - {type: CBV, register: 2, space: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000200000018000000000000005c0000000000000000000000000000003000000002000000000000005000000001000000380000000200000002000000000000000000000004000000ffffffff020000000000000004000000"
  warnings: []
