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
    - {type: DescriptorTable, visibility: SHADER_VISIBILITY_ALL, ranges: []}
    static_samplers: []
  warnings: []
