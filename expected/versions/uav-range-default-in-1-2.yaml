dxc:
  status: unsupported
  diagnostics: []
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.2"
    flags: []
    parameters:
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_ALL
      ranges:
      - {type: UAV, register: 0, space: 0, num_descriptors: 1, offset: append, flags: [DATA_VOLATILE]}
    static_samplers: []
  back_end:
    status: accepted
    blob: "030000000100000018000000000000004400000000000000000000000000000024000000010000002c0000000100000001000000000000000000000002000000ffffffff"
  warnings: []
