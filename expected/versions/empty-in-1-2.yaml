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
  warnings: []
