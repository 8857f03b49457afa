dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: SRV, register: 0, space: 0, flags: [], visibility: SHADER_VISIBILITY_VERTEX}
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_PIXEL
      ranges:
      - {type: SRV, register: 0, space: 0, num_descriptors: 1, offset: append, flags: []}
    static_samplers: []
  blob: "020000000200000018000000000000005c0000000000000003000000010000003000000000000000050000003c00000000000000000000000000000001000000440000000000000001000000000000000000000000000000ffffffff"
  warnings: []
