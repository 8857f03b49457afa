dxc:
  status: unsupported
  diagnostics: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.2"
    flags: []
    parameters: []
    static_samplers: []
