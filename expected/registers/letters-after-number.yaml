dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: CBV, register: 12, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  blob: "0200000001000000180000000000000030000000000000000200000000000000240000000c0000000000000000000000"
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_lexing_numeric, message: "failure when lexing a numeric literal", offset: 4, ranges: []}
  warnings: []
