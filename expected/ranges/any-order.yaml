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
      - {type: SRV, register: 1, space: 3, num_descriptors: 2, offset: 4, flags: [DATA_STATIC]}
    static_samplers: []
  blob: "020000000100000018000000000000004400000000000000000000000000000024000000010000002c000000000000000200000001000000030000000800000004000000"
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
      - {type: SRV, register: 1, space: 3, num_descriptors: 2, offset: 4, flags: [DATA_STATIC]}
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000100000018000000000000004400000000000000000000000000000024000000010000002c000000000000000200000001000000030000000800000004000000"
  warnings: []
