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
      - {type: CBV, register: 0, space: 0, num_descriptors: unbounded, offset: append, flags: []}
      - {type: SRV, register: 0, space: 0, num_descriptors: 1, offset: 0, flags: []}
      - {type: UAV, register: 0, space: 0, num_descriptors: 1, offset: append, flags: []}
    static_samplers: []
  blob: "020000000100000018000000000000007400000000000000000000000000000024000000030000002c00000002000000ffffffff000000000000000000000000ffffffff0000000001000000000000000000000000000000000000000100000001000000000000000000000000000000ffffffff"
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
      - {type: CBV, register: 0, space: 0, num_descriptors: unbounded, offset: append, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}
      - {type: SRV, register: 0, space: 0, num_descriptors: 1, offset: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}
      - {type: UAV, register: 0, space: 0, num_descriptors: 1, offset: append, flags: [DATA_VOLATILE]}
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000100000018000000000000007400000000000000000000000000000024000000030000002c00000002000000ffffffff000000000000000004000000ffffffff0000000001000000000000000000000004000000000000000100000001000000000000000000000002000000ffffffff"
  warnings: []
