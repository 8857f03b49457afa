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
      - {type: Sampler, register: 0, space: 0, num_descriptors: 1, offset: append, flags: [DESCRIPTORS_VOLATILE, DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS]}
    static_samplers: []
  blob: "020000000100000018000000000000004400000000000000000000000000000024000000010000002c0000000300000001000000000000000000000001000100ffffffff"
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_rootsig_flag, message: "invalid flags for version 1.1", offset: 16, ranges: []}
  warnings: []
