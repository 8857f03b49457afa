dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: CBV, register: 8, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  blob: "020000000100000018000000000000003000000000000000020000000000000024000000080000000000000000000000"
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_invalid_digit, message: "invalid digit '8' in octal constant", offset: 5, ranges: []}
  warnings: []
