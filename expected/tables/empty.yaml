dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token ')'", at: "1:2"}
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
  back_end:
    status: accepted
    blob: "020000000100000018000000000000002c00000000000000000000000000000024000000000000002c000000"
  warnings: []
