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
      - {type: SRV, register: 0, space: 0, num_descriptors: 1, offset: append, flags: [DATA_VOLATILE, DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS]}
    static_samplers: []
  blob: "020000000100000018000000000000004400000000000000000000000000000024000000010000002c0000000000000001000000000000000000000002000100ffffffff"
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
      - {type: SRV, register: 0, space: 0, num_descriptors: 1, offset: append, flags: [DATA_VOLATILE, DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS]}
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000100000018000000000000004400000000000000000000000000000024000000010000002c0000000000000001000000000000000000000002000100ffffffff"
  warnings: []
