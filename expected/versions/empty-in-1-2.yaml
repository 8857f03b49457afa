dxc:
  status: unsupported
  diagnostics: []
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.2"
    flags: []
    parameters: []
    static_samplers: []
  back_end:
    status: accepted
    blob: "030000000000000018000000000000001800000000000000"
  warnings: []
