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
  warnings: []
