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
      - {type: Sampler, register: 0, space: 0, num_descriptors: 1, offset: append, flags: []}
    static_samplers: []
  warnings: []
