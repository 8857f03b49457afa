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
      - {type: SRV, register: 0, space: 0, num_descriptors: 1, offset: append, flags: []}
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_ALL
      ranges:
      - {type: Sampler, register: 2, space: 0, num_descriptors: 1, offset: append, flags: []}
    static_samplers: []
  blob: "02000000020000001800000000000000700000000000000000000000000000003000000000000000000000005000000001000000380000000000000001000000000000000000000000000000ffffffff01000000580000000300000001000000020000000000000000000000ffffffff"
  warnings: []
