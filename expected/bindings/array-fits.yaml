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
      - {type: SRV, register: 1, space: 0, num_descriptors: 3, offset: append, flags: []}
    static_samplers: []
  blob: "020000000100000018000000000000004400000000000000000000000000000024000000010000002c0000000000000003000000010000000000000000000000ffffffff"
  warnings: []
