dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: RootConstants, register: 0, space: 0, num_32bit_constants: 8, visibility: SHADER_VISIBILITY_ALL}
    - {type: CBV, register: 1, space: 0, flags: [DATA_STATIC], visibility: SHADER_VISIBILITY_ALL}
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_ALL
      ranges:
      - {type: SRV, register: 0, space: 1, num_descriptors: unbounded, offset: 0, flags: [DESCRIPTORS_VOLATILE]}
      - {type: SRV, register: 0, space: 2, num_descriptors: unbounded, offset: 0, flags: [DESCRIPTORS_VOLATILE]}
      - {type: UAV, register: 0, space: 3, num_descriptors: unbounded, offset: 0, flags: [DESCRIPTORS_VOLATILE, DATA_VOLATILE]}
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_ALL
      ranges:
      - {type: Sampler, register: 0, space: 1, num_descriptors: 2048, offset: append, flags: [DESCRIPTORS_VOLATILE]}
    static_samplers: []
  blob: "02000000040000001800000000000000d0000000000000000100000000000000480000000200000000000000540000000000000000000000600000000000000000000000b0000000000000000000000008000000010000000000000008000000030000006800000000000000ffffffff0000000001000000010000000000000000000000ffffffff0000000002000000010000000000000001000000ffffffff0000000003000000030000000000000001000000b80000000300000000080000000000000100000001000000ffffffff"
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: RootConstants, register: 0, space: 0, num_32bit_constants: 8, visibility: SHADER_VISIBILITY_ALL}
    - {type: CBV, register: 1, space: 0, flags: [DATA_STATIC], visibility: SHADER_VISIBILITY_ALL}
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_ALL
      ranges:
      - {type: SRV, register: 0, space: 1, num_descriptors: unbounded, offset: 0, flags: [DESCRIPTORS_VOLATILE]}
      - {type: SRV, register: 0, space: 2, num_descriptors: unbounded, offset: 0, flags: [DESCRIPTORS_VOLATILE]}
      - {type: UAV, register: 0, space: 3, num_descriptors: unbounded, offset: 0, flags: [DESCRIPTORS_VOLATILE, DATA_VOLATILE]}
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_ALL
      ranges:
      - {type: Sampler, register: 0, space: 1, num_descriptors: 2048, offset: append, flags: [DESCRIPTORS_VOLATILE]}
    static_samplers: []
  back_end:
    status: accepted
    blob: "02000000040000001800000000000000d0000000000000000100000000000000480000000200000000000000540000000000000000000000600000000000000000000000b0000000000000000000000008000000010000000000000008000000030000006800000000000000ffffffff0000000001000000010000000000000000000000ffffffff0000000002000000010000000000000001000000ffffffff0000000003000000030000000000000001000000b80000000300000000080000000000000100000001000000ffffffff"
  warnings: []
