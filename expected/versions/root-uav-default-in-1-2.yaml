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
    parameters:
    - {type: UAV, register: 0, space: 0, flags: [DATA_VOLATILE], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  warnings: []
