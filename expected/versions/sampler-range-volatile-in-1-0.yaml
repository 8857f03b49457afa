dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4620, id: dxc-range-flags-in-1-0, message: "Descriptor range flags cannot be specified for root_sig_1_0", at: "1:2"}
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
      - {type: Sampler, register: 0, space: 0, num_descriptors: 1, offset: append, flags: [DESCRIPTORS_VOLATILE]}
    static_samplers: []
  back_end:
    status: accepted
    blob: "010000000100000018000000000000004000000000000000000000000000000024000000010000002c00000003000000010000000000000000000000ffffffff"
  warnings: []
