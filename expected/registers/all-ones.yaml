dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: CBV, register: 4294967295, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  blob: "020000000100000018000000000000003000000000000000020000000000000024000000ffffffff0000000000000000"
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_rootsig_value, message: "value must be in the range [0, 4294967294]", offset: 0, ranges: []}
  warnings: []
