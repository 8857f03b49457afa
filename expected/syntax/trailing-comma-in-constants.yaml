dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, message: "Unexpected token ')'"}
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: RootConstants, register: 0, space: 0, num_32bit_constants: 1, visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  warnings: []
