dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: DescriptorTable, visibility: SHADER_VISIBILITY_PIXEL, ranges: []}
    static_samplers: []
  blob: "020000000100000018000000000000002c00000000000000000000000500000024000000000000002c000000"
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: DescriptorTable, visibility: SHADER_VISIBILITY_PIXEL, ranges: []}
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000100000018000000000000002c00000000000000000000000500000024000000000000002c000000"
  warnings: []
