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
      - {type: CBV, register: 0, space: 0, num_descriptors: 1, offset: 0, flags: []}
      - {type: SRV, register: 0, space: 0, num_descriptors: 1, offset: 0, flags: []}
    static_samplers: []
  blob: "020000000100000018000000000000005c00000000000000000000000000000024000000020000002c000000020000000100000000000000000000000000000000000000000000000100000000000000000000000000000000000000"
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
      - {type: CBV, register: 0, space: 0, num_descriptors: 1, offset: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}
      - {type: SRV, register: 0, space: 0, num_descriptors: 1, offset: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000100000018000000000000005c00000000000000000000000000000024000000020000002c000000020000000100000000000000000000000400000000000000000000000100000000000000000000000400000000000000"
  warnings: []
