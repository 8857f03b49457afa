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
      - {type: SRV, register: 4294967295, space: 0, num_descriptors: 1, offset: append, flags: []}
    static_samplers: []
  blob: "020000000100000018000000000000004400000000000000000000000000000024000000010000002c0000000000000001000000ffffffff0000000000000000ffffffff"
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_rootsig_value, message: "value must be in the range [0, 4294967294]", offset: 16, ranges: []}
  warnings: []
