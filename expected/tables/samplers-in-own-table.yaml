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
      - {type: CBV, register: 0, space: 0, num_descriptors: 1, offset: append, flags: []}
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_ALL
      ranges:
      - {type: Sampler, register: 0, space: 0, num_descriptors: 1, offset: append, flags: []}
      - {type: Sampler, register: 1, space: 0, num_descriptors: 1, offset: append, flags: []}
    static_samplers: []
  blob: "02000000020000001800000000000000880000000000000000000000000000003000000000000000000000005000000001000000380000000200000001000000000000000000000000000000ffffffff02000000580000000300000001000000000000000000000000000000ffffffff0300000001000000010000000000000000000000ffffffff"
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
      - {type: CBV, register: 0, space: 0, num_descriptors: 1, offset: append, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_ALL
      ranges:
      - {type: Sampler, register: 0, space: 0, num_descriptors: 1, offset: append, flags: []}
      - {type: Sampler, register: 1, space: 0, num_descriptors: 1, offset: append, flags: []}
    static_samplers: []
  back_end:
    status: accepted
    blob: "02000000020000001800000000000000880000000000000000000000000000003000000000000000000000005000000001000000380000000200000001000000000000000000000004000000ffffffff02000000580000000300000001000000000000000000000000000000ffffffff0300000001000000010000000000000000000000ffffffff"
  warnings: []
