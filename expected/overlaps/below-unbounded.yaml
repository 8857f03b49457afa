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
      - {type: SRV, register: 1, space: 0, num_descriptors: unbounded, offset: append, flags: []}
    - {type: SRV, register: 0, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  blob: "020000000200000018000000000000005c00000000000000000000000000000030000000030000000000000050000000010000003800000000000000ffffffff010000000000000000000000ffffffff000000000000000000000000"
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
      - {type: SRV, register: 1, space: 0, num_descriptors: unbounded, offset: append, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}
    - {type: SRV, register: 0, space: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000200000018000000000000005c00000000000000000000000000000030000000030000000000000050000000010000003800000000000000ffffffff010000000000000004000000ffffffff000000000000000004000000"
  warnings: []
