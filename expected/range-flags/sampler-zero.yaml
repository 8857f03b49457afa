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
      - {type: Sampler, register: 0, space: 0, num_descriptors: 1, offset: append, flags: []}
    static_samplers: []
  blob: "020000000100000018000000000000004400000000000000000000000000000024000000010000002c0000000300000001000000000000000000000000000000ffffffff"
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
      - {type: Sampler, register: 0, space: 0, num_descriptors: 1, offset: append, flags: []}
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000100000018000000000000004400000000000000000000000000000024000000010000002c0000000300000001000000000000000000000000000000ffffffff"
  warnings: []
