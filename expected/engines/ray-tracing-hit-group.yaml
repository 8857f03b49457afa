dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: [LOCAL_ROOT_SIGNATURE]
    parameters:
    - {type: RootConstants, register: 0, space: 8, num_32bit_constants: 4, visibility: SHADER_VISIBILITY_ALL}
    - {type: SRV, register: 0, space: 8, flags: [DATA_STATIC], visibility: SHADER_VISIBILITY_ALL}
    - {type: SRV, register: 1, space: 8, flags: [DATA_STATIC], visibility: SHADER_VISIBILITY_ALL}
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_ALL
      ranges:
      - {type: SRV, register: 2, space: 8, num_descriptors: 3, offset: append, flags: []}
      - {type: CBV, register: 1, space: 8, num_descriptors: 1, offset: append, flags: []}
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_ALL
      ranges:
      - {type: Sampler, register: 0, space: 8, num_descriptors: 1, offset: append, flags: []}
    static_samplers: []
  blob: "02000000050000001800000000000000d00000008000000001000000000000005400000003000000000000006000000003000000000000006c0000000000000000000000780000000000000000000000b000000000000000080000000400000000000000080000000800000001000000080000000800000002000000800000000000000003000000020000000800000000000000ffffffff0200000001000000010000000800000000000000ffffffff01000000b80000000300000001000000000000000800000000000000ffffffff"
  warnings: []
clang:
  status: unsupported
  diagnostics: []
  warnings: []
