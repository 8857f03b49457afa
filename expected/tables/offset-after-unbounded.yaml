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
      - {type: SRV, register: 0, space: 0, num_descriptors: unbounded, offset: append, flags: []}
      - {type: UAV, register: 0, space: 0, num_descriptors: 1, offset: 0, flags: []}
    static_samplers: []
  blob: "020000000100000018000000000000005c00000000000000000000000000000024000000020000002c00000000000000ffffffff000000000000000000000000ffffffff010000000100000000000000000000000000000000000000"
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
      - {type: SRV, register: 0, space: 0, num_descriptors: unbounded, offset: append, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}
      - {type: UAV, register: 0, space: 0, num_descriptors: 1, offset: 0, flags: [DATA_VOLATILE]}
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000100000018000000000000005c00000000000000000000000000000024000000020000002c00000000000000ffffffff000000000000000004000000ffffffff010000000100000000000000000000000200000000000000"
  warnings: []
