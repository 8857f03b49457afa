dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: CBV, register: 0, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  blob: "020000000100000018000000000000003000000000000000020000000000000024000000000000000000000000000000"
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_expected_either, message: "expected end of stream or ','", offset: 6, ranges: []}
  warnings: []
