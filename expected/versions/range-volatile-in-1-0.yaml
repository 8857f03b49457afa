dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4620, message: "Descriptor range flags cannot be specified for root_sig_1_0"}
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.0"
    flags: []
    parameters:
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_ALL
      ranges:
      - {type: CBV, register: 0, space: 0, num_descriptors: 1, offset: append, flags: [DESCRIPTORS_VOLATILE, DATA_VOLATILE]}
    static_samplers: []
  warnings: []
