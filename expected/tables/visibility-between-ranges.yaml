dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_VERTEX
      ranges:
      - {type: SRV, register: 0, space: 0, num_descriptors: 1, offset: append, flags: []}
      - {type: UAV, register: 0, space: 0, num_descriptors: 1, offset: append, flags: []}
    static_samplers: []
  blob: "020000000100000018000000000000005c00000000000000000000000100000024000000020000002c0000000000000001000000000000000000000000000000ffffffff0100000001000000000000000000000000000000ffffffff"
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_VERTEX
      ranges:
      - {type: SRV, register: 0, space: 0, num_descriptors: 1, offset: append, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}
      - {type: UAV, register: 0, space: 0, num_descriptors: 1, offset: append, flags: [DATA_VOLATILE]}
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000100000018000000000000005c00000000000000000000000100000024000000020000002c0000000000000001000000000000000000000004000000ffffffff0100000001000000000000000000000002000000ffffffff"
  warnings: []
