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
      - {type: SRV, register: 0, space: 0, num_descriptors: 4294967294, offset: append, flags: []}
    static_samplers: []
  blob: "020000000100000018000000000000004400000000000000000000000000000024000000010000002c00000000000000feffffff000000000000000000000000ffffffff"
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
      - {type: SRV, register: 0, space: 0, num_descriptors: 4294967294, offset: append, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000100000018000000000000004400000000000000000000000000000024000000010000002c00000000000000feffffff000000000000000004000000ffffffff"
  warnings: []
